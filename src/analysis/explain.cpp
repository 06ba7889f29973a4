#include "analysis/explain.hpp"

#include "analysis/time_share.hpp"

namespace kcf {
namespace {

std::optional<Solution> solve_with(RequiredPair pair, const Instance &instance,
                                   const Solution &best, SolveOptions options, Control &control,
                                   double time_share) {
    std::vector<RequiredPair> pairs = instance.requirements.pairs();
    pairs.push_back(pair);
    Instance constrained = instance;
    constrained.requirements = closed_requirements(instance.item_count, pairs);
    if (options.tiers > 0 && constrained.requirements.least_buckets() > options.tiers) {
        return std::nullopt;
    }
    options.start = best.consensus;
    options.proof = false;
    Solution solution = solve_in_share_of_time(constrained, options, control, time_share);
    solution.lower_bound = std::max(solution.lower_bound, best.lower_bound);
    return solution;
}

// The better of two rankings, with the bound that holds for both their sets.
std::optional<Solution> either(std::optional<Solution> one, std::optional<Solution> other) {
    if (!one || !other) {
        return one ? one : other;
    }
    one->lower_bound = other->lower_bound = std::min(one->lower_bound, other->lower_bound);
    return other->score < one->score ? other : one;
}

// An unfinished search can lose to a constrained one. Only the ranking changes hands, since each
// bound holds for its own set of rankings.
Solution with_ranking_of(Solution best, const Solution &better) {
    best.consensus = better.consensus;
    best.score = better.score;
    best.block_proven.clear();
    best.fallback = better.fallback;
    return best;
}

} // namespace

Explanation explain_pair(const Instance &instance, Item x, Item y, Solution best,
                         const SolveOptions &options, Control &control) {
    if (instance.requirements.between(x, y) != Forced::no) {
        return {std::move(best), std::nullopt};
    }
    const bool tied = best.consensus[x] == best.consensus[y];
    if (best.consensus[x] > best.consensus[y] || (tied && x > y)) {
        std::swap(x, y);
    }
    std::optional<Solution> reversed =
        solve_with({y, x}, instance, best, options, control, tied ? 0.5 : 1);
    std::optional<Solution> kept =
        tied ? solve_with({x, y}, instance, best, options, control, 1) : best;

    if (reversed && reversed->score < best.score && (!kept || reversed->score < kept->score)) {
        return {with_ranking_of(std::move(best), *reversed), std::move(kept)};
    }
    if (kept && kept->score < best.score) {
        return {with_ranking_of(std::move(best), *kept), std::move(reversed)};
    }
    return {std::move(best), tied ? either(kept, reversed) : reversed};
}

} // namespace kcf
