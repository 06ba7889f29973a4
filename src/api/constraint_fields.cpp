#include "api/constraint_fields.hpp"

#include "api/solution_fields.hpp"
#include "solve/proof_text.hpp"

#include <cmath>

namespace kcf {
namespace {

// What the requirements cost takes a second solve, without them. Where the first had no proof, the
// difference is only an estimate, and gets this share of the work.
constexpr Work estimate_divisor = 4;

void add_requirement_cost(Computation &call, const Instance &instance, const Solution &solution) {
    double cost = NAN;
    bool exact = false;
    if (!call.control.poll()) {
        Instance free = instance;
        free.requirements = {};
        SolveOptions options = call.solve_options;
        options.proof = false;
        options.start = solution.consensus;
        if (!solution.proven()) {
            options.work_limit = work_limit_for(options, call.control) / estimate_divisor;
        }
        const Solution best = solve(free, options, call.control);
        const Outcome with = outcome_of(call, instance, solution);
        const Outcome without = outcome_of(call, free, best);
        // Where the integers are exact, subtracting them keeps 0.3 - 0.1 at 0.2.
        cost = instance.rounded() ? std::max(0.0, with.score - without.score)
                                  : instance.value(solution.score - best.score);
        exact = with.optimal && without.optimal;
    }
    call.fields.add_number("requirement_cost", cost);
    call.fields.add_number("requirement_cost_exact", exact);
}

// An item has moved if its rank has changed among the items of the start, so that a new item does
// not move all those behind it.
void add_start_fields(Computation &call, const Instance &instance, const BucketOrder &consensus) {
    const BucketOrder &start = call.solve_options.start;
    std::vector<Item> known = instance.listed(consensus);
    known.erase(
        std::remove_if(known.begin(), known.end(), [&](Item item) { return start[item] < 0; }),
        known.end());
    const std::vector<int> then = competition_ranks(projected(start, known));
    const std::vector<int> now = competition_ranks(projected(consensus, known));
    std::vector<double> start_ranks(instance.item_count, NAN);
    Texts moved;
    for (int at = 0; at < count_of(known); ++at) {
        const Item item = instance.profile_item[known[at]];
        start_ranks[item] = then[at];
        if (then[at] != now[at]) {
            moved.push_back(call.profile.labels()[item]);
        }
    }
    call.fields.add_numbers("start_rank", std::move(start_ranks));
    call.fields.add_texts("moved", std::move(moved));
}

} // namespace

void add_constraint_fields(Computation &call, const Instance &instance, const Solution &solution) {
    const SolveOptions &options = call.solve_options;
    call.fields.add_number("fallback", solution.fallback);
    if (!instance.requirements.empty()) {
        add_requirement_cost(call, instance, solution);
    }
    if (options.tiers > 0) {
        call.fields.add_number("tiers", options.tiers);
    }
    if (!options.start.empty()) {
        add_start_fields(call, instance, solution.consensus);
    }
    if (options.proof) {
        call.fields.add_text("proof", with_labels(solution.proof, call.profile.labels()));
    }
}

} // namespace kcf
