// When to use the kernel's subset programme.
#pragma once

#include "heuristic/local_search.hpp"

namespace kcf {

// Up to this size it takes about ten microseconds, which is less than setting up a relaxation.
constexpr int most_subset_items(bool strict) {
    return strict ? 10 : 8;
}

inline bool fits_subsets(const CostTable &table) {
    return table.size() <= most_subset_items(table.strict());
}

// Its work, or `unlimited_work` if the table is past its reach or it needs more memory.
Work subset_work(const CostTable &table, double memory_limit);

// A ranking of least regret for a table that fits_subsets(), proven by the kernel.
Candidate solve_by_subsets(const CostTable &table, Budget &budget);

} // namespace kcf
