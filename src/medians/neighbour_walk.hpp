// The choice and the witnesses where few pairs are compared. An item's cost changes only where it
// passes one that it is compared with, so its places of equal cost are whole gaps between those,
// however far apart they stand. Linear in the compared pairs, but for sorting.
#pragma once

#include "medians/findings.hpp"
#include "model/sparse_costs.hpp"

namespace kcf {

void walk_neighbours(const SparseCosts &costs, Findings &findings, Budget &budget);

} // namespace kcf
