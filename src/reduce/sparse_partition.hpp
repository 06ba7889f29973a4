// The components and frontier blocks of partition.hpp, in time linear in the compared pairs.
#pragma once

#include "model/sparse_costs.hpp"
#include "reduce/partition.hpp"

namespace kcf {

// In an order that some median follows; each lists its items by id.
std::vector<std::vector<Item>> find_components(const SparseCosts &costs, Budget &budget);

// The index of each item's group.
std::vector<int> groups_of(const std::vector<std::vector<Item>> &groups, int item_count);

// Each item's index within its group, as SparseCosts::restricted() takes it.
std::vector<Item> places_within(const std::vector<std::vector<Item>> &groups, int item_count);

Partition find_partition(const SparseCosts &costs, Budget &budget);

} // namespace kcf
