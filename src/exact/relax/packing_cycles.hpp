// Packs cycles of three or four arcs into a piece's regrets.
//
// Every cycle has an arc that runs against the ranking, and one with just one such arc loses
// nothing of the gap. So the backward arcs are taken by growing length, and each is closed by an
// item between its ends; what is left is closed by two such items, or by any item. Each sweep then
// tries to swap every cycle for others through its arcs: two or more are a gain, and one moves the
// free room about, which lets later swaps gain.
#pragma once

#include "exact/relax/packing_graph.hpp"

namespace kcf {

struct CyclePacking {
    std::vector<kernel::Cycle> cycles; // in the table's ids
    kernel::Multiplier unit;           // what an amount of 1 is worth
};

// With the cycles' amounts as multipliers, these rows give the packing's bound or more.
kernel::Row row_of(const kernel::Cycle &cycle);

// Returns what it has when the budget runs out.
CyclePacking pack_cycles(const CostTable &table, const Piece &piece, int sweeps, Random &random,
                         Budget &budget);

} // namespace kcf
