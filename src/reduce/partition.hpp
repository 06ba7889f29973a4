// The components of Theorem 4 and the frontier blocks of Theorem 5 (Andrieu et al., 2023).
#pragma once

#include "model/cost_rows.hpp"

namespace kcf {

struct Partition {
    // In an order that some median follows; each lists its items by id.
    std::vector<std::vector<Item>> components;

    // Each item's block, from 0, in the order that every median follows. A block is a run of
    // components.
    std::vector<int> block;
};

// Memory for the bit matrices that find_partition() works on.
double partition_bytes(int item_count);

// Nothing if the call was interrupted. Needs no cost table.
std::optional<Partition> find_partition(const CostRows &rows, Budget &budget);

// The components of a table that is already built.
std::vector<std::vector<Item>> find_components(const CostTable &table, Budget &budget);

} // namespace kcf
