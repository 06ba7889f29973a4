// The search on a table of any size. A population needs some dozens of children to pay, so a
// table too large for that is searched in windows of neighbouring items, each as a small problem of
// its own: solved exactly if it is tiny, and by a population otherwise. A table of
// thousands of items is annealed first, unless the population can be large.
#pragma once

#include "heuristic/search.hpp"

namespace kcf {

// Never worse than `start`.
Candidate search_any_size(const CostTable &table, Candidate start, SearchSpan span, Random &random,
                          Budget &budget);

} // namespace kcf
