#include "analysis/explain.hpp"

#include "analysis/time_share.hpp"
#include "support/error.hpp"

namespace kcf {
namespace {

Solution solve_with_order(const Instance &instance, Item first, Item second, Cost known_bound,
                          const SolveOptions &options, Control &control, double time_share) {
    Instance constrained = instance;
    constrained.requirements = closed_requirements(instance.item_count, {{first, second}});
    Solution solution = solve_in_share_of_time(constrained, options, control, time_share);
    solution.lower_bound = std::max(solution.lower_bound, known_bound);
    return solution;
}

// An unfinished search can lose to a constrained one. Only the ranking changes hands, since each
// bound holds for its own set of rankings.
void take_ranking(Solution &to, const Solution &from) {
    to.consensus = from.consensus;
    to.score = from.score;
}

} // namespace

Explanation explain_pair(const Instance &instance, Item x, Item y, const SolveOptions &options,
                         Control &control) {
    if (options.method != Method::automatic && options.method != Method::exact &&
        options.method != Method::search) {
        throw Error(Fault::option, "explaining a pair takes the `method` auto, exact or search");
    }
    Solution best = solve_in_share_of_time(instance, options, control, 0.5);
    const bool tied = best.consensus[x] == best.consensus[y];
    if (best.consensus[x] > best.consensus[y] || (tied && x > y)) {
        std::swap(x, y);
    }
    Solution reversed =
        solve_with_order(instance, y, x, best.lower_bound, options, control, tied ? 0.5 : 1);
    Solution kept =
        tied ? solve_with_order(instance, x, y, best.lower_bound, options, control, 1) : best;

    const bool reversed_wins = reversed.score < kept.score;
    Solution &cheaper = reversed_wins ? reversed : kept;
    Solution &dearer = reversed_wins ? kept : reversed;
    if (tied && best.score <= cheaper.score) {
        cheaper.lower_bound = std::min(cheaper.lower_bound, dearer.lower_bound);
        return {std::move(best), std::move(cheaper)};
    }
    take_ranking(best, cheaper);
    return {std::move(best), std::move(dearer)};
}

} // namespace kcf
