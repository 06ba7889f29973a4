// The call that explains where two items stand.
#include "analysis/explain.hpp"
#include "analysis/time_share.hpp"
#include "api/range_fields.hpp"
#include "model/pair_facts.hpp"
#include "support/text.hpp"

#include <cmath>

using namespace kcf;

namespace {

void add_pair_fields(Computation &call, Item x, Item y) {
    const PairFacts facts = pair_facts(call.profile, call.scheme, x, y);
    Texts pair;
    pair.push_back(call.profile.labels()[x]);
    pair.push_back(call.profile.labels()[y]);
    call.fields.add_texts("pair", std::move(pair));
    call.fields.add_converted("counts", facts.counts);
    call.fields.add_numbers("costs", {facts.before, facts.after, facts.tied});
}

const char *relation_name(const BucketOrder &order, Item x, Item y) {
    if (order[x] == order[y]) {
        return "tied";
    }
    return order[x] < order[y] ? "before" : "after";
}

void add_extra_fields(Computation &call, const Instance &instance, const Explanation &found,
                      const Outcome &best) {
    const Outcome other = outcome_of(call, instance, *found.other);
    // Where the integers are exact, subtracting them keeps 0.3 - 0.1 at 0.2.
    const bool exact = !instance.rounded();
    const double extra =
        exact ? instance.value(found.other->score - found.best.score) : other.score - best.score;
    const double bound = exact ? instance.value(found.other->lower_bound - found.best.score)
                               : other.lower_bound - best.score;
    call.fields.add_number("extra_score", extra);
    call.fields.add_number("extra_lower_bound", std::min(extra, std::max(0.0, bound)));
    call.fields.add_number("extra_optimal", best.optimal && other.optimal);
    call.fields.add_numbers("other_rank", ranks_of(instance, found.other->consensus));
}

void add_no_alternative(Computation &call, const Instance &instance) {
    call.fields.add_number("extra_score", NAN);
    call.fields.add_number("extra_lower_bound", NAN);
    call.fields.add_number("extra_optimal", false);
    call.fields.add_numbers("other_rank", std::vector<double>(instance.item_count, NAN));
    call.notes.push_back(std::string(call.solve_options.tiers > 0 ? "The requirements or the tiers"
                                                                  : "The requirements") +
                         " leave this pair no other choice.");
}

// Rounding can hide that the other ranking is the better one for the numbers as given.
void put_truly_better_first(const Computation &call, const Instance &instance, Explanation &found) {
    if (instance.rounded() && found.other &&
        outcome_of(call, instance, *found.other).score <
            outcome_of(call, instance, found.best).score) {
        std::swap(found.best.consensus, found.other->consensus);
        std::swap(found.best.score, found.other->score);
        found.other->lower_bound = found.best.lower_bound;
    }
}

} // namespace

kcf_status kcf_explain(kcf_ctx *ctx, const char *first, const char *second, kcf_result **result) {
    return compute(ctx, result, [&](Computation &call) {
        require_pointer(first, "first");
        require_pointer(second, "second");
        const Item first_item = known_item(call.profile, first);
        const Item second_item = known_item(call.profile, second);
        if (first_item == second_item) {
            throw Error(Fault::argument, "a pair needs two items, not " + quoted(first) + " twice");
        }
        const Method method = call.solve_options.method;
        if (method != Method::automatic && method != Method::exact && method != Method::search) {
            throw Error(Fault::option,
                        "explaining a pair takes the `method` auto, exact or search");
        }
        const Instance instance = call.instance();
        const std::vector<Item> id = instance.by_profile_item(all_items(instance.item_count));
        const Item x = id[first_item];
        const Item y = id[second_item];

        Consensus consensus = find_consensus_in_share_of_time(
            instance, call.solve_options, call.control, 0.5, witnessing_for(call, instance));
        Explanation found =
            explain_pair(instance, x, y, consensus.solution, call.solve_options, call.control);
        put_truly_better_first(call, instance, found);
        if (found.best.consensus != consensus.solution.consensus) {
            consensus = {found.best, {}, {}}; // the ranges were those of a worse score
        }
        const Outcome best = add_consensus_fields(call, instance, consensus);
        add_pair_fields(call, first_item, second_item);
        call.fields.add_text("relation", relation_name(found.best.consensus, x, y));
        if (found.other) {
            add_extra_fields(call, instance, found, best);
        } else {
            add_no_alternative(call, instance);
        }
    });
}
