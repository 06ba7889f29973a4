// Solves a very small table by dynamic programming over the sets of items ranked so far: in
// O(n 2^n) without ties and O(3^n) with them, which is quicker than setting up a relaxation.
#pragma once

#include "heuristic/local_search.hpp"

namespace kcf {

// Up to this size it takes about ten microseconds.
constexpr int most_subset_items(bool strict) {
    return strict ? 10 : 8;
}

inline bool fits_subsets(const CostTable &table) {
    return table.size() <= most_subset_items(table.strict());
}

// A ranking of least regret.
Candidate solve_by_subsets(const CostTable &table, Budget &budget);

} // namespace kcf
