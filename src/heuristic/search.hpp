// The long-running search: a memetic algorithm that manages diversity, after Lugo, Segura and
// Miranda (2022). Survivors must keep a distance from each other that shrinks to nothing as the
// budget is used, so a run explores first and converges just as it ends.
#pragma once

#include "heuristic/local_search.hpp"
#include "support/random.hpp"

namespace kcf {

// What a run must fit into.
struct SearchSpan {
    Work work = 0;
    double end_time = 0; // on the Control's clock; if above 0, it replaces the work
};

// Never worse than `start`.
Candidate search(const CostTable &table, const Candidate &start, SearchSpan span, Random &random,
                 Budget &budget);

} // namespace kcf
