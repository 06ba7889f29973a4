// `automatic`, `exact` and `search` on sparse costs: partition, reduce, solve each core, expand.
#pragma once

#include "solve/solve.hpp"

namespace kcf {

// Whether the instance has sparse costs that fit in memory, and is better served by them than by
// tables: few of its pairs are compared, or a table would not fit.
bool suits_sparse_costs(const Instance &instance, double memory_limit);

// The same, and the options ask for nothing that only tables can give.
bool solves_sparsely(const Instance &instance, const SolveOptions &options);

// The instance has a SparseCosts::count_mentions(). The consensus is empty if the call was
// interrupted before there was one.
Solution solve_sparsely(const Instance &instance, const SolveOptions &options, Budget &budget);

} // namespace kcf
