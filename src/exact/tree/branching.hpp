// Chooses the variables worth probing for a branch. A fractional variable in many rows tends to
// pull many others along, so those are the fresh candidates. What probes show is kept as
// pseudo-costs, and makes candidates for other nodes (Achterberg, Koch and Martin, 2005).
#pragma once

#include "exact/relax/relaxation.hpp"

#include <map>

namespace kcf {

class Branching {
public:
    // How much a node's value rose with a variable at 0, and at 1.
    using Gains = std::array<double, 2>;

    static double merit(Gains gains);

    // Up to `count` free variables, no two of them on one item. Empty only if none is free, or the
    // call was interrupted.
    std::vector<Variable> candidates(const RelaxationState &node, int item_count, int count,
                                     Budget &budget) const;

    void observe(const RelaxationState &node, Variable variable, Gains gains);

private:
    std::map<std::pair<Item, Item>, Gains> rates_; // gains for a move of unit length
};

} // namespace kcf
