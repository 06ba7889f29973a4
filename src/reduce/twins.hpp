// Twins are items that every other item treats alike, such as neighbours in the only list that
// holds them. Moving all of a set of twins to the place of the best placed one costs nothing, so
// the set can be solved as one heavier item. With ties, that place may be inside a bucket, so only
// twins that lose nothing by tying are merged.
#pragma once

#include "model/cost_table.hpp"

namespace kcf {

// Splits the items into sets of twins, each in an order that has no regret within the set (or
// tied, unless the table is strict). Some median keeps every set together in that way.
std::vector<std::vector<Item>> find_twins(const CostTable &table, Budget &budget);

} // namespace kcf
