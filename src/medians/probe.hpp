// Works on one end of one item's range by a proof of its own.
//
// The item's rank is the number of pairs in which it is strictly behind. So scale up the table's
// costs, and tilt each of those pairs by 1: a good ranking that is still a median is a witness, and
// any lower bound gives a limit.
#pragma once

#include "medians/findings.hpp"
#include "model/cost_table.hpp"

namespace kcf {

// The stretch's order is a median of the table, and every median keeps the stretch in its places.
// Stops once the end is settled, or with `only_top` once it is known whether the item can cross the
// user's cut.
void probe_end(const CostTable &table, Stretch &stretch, Item item, End end, bool only_top,
               double memory_limit, Budget &budget);

} // namespace kcf
