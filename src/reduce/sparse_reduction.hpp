// Shrinks sparse costs to the cores that need solving, and keeps some median.
//
// Items that must be tied become one item first. Then two steps alternate: splitting into
// components, and, in a component that has a strict median, gluing items with one loss or one win
// to the item on the other side of it (Levy and Low, 1988; here for weighted arcs).
//
// Let u -> v be the only arc into v. If it weighs at least as much as all arcs out of v, or as all
// arcs into u, some median has v directly after u. For if v is before u, moving v to the end or u
// to the front gains that arc and loses no more; and once v is after u, it loses nothing by moving
// up. The mirror image holds for an only arc out. Glued items add up their arcs, opposite arcs
// cancel, and that can split the component again.
#pragma once

#include "model/sparse_costs.hpp"

namespace kcf {

// A strongly connected remainder. Each of its items stands for a run of the original ones.
struct Core {
    SparseCosts costs;
    std::vector<Item> leaders; // the first original item of each run
    int first_slot = 0;        // where it stands among all runs
};

class SparseReduction {
public:
    // `components` are those of `costs`. Gluing stops with the budget. Unusable if the call is
    // interrupted.
    SparseReduction(const SparseCosts &costs, const std::vector<std::vector<Item>> &components,
                    Budget &budget);

    std::vector<Core> &cores() { return cores_; }

    // The ranking of all items, from one of each core. Its regret is theirs plus a constant.
    BucketOrder expanded(const std::vector<BucketOrder> &orders) const;

private:
    static constexpr Item none = -1;

    void split(const SparseCosts &costs, const std::vector<Item> &leaders, int first_slot,
               const std::vector<std::vector<Item>> &components, Budget &budget);
    void reduce(Core core, Budget &budget);

    std::vector<Item> slots_; // the leaders of all runs in order, with gaps of `none`
    std::vector<Item> next_;  // in the item's run
    std::vector<Item> last_;  // of a leader's run
    std::vector<bool> tied_to_previous_;
    std::vector<Core> pending_;
    std::vector<Core> cores_; // by first slot
};

} // namespace kcf
