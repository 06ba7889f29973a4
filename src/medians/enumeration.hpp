// Counts and lists the medians of one table.
//
// What is left of a median after its first buckets is a median of the items left (Proposition 7 of
// Andrieu et al., 2023). So the medians are the paths of a graph whose nodes are sets of items
// left, and they are counted without being listed. A relaxation's multipliers prune the search: the
// reduced costs rule out choices for single pairs, and the rows within a set bound that set.
#pragma once

#include "heuristic/local_search.hpp"
#include "support/big_count.hpp"

namespace kcf {

struct Enumeration {
    BigCount count;
    StopReason stop_reason = StopReason::proven; // otherwise, the count is a lower bound
    std::vector<BucketOrder> listed;
};

// `median` has the least regret. Lists at least one median, and otherwise at most `limit`.
Enumeration enumerate_medians(const CostTable &table, const Candidate &median, int limit,
                              double memory_limit, Budget &budget);

} // namespace kcf
