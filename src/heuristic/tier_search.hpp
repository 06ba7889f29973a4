// The search for a ranking of at most K buckets. The best cuts of a given order are a dynamic
// programme. From there a tabu search moves one item at a time to another tier, and starts again
// from the best ranking with one tier split and two others merged.
#pragma once

#include "heuristic/local_search.hpp"
#include "support/random.hpp"

namespace kcf {

class TierSearch {
public:
    // The table has ties and outlives this. `guide` is a good allowed ranking with any number of
    // buckets, and the requirements fit in the tiers.
    TierSearch(const CostTable &table, int tiers, const BucketOrder &guide, std::uint64_t seed,
               Budget &budget);

    // Searches from a ranking of at most K buckets, unless it is not allowed.
    void improve(const BucketOrder &order, Budget &budget);

    // So many new starts, or as many as the budget allows.
    void restart(int count, Budget &budget);

    BucketOrder best() const;

private:
    const CostTable &table() const { return merged_ ? *merged_ : *whole_; }
    BucketOrder of_groups(const BucketOrder &order) const;
    BucketOrder shaken(Random &random) const;
    void keep_if_better(Candidate candidate);

    const CostTable *whole_;
    int tiers_;
    std::vector<int> group_; // items that are required to tie move as one
    std::optional<CostTable> merged_;
    BucketOrder guide_;
    Candidate best_;
    Random random_;
};

} // namespace kcf
