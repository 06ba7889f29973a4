// Annealing for a table too large for a population, where local search stays in the first valley
// that it meets.
//
// In a sweep every item draws a new place at once, with the Boltzmann weights of its costs along
// the present sequence. Those costs are a running sum of the table's rows, one item a vector lane,
// and are read only every few rows. The least of them plus Gumbel noise is such a draw. Ties are
// left to the caller.
#pragma once

#include "model/cost_table.hpp"
#include "support/random.hpp"

namespace kcf {

double work_per_sweep(const CostTable &table);

// The sequence after cooling, which is near a good local optimum but far from being one. It cools
// faster if the sweeps would take over `seconds`.
std::vector<Item> annealed(const CostTable &table, std::vector<Item> sequence, int sweeps,
                           double seconds, Random &random, Budget &budget);

} // namespace kcf
