#include "api/summary.hpp"

#include "api/summary_wording.hpp"

#include <algorithm>

namespace kcf {
namespace {

void describe_stop(Wording &words) {
    const std::string_view reason = words.text("stop_reason");
    if (reason == "work_limit") {
        words.say("The work limit ran out; `time_limit` or `method` exact goes further.");
    } else if (reason == "time_limit") {
        words.say("The time limit ran out.");
    } else if (reason == "cancelled") {
        words.say("The search was interrupted.");
    } else if (reason == "memory_limit") {
        words.say("A proof needs more than `memory_limit`.");
    } else if (reason == "rounding") {
        words.say("It is optimal for the rounded weights or penalties.");
    } else {
        words.say("The method ", words.text("method"), " ended without a proof.");
    }
}

// A proof and a bound hold only among the rankings that are allowed.
void add_conditions(Wording &words, double tiers, bool required) {
    if (tiers > 0) {
        words.add(" with at most ", Counted{tiers, "tier"});
    }
    if (required) {
        words.add(" under the requirements");
    }
}

void describe_requirements(Wording &words, double cost) {
    if (!words.flag("requirement_cost_exact")) {
        words.say("The requirements add ", cost, " to the best score found without them.");
    } else if (cost == 0) {
        words.say("The requirements cost nothing.");
    } else {
        words.say("The requirements add ", cost, " to the score.");
    }
}

void describe_score(Wording &words) {
    const double score = words.number("score");
    const double requirement_cost = words.number("requirement_cost");
    words.add("Score ", score);
    add_conditions(words, words.number("tiers"), words.has("requirement_cost"));
    if (words.flag("optimal")) {
        words.say(", proven optimal.");
    } else {
        const double bound = words.number("lower_bound");
        words.say(", not proven: no ranking scores below ", bound, ", a gap of ",
                  Percent{score > 0 ? (score - bound) / score : 0, 2}, ".");
        describe_stop(words);
    }
    if (words.flag("fallback")) {
        words.say("This is only a fallback: the search did not run, and a much better ranking may "
                  "exist.");
    }
    if (!std::isnan(requirement_cost)) {
        describe_requirements(words, requirement_cost);
    }
}

void describe_moves(Wording &words) {
    const std::vector<double> &start = words.numbers("start_rank");
    const Names moved(words.texts("moved"));
    const auto unseen = static_cast<double>(
        std::count_if(start.begin(), start.end(), [](double rank) { return std::isnan(rank); }));
    if (moved.count() == 0) {
        words.add("No item moved from the start.");
    } else {
        words.add(Counted{static_cast<double>(moved.count()), "item"},
                  " moved from the start: ", moved.joined(), ".");
    }
    if (unseen > 0) {
        words.add(" ", unseen, unseen == 1 ? " is new." : " are new.");
    }
    words.say();
    words.show("start_rank");
}

void describe_agreement(Wording &words) {
    const double agreement = words.number("agreement");
    if (!std::isnan(agreement)) {
        // Rounding 0.999 to 1 would claim that no ranking disagrees.
        words.say("Agreement ", Rounded{agreement, agreement > 0.99 ? 6 : 2},
                  ", where 1 is unanimous and a random order gets 0.");
    }
}

void describe_consensus(Wording &words) {
    words.show("rank");
    if (words.has("count")) {
        describe_medians(words);
    }
    describe_score(words);
    describe_ranks(words);
    if (words.has("start_rank")) {
        describe_moves(words);
    }
    describe_agreement(words);
    if (words.has("pair")) {
        describe_pair(words);
    } else if (words.has("resamples")) {
        describe_resamples(words);
    }
    words.show("support");
}

void describe_scored(Wording &words) {
    if (words.has("optimal")) {
        words.add("The distances are from the consensus. ");
        describe_score(words);
    } else {
        words.say("Score ", words.number("score"), ": the sum of each distance times its weight.");
    }
    describe_agreement(words);
    describe_distances(words);
}

} // namespace

void add_summary(Fields &fields) {
    Wording words(fields);
    if (words.has("distance")) {
        describe_scored(words);
    } else if (words.has("score")) {
        describe_consensus(words);
    } else if (words.has("component")) {
        describe_partition(words);
    } else if (words.has("axioms")) {
        describe_properties(words);
    } else if (words.has("equivalent")) {
        words.say("The two schemes have the same optimal rankings: ", words.text("equivalent"),
                  ". ", words.text("reason"));
    }
    words.say("Scheme ", words.text("scheme"), ": ", words.text("scheme_text"));
    std::move(words).move_into(fields);
}

} // namespace kcf
