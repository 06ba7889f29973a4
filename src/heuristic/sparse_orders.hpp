// Rankings of sparse costs that take one pass over the pairs.
#pragma once

#include "heuristic/local_search.hpp"
#include "model/sparse_costs.hpp"

namespace kcf {

// Takes, again and again, the item that loses least by going ahead of all that are left, and of
// equal ones the first in `preferred`. The result has no ties, keeps to the requirements if an
// order without ties can, and has no regret if such an order has none.
BucketOrder greedy_order(const SparseCosts &costs, const BucketOrder &preferred, Budget &budget);

// Draws the arcs of both rankings in one graph, and takes the better ranking within each of its
// components (a partition crossover). Equal pieces come from `other`.
Candidate best_of_both(const SparseCosts &costs, const Candidate &one, const Candidate &other,
                       Budget &budget);

} // namespace kcf
