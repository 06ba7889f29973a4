// BioConsert (Cohen-Boulakia, Denise and Hamel, 2011): local search from each distinct input
// ranking, with its missing items tied last, and from the ranking that ties everything.
// Unlike the source, it also takes moves that change nothing, and tries moves of whole buckets on
// the best ranking that it found.
#pragma once

#include "heuristic/local_search.hpp"
#include "model/instance.hpp"

namespace kcf {

// The table is that of `items`, which are in increasing order.
Candidate bioconsert(const Instance &instance, Span<Item> items, const CostTable &table,
                     Budget &budget);

// Roughly what that takes.
Work bioconsert_work(const Instance &instance);

} // namespace kcf
