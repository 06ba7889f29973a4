// A node of the search tree: the rankings that respect its fixed variables.
#pragma once

#include "exact/relax/relaxation.hpp"

#include <memory>

namespace kcf {

// What is known of a node's rankings.
struct NodeBound {
    Cost proven = 0;     // by the kernel: none has less regret
    double estimate = 0; // the best bound seen in floating point
    double value = 0;    // the Lagrangian at the present values, which the bound is heading for
};

enum class CostlyCuts { none, held_back, sought };

// How far the proximal method has come; a node inherits it.
struct Pace {
    double typical_cost = 1; // step sizes are in units of its inverse
    double largest_step = 0; // so far
    int rounds = 0;
    bool climbed = false;       // the first climb is over
    bool has_next_rows = false; // the last round found the rows for the next
    CostlyCuts costly_cuts = CostlyCuts::none;
};

struct Node {
    // Null at a root that has not started. Children share their parent's, each with its `branch`.
    std::shared_ptr<const RelaxationState> state;
    std::optional<std::pair<Variable, bool>> branch;

    kernel::Node place; // in the proof
    NodeBound bound;
    Pace pace;
    bool sharp = false; // its bound has been brought up to its value
};

} // namespace kcf
