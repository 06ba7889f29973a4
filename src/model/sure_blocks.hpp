// Frontiers that hold for the weights and penalties as given, where an instance has rounded them.
#pragma once

#include "model/cost_rows.hpp"

namespace kcf {

// Takes rows with the ties that are allowed, and each item's block under the rounded numbers. A
// frontier stays if, for every pair across it, that order is cheaper than both other choices by
// more than rounding can account for. Nothing changes if nothing was rounded, and no frontier stays
// if the call is interrupted.
std::vector<int> sure_blocks(const CostRows &rows, std::vector<int> block, Budget &budget);

} // namespace kcf
