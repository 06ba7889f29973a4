// Chooses the variables worth probing for a branch. A fractional variable in many loaded rows tends
// to pull many others along, so those are the fresh candidates. What probes show is kept as
// pseudo-costs, and makes candidates for other nodes (Achterberg, Koch and Martin, 2005).
#pragma once

#include "exact/tree/crew.hpp"

#include <map>

namespace kcf {

class Branching {
public:
    // How much a node's value rose with a variable at 0, and at 1.
    using Gains = std::array<double, 2>;

    // How many candidates to probe: more, the deeper the tree below the node is likely to be.
    int worth_probing(const Node &node, Cost cutoff) const;

    // Up to `count` free variables, no two of them on one item. Empty only if none is free, or the
    // call was interrupted.
    std::vector<Variable> candidates(const Node &parent, int item_count, int count,
                                     Budget &budget) const;

    // The node's two halves: the variable at 0, and at 1.
    static std::array<Node, 2> children(const Node &node, Variable variable,
                                        const kernel::Proof &proof);

    // Learns from the probes of each candidate's two children, and returns the best one's place.
    int choose(const Node &node, const std::vector<Variable> &candidates, const Task *probes,
               Cost cutoff);

private:
    void observe(const RelaxationState &node, Variable variable, Gains gains);

    double usual_gain_ = 0; // of recent branches, as the mean of their two sides
    std::map<std::pair<Item, Item>, Gains> rates_; // gains for a move of unit length
};

} // namespace kcf
