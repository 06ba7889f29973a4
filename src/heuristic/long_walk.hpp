// Local search's walk along the ranking, for a large table.
//
// The ranking is cut into short legs: whole buckets, or pieces of a long one. Within a leg the
// running sums fit narrow numbers, and only their least is kept. The exact slot is looked up
// afterwards, in the best leg, and only for an item that will move. Each leg serves several vectors
// of items in turn, so that the table is read in runs of cache lines, and threads share a block's
// items.
#pragma once

#include "model/cost_table.hpp"

namespace kcf {

// Where an item may go. Slot 2p is a new bucket just ahead of position p; slot 2p + 1 is the bucket
// that ends at position p.
using Slot = int;

struct Route {
    Span<Item> items;          // by position
    Span<std::uint8_t> closes; // whether a position is the last of its bucket
    bool prefer_late;          // among equally good slots
    bool drift;                // an item moves even if it gains nothing
};

struct PricedItem {
    Slot own_slot;
    Cost own_cost = 0;   // beyond that of slot 0
    Slot best_slot = -1; // if it should move
};

// How many items to price at once; 0 if the table does not suit a long walk.
int long_walk_block(const CostTable &table);

// Prices the items from `first` on, whose own slots are given.
void take_long_walk(const CostTable &table, const Route &walk, Item first,
                    std::vector<PricedItem> &priced, Budget &budget);

} // namespace kcf
