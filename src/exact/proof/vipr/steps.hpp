// Derives one part's bound, step by step, from the kernel's reasons.
//
// A cut is half the sum of its parents, with bounds for the odd coefficients, rounded. A leaf adds
// up its rows, and for each pair the bounds that give its least reduced cost. Its decisions are
// rows too, with a weight so large that no choice gains by breaking one. A branch assumes each side
// in turn. Fixing by reduced cost is a branch as well: either none of the decisions is broken, or
// at least one is, and then the leaf's own sum reaches the bound.
#pragma once

#include "exact/proof/vipr/model.hpp"

namespace kcf::vipr {

// The file's constraint 0 fixes the constant variable, and variable v has 2v - 1 and 2v as bounds.
struct Steps {
    int first_row;  // the index of the first constraint after the bounds
    int next_index; // of the next step
    double room;    // for the text
    Text text{};

    bool is_complete() const { return static_cast<double>(text.all.size()) < room; }
};

// Returns the index of the step that says that the part's regret is at least `bound`.
int derive(const Model &model, Cost bound, Steps &steps);

} // namespace kcf::vipr
