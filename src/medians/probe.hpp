// Settles one end of one item's range by a proof of its own.
//
// The item's rank is the number of pairs in which it is strictly behind. So among the medians, its
// least rank is that in a median of other costs: the table's, made so large that no rank outweighs
// a unit, plus 1 for each such pair. Only the item's own component changes.
#pragma once

#include "medians/findings.hpp"
#include "model/cost_table.hpp"

namespace kcf {

// The stretch's order is a median of the table, and every median keeps the stretch in its places.
// Out of budget, it may still find a witness.
void probe_end(const CostTable &table, Stretch &stretch, Item item, End end, double memory_limit,
               Budget &budget);

} // namespace kcf
