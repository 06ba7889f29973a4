// The long-running search: a memetic algorithm that manages diversity, after Lugo, Segura and
// Miranda (2022). Survivors must keep a distance from each other that shrinks to nothing as the
// run goes on, so it explores first and converges just as it ends. Unlike the source, it handles
// ties, sizes its population from the budget, and has its own crossover.
#pragma once

#include "heuristic/local_search.hpp"
#include "support/random.hpp"

namespace kcf {

// What a run must fit into; it ends with whichever comes first.
struct SearchSpan {
    Work work = 0;
    double end_time = 0; // on the Control's clock, if above 0
};

// Roughly what one child of a population costs.
double work_per_child(int item_count, bool strict);

// Never worse than `start`. A small table ends the run early.
Candidate search(const CostTable &table, const Candidate &start, SearchSpan span, Random &random,
                 Budget &budget);

} // namespace kcf
