#include "api/solution_fields.hpp"

#include "analysis/agreement.hpp"
#include "analysis/evidence.hpp"
#include "api/constraint_fields.hpp"
#include "model/limits.hpp"
#include "model/score.hpp"
#include "model/sure_blocks.hpp"

#include <cmath>

namespace kcf {
namespace {

// Whether rounding changed a number that the score depends on. Comparing the sums would not do:
// a tiny weight vanishes beside a large one.
bool rounding_touches(const Profile &profile, const Instance &instance, const Distances &found) {
    if (instance.overcount > 0 || profile.has_matrix()) {
        return true;
    }
    for (int ranking = 0; ranking < profile.ranking_count(); ++ranking) {
        const double weight = profile.info(ranking).weight;
        const bool exact = !instance.penalty_unit.rounded &&
                           instance.weight_unit.value(instance.input_weights[ranking]) == weight;
        if (!exact && weight > 0 && found.by_ranking[ranking] > 0) {
            return true;
        }
    }
    return false;
}

void add_effort_fields(Fields &fields, const Effort &effort) {
    fields.add_number("components", effort.components);
    fields.add_number("largest_component", effort.largest_component);
    fields.add_number("rows", effort.rows);
    fields.add_number("cuts", effort.cuts);
    fields.add_number("nodes", effort.nodes);
    fields.add_number("lp_solve_nodes", effort.lp_solve_nodes);
    fields.add_number("work", static_cast<double>(effort.work) / work_per_second);
}

} // namespace

Outcome outcome_of(const Computation &call, const Instance &instance, const Solution &solution) {
    Outcome outcome{instance.value(solution.score), instance.bound_value(solution.lower_bound),
                    solution.proven(),
                    solution.proven() ? StopReason::proven : solution.stop_reason};
    if (!instance.rounded()) {
        return outcome;
    }
    Control unstoppable; // even an interrupted call owes its ranking's true score
    const Distances found =
        distances(call.profile, call.scheme, instance, solution.consensus, unstoppable);
    if (found.score > 0 && rounding_touches(call.profile, instance, found)) {
        outcome.score = found.score;
        outcome.lower_bound = std::min(outcome.lower_bound, found.score);
        outcome.optimal = false;
        outcome.stop_reason = solution.proven() ? StopReason::rounding : solution.stop_reason;
    }
    return outcome;
}

std::vector<double> ranks_of(const Instance &instance, const BucketOrder &order) {
    const std::vector<int> ranks = instance.by_profile_item(competition_ranks(order));
    return {ranks.begin(), ranks.end()};
}

void add_ranking_fields(Fields &fields, const Instance &instance, const BucketOrder &order) {
    std::vector<Item> items = instance.listed(order);
    for (Item &item : items) {
        item = instance.profile_item[item];
    }
    fields.add_numbers("rank", ranks_of(instance, order));
    fields.add_converted("order", items);
}

void add_part_field(Fields &fields, const char *name, const Instance &instance,
                    const std::vector<int> &parts) {
    std::vector<double> numbers(instance.item_count, NAN);
    for (Item item = 0; item < count_of(parts); ++item) {
        numbers[instance.profile_item[item]] = parts[item] + 1;
    }
    fields.add_numbers(name, std::move(numbers));
}

void add_block_field(Computation &call, const Instance &instance, std::vector<int> block) {
    if (instance.rounded() && instance.item_count > max_table_items) {
        block.clear();
    } else if (instance.rounded() && bucket_count(block) > 1) {
        Budget budget(call.control);
        const CostRows rows(instance, Ties::when_allowed, call.control.vector_path());
        block = sure_blocks(rows, std::move(block), budget);
    }
    add_part_field(call.fields, "block", instance, block);
}

Outcome add_solution_fields(Computation &call, const Instance &instance, const Solution &solution) {
    const Outcome outcome = outcome_of(call, instance, solution);
    Fields &fields = call.fields;
    fields.add_number("score", outcome.score);
    fields.add_number("lower_bound", outcome.lower_bound);
    fields.add_number("optimal", outcome.optimal);
    fields.add_text("stop_reason", stop_reason_name(static_cast<int>(outcome.stop_reason)));
    add_ranking_fields(fields, instance, solution.consensus);
    fields.add_number("agreement", agreement(call.profile, call.scheme, instance, outcome.score));
    add_block_field(call, instance, solution.block);
    const Evidence evidence =
        weigh_evidence(call.profile, instance, solution.consensus, call.options.weights_are_counts,
                       call.options.solve.top);
    add_part_field(fields, "group", instance, evidence.group);
    fields.add_numbers("support", call.profile.support(call.options.weights_are_counts));
    fields.add_text("method", method_name(call.options.solve.method));
    fields.add_number("seed", call.options.solve.seed);
    add_effort_fields(fields, solution.effort);
    add_constraint_fields(call, instance, solution);
    call.notes.append(solution.notes);
    call.notes.append(evidence.notes);
    return outcome;
}

} // namespace kcf
