// The call that explains where two items stand.
#include "analysis/explain.hpp"
#include "api/solution_fields.hpp"
#include "model/pair_costs.hpp"
#include "model/score.hpp"
#include "support/text.hpp"

#include <cmath>

using namespace kcf;

namespace {

void add_pair_fields(Computation &call, const Instance &instance, Item x, Item y) {
    const PerStance<Cost> counts = pair_counts(instance, x, y);
    std::vector<double> weights;
    for (const Cost count : counts) {
        weights.push_back(instance.weight_unit.value(count));
    }
    const PairCosts costs = pair_costs(instance.penalties, counts);
    call.fields.add_numbers("counts", std::move(weights));
    call.fields.add_numbers("costs", {instance.value(costs.before), instance.value(costs.after),
                                      call.scheme.strict ? NAN : instance.value(costs.tied)});
}

const char *relation_name(const BucketOrder &order, Item x, Item y) {
    if (order[x] == order[y]) {
        return "tied";
    }
    return order[x] < order[y] ? "before" : "after";
}

void add_extra_fields(Computation &call, const Instance &instance, const Explanation &found,
                      const Outcome &best) {
    const Outcome other = outcome_of(call, instance, found.other);
    // Where the integers are exact, subtracting them keeps 0.3 - 0.1 at 0.2.
    const bool exact = !instance.rounded();
    const double extra =
        exact ? instance.value(found.other.score - found.best.score) : other.score - best.score;
    const double bound = exact ? instance.value(found.other.lower_bound - found.best.score)
                               : other.lower_bound - best.score;
    call.fields.add_number("extra_score", extra);
    call.fields.add_number("extra_lower_bound", std::min(extra, std::max(0.0, bound)));
    call.fields.add_number("extra_optimal", best.optimal && other.optimal);
    call.fields.add_numbers("other_rank", ranks_of(instance, found.other.consensus));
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
        const Instance instance = call.instance();
        const std::vector<Item> id = instance.by_profile_item(all_items(instance.item_count));
        const Item x = id[first_item];
        const Item y = id[second_item];

        const Explanation found = explain_pair(instance, x, y, call.solve_options, call.control);
        const Outcome best = add_solution_fields(call, instance, found.best);
        Texts pair;
        pair.push_back(first);
        pair.push_back(second);
        call.fields.add_texts("pair", std::move(pair));
        add_pair_fields(call, instance, x, y);
        call.fields.add_text("relation", relation_name(found.best.consensus, x, y));
        add_extra_fields(call, instance, found, best);
    });
}
