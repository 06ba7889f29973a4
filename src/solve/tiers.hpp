// The best consensus of at most `options.tiers` buckets. Components and twins do not carry over, so
// it works on one table of all pairs: a search, and branch and bound over the items' tiers. A short
// solve without the limit comes first, for an order to cut and a bound that holds here too.
#pragma once

#include "solve/solve.hpp"

namespace kcf {

// Whether the limit rules out any ranking.
inline bool has_tiers(const Instance &instance, const SolveOptions &options) {
    return options.tiers > 0 && options.tiers < instance.item_count;
}

// An allowed order, cut to equal sizes if it has too many buckets.
BucketOrder within_tiers(const Instance &instance, const SolveOptions &options,
                         const BucketOrder &order);

// Throws if the method, the scheme or the requirements do not allow so few buckets.
Solution solve_in_tiers(const Instance &instance, const SolveOptions &options, Budget &budget);

} // namespace kcf
