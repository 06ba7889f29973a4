// The sentences for the calls other than kcf_solve().
#include "api/summary_wording.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace kcf {
namespace {

// The customary level of a test.
constexpr double significant = 0.05;

void describe_reversal(Wording &words, bool tied) {
    const char *way = tied ? "apart (\"Otherwise\")" : "the other way round (\"Otherwise\")";
    const double extra = words.number("extra_score");
    if (std::isnan(extra)) {
        words.say(); // a note says what forbids any other
    } else if (extra == 0) {
        words.say(" A ranking with them ", way, " scores the same",
                  words.flag("optimal") ? ", so the data does not decide." : ".");
    } else if (words.flag("extra_optimal")) {
        words.say(" The best ranking with them ", way, " scores ", extra, " more.");
    } else {
        words.say(" The best ranking found with them ", way, " scores ", extra,
                  " more; the least extra score is at least ", words.number("extra_lower_bound"),
                  ".");
    }
}

void add_penalties(Wording &words, std::string_view field) {
    const char *separator = "";
    for (const double penalty : words.numbers(field)) {
        words.add(separator, Rounded{penalty, 6});
        separator = ",";
    }
}

void describe_presets(Wording &words, std::string_view verdict, const char *lead) {
    const Texts &presets = words.texts("preset");
    const Texts &verdicts = words.texts("preset_equivalent");
    const char *separator = "";
    words.add(lead);
    for (std::size_t at = 0; at < presets.size(); ++at) {
        if (verdicts[at] == verdict) {
            words.add(separator, presets[at]);
            separator = ", ";
        }
    }
    words.say(*separator == '\0' ? "none." : ".");
}

} // namespace

void describe_distances(Wording &words) {
    words.show("distance");
    words.show("agreements");
    words.show("agreements_shrunk");
    words.show("weight");
    // A short ranking disagrees wholly by chance, so the shrunk figure picks the outlier.
    const std::vector<double> &plain = words.numbers("agreements");
    const std::vector<double> &shrunk = words.numbers("agreements_shrunk");
    const std::vector<double> &keys = shrunk.empty() ? plain : shrunk;
    if (!shrunk.empty()) {
        words.say("\"Shrunk\" draws a short ranking's agreement toward 0, since it may be luck.");
    }
    const auto lower = [](double x, double y) {
        return x < y || (!std::isnan(x) && std::isnan(y));
    };
    const auto least = std::min_element(keys.begin(), keys.end(), lower);
    if (keys.size() < 3 || std::isnan(*least) || std::count(keys.begin(), keys.end(), *least) > 1) {
        return;
    }
    const auto ranking = static_cast<int>(least - keys.begin());
    const std::string_view name = words.texts("ranking_name")[ranking];
    words.say("The ranking that agrees least is ",
              name.empty() ? "number " + std::to_string(ranking + 1) : quoted(name), ", at ",
              Rounded{plain[ranking], 2}, ".");
}

void describe_medians(Wording &words) {
    if (!words.flag("optimal") && !(words.number("listed") > 0)) {
        return words.say("No ranking was proven optimal, so none is listed.");
    }
    words.add(words.flag("count_exact") ? "" : "At least ", words.text("count_text"),
              words.number("count") == 1 ? " optimal ranking; " : " optimal rankings; ");
    if (words.flag("complete")) {
        words.say("the list is complete.");
    } else {
        words.say("the list holds ", words.number("listed"), " and is not complete.");
    }
}

void describe_pair(Wording &words) {
    const std::string x = quoted(words.texts("pair")[0]);
    const std::string y = quoted(words.texts("pair")[1]);
    const std::vector<double> &counts = words.numbers("counts");
    const std::vector<double> &costs = words.numbers("costs");
    words.say("Rankings, by weight, with ", x, " before ", y, ": ", counts[0],
              "; after: ", counts[1], "; tied: ", counts[2], "; only ", x, ": ", counts[3],
              "; only ", y, ": ", counts[4], "; neither: ", counts[5], ".");
    words.add("Cost of putting ", x, " before ", y, ": ", costs[0], "; after: ", costs[1]);
    if (!std::isnan(costs[2])) {
        words.add("; tied: ", costs[2]);
    }
    words.say(".");
    const std::string_view relation = words.text("relation");
    words.add("The consensus has ", x, " ", relation, relation == "tied" ? " with " : " ", y, ".");
    describe_reversal(words, relation == "tied");
    words.show("other_rank");
}

void describe_resamples(Wording &words) {
    const double count = words.number("resamples");
    const Percent level{words.number("level"), 6};
    const bool intervals = !std::isnan(words.number("rank_low"));
    if (intervals) {
        words.add("Intervals cover ", level, " of ");
        words.show("rank_low");
        words.show("rank_high");
    } else {
        words.add("No ", level, " interval can be given from ");
    }
    words.say(count, " ", words.text("resampling"), count == 1 ? " resample, " : " resamples, ",
              words.number("resamples_proven"), " of them solved to a proof.");
    if (count > 0 && words.number("top") < static_cast<double>(words.texts("label").size())) {
        words.say("\"In top\" is the share of them that put the item in the top ",
                  words.number("top"), ".");
        words.show("top_share");
    }
    const double noise = words.number("noise_p");
    if (!std::isnan(noise)) {
        words.say(noise <= significant ? "The rankings agree more than shuffled ones do (p = "
                                       : "The agreement cannot be told from noise (p = ",
                  Rounded{noise, 2}, ").");
    }
}

void describe_partition(Wording &words) {
    const auto count = [&](std::string_view field) {
        const std::vector<double> &parts = words.numbers(field);
        return parts.empty() ? 0 : *std::max_element(parts.begin(), parts.end());
    };
    words.say(Counted{count("block"), "block"},
              ". Every optimal ranking has the blocks in this order; the order inside one is not "
              "settled without solving.");
    words.say(Counted{count("component"), "component"},
              ". Each can be solved alone, and some optimal ranking has them in this order.");
    words.show("block");
    words.show("component");
}

void describe_properties(Wording &words) {
    words.add("Penalties for x before y (B): ");
    add_penalties(words, "before");
    if (std::isnan(words.number("tied"))) {
        words.add("; no ties allowed");
    } else {
        words.add("; for a tie (T): ");
        add_penalties(words, "tied");
    }
    words.say(".");
    words.say("The Majority-, Condorcet- and Smith-like axioms ",
              words.flag("axioms") ? "hold." : "fail.");
    words.say("An optimal ranking without ties is ",
              words.flag("strict_median") ? "guaranteed." : "not guaranteed.");
    words.say("Complexity: ", words.text("hardness"), ".");
    words.add("Presets, at a tie penalty of ", Rounded{words.number("preset_tie_penalty"), 6});
    describe_presets(words, "yes", ", with the same optimal rankings: ");
    describe_presets(words, "no", "Presets with others: ");
    describe_presets(words, "not known", "Presets for which that is not known: ");
    const Names smith_set(words.texts("smith_set"));
    if (smith_set.count() > 0) {
        const Names winner(words.texts("condorcet_winner"));
        words.say("Condorcet-like winner: ", winner.count() > 0 ? winner.joined() : "none", ".");
        words.say("Smith-like set: ", smith_set.joined(), ".");
    }
}

} // namespace kcf
