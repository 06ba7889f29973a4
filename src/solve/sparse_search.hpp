// The long-running search on sparse costs: one run of annealing, fitted to the work or time given.
//
// It goes in phases of a few sweeps. Each phase cuts the ranking into windows at new places, and
// anneals them side by side, each with a seed of its own; so threads change only the time. With
// ties, some phases move whole buckets as single items.
#pragma once

#include "heuristic/search.hpp"
#include "model/sparse_costs.hpp"

namespace kcf {

// Never worse than `start`, which keeps to the requirements. No tie may be required.
Candidate search(const SparseCosts &costs, const Candidate &start, SearchSpan span, Random &random,
                 Budget &budget);

} // namespace kcf
