// The instances of disjoint groups of items, each with the sub-matrix of the whole cost table.
#pragma once

#include "model/instance.hpp"
#include "support/budget.hpp"

namespace kcf {

// The groups hold every item once; a group's items become 0, 1, ... The results are for cost rows
// and scores only. Linear in the size of the instance; unfinished if the call is interrupted.
std::vector<Instance> sub_instances(const Instance &instance,
                                    const std::vector<std::vector<Item>> &groups, Budget &budget);

} // namespace kcf
