// Improvements that move many items at once, where single moves are stuck.
#pragma once

#include "heuristic/local_search.hpp"

namespace kcf {

// The best way to cut a sequence of all items into buckets, by dynamic programming. O(n^2).
BucketOrder best_buckets(const CostTable &table, const std::vector<Item> &items, Budget &budget);

// Alternates single moves with cutting the buckets afresh and moving or merging whole buckets.
Candidate polish(const CostTable &table, LocalSearch &search, const BucketOrder &start,
                 Budget &budget, int drifts);

// Cuts two rankings wherever both have ranked the same items so far, and takes the better piece
// from each stretch (a partition crossover). Equal pieces come from `other`.
Candidate best_of_both(const CostTable &table, const Candidate &one, const Candidate &other,
                       Budget &budget);

} // namespace kcf
