// A lower bound from packing cycles. Every ranking breaks an arc of each cycle, so if the cycles'
// amounts on each arc add up to no more than its margin, their sum is a bound on the regret.
//
// With ties, an arc x -> y has the regret of putting y before x as its margin. A cycle then forces
// a loss only if one of its pairs also loses by tying, and it uses up that pair's loss too.
#pragma once

#include "exact/proof/proof.hpp"
#include "model/sparse_costs.hpp"

namespace kcf {

// The row b(first, last) <= the sum of b over the steps of `path`, and its multiplier.
struct PackedCycle {
    std::vector<Item> path;
    Cost amount;
};

// Packs greedily, the short cycles first, until none is left or the budget is out. Each cycle has
// an arc that `order` does not follow, so the better the ranking, the fewer arcs are tried.
std::vector<PackedCycle> pack_cycles(const SparseCosts &costs, const BucketOrder &order,
                                     Budget &budget);

// Raises the proof's bound to that of the packing.
void certify(const std::vector<PackedCycle> &cycles, kernel::Proof &proof, Budget &budget);

} // namespace kcf
