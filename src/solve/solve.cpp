#include "solve/solve.hpp"

#include "heuristic/borda.hpp"
#include "heuristic/kwiksort.hpp"
#include "heuristic/medrank.hpp"
#include "heuristic/pickaperm.hpp"
#include "model/score.hpp"
#include "solve/by_tables.hpp"
#include "solve/sparse_solve.hpp"
#include "solve/starts.hpp"
#include "solve/tiers.hpp"
#include "support/assert.hpp"
#include "support/error.hpp"

namespace kcf {
namespace {

void require_fit_method(const Instance &instance, const SolveOptions &options) {
    if (options.proof && (is_classical(options.method) || options.method == Method::bioconsert)) {
        throw Error(Fault::option, "a heuristic has no `proof` to write; set `method` to auto");
    }
    if (!is_classical(options.method)) {
        return;
    }
    if (!instance.requirements.empty()) {
        throw Error(Fault::option, "a classical rule cannot keep to `require`; set `method` to "
                                   "auto, exact, search, ilp, parcons or bioconsert");
    }
    if (!options.start.empty()) {
        throw Error(Fault::option, "a classical rule takes no start; set `method` to auto, exact "
                                   "or search");
    }
}

Solution by_method(const Instance &instance, const SolveOptions &options, Budget &budget) {
    Control &control = budget.control();
    if (has_tiers(instance, options)) {
        return solve_in_tiers(instance, options, budget);
    }
    Random random(options.seed);
    switch (options.method) {
    case Method::borda:
        return scored(instance, borda(instance, budget), control);
    case Method::medrank:
        return scored(instance, medrank(instance, options.medrank_share, budget), control);
    case Method::kwiksort:
        return scored(instance, kwiksort(instance, random, budget), control);
    case Method::pickaperm:
        return scored(instance, pickaperm(instance, budget), control);
    default:
        budget.spend(reading_work(instance));
        return solves_sparsely(instance, options) ? solve_sparsely(instance, options, budget)
                                                  : solve_by_tables(instance, options, budget);
    }
}

// A method that was stopped may have nothing yet, or less than a single pass over the input gives.
void fall_back_on_borda(const Instance &instance, const SolveOptions &options, Solution &solution,
                        Control &control) {
    if (solution.consensus.empty()) {
        solution.score = std::numeric_limits<Cost>::max();
    }
    const BucketOrder order = within_tiers(instance, options, allowed_borda(instance));
    solution.fallback = take_if_better(instance, order, solution, control);
}

void keep_start_if_as_good(const Instance &instance, const SolveOptions &options,
                           Solution &solution, Control &control) {
    Solution start =
        scored(instance, within_tiers(instance, options, first_guess(instance, options)), control);
    if (start.score <= solution.score) {
        solution.fallback = solution.fallback && start.score == solution.score;
        solution.consensus = std::move(start.consensus);
        solution.score = start.score;
        solution.block_proven.clear();
    }
}

StopReason stop_reason_of(const Solution &solution, const Budget &budget) {
    if (solution.proven()) {
        return StopReason::proven;
    }
    const bool stopped = budget.control().interrupted() ||
                         (budget.exhausted() && solution.stop_reason != StopReason::memory_limit);
    return stopped ? budget.reason() : solution.stop_reason;
}

} // namespace

Work reading_work(const Instance &instance) {
    constexpr Work per_entry = 30;
    const Work cells = instance.matrix ? Work{instance.item_count} * instance.item_count : 0;
    return per_entry * static_cast<Work>(instance.rankings.entry_count()) + cells;
}

Work work_limit_for(const SolveOptions &options, const Control &control) {
    const bool needs_limit =
        options.method == Method::automatic || options.method == Method::search;
    return options.work_limit.value_or(needs_limit && !control.has_time_limit() ? default_work_limit
                                                                                : unlimited_work);
}

Solution scored(const Instance &instance, BucketOrder order, Control &control) {
    KCF_ASSERT(instance.requirements.allows(order));
    Solution solution;
    solution.score = score(instance, order, control);
    solution.consensus = std::move(order);
    return solution;
}

bool take_if_better(const Instance &instance, BucketOrder order, Solution &solution,
                    Control &control) {
    Solution other = scored(instance, std::move(order), control);
    if (other.score >= solution.score) {
        return false;
    }
    solution.consensus = std::move(other.consensus);
    solution.score = other.score;
    solution.block_proven.clear();
    return true;
}

Solution solve(const Instance &instance, const SolveOptions &options, Control &control) {
    require_fit_method(instance, options);
    // The default leaves its whole amount for solving, however long the input.
    Budget budget(control, work_limit_for(options, control) +
                               (options.work_limit ? 0 : reading_work(instance)));
    Solution solution = by_method(instance, options, budget);

    const bool may_lose = budget.exhausted() && !solution.proven() && !solution.beats_first_guess;
    if (solution.consensus.empty() || may_lose) {
        fall_back_on_borda(instance, options, solution, control);
    }
    if (!options.start.empty()) {
        keep_start_if_as_good(instance, options, solution, control);
    }
    if (options.proof && solution.proof.empty()) {
        solution.notes.emplace_back("No `proof` was written.");
    }
    KCF_ASSERT(solution.lower_bound <= solution.score);
    solution.stop_reason = stop_reason_of(solution, budget);
    solution.effort.work = budget.spent();
    return solution;
}

} // namespace kcf
