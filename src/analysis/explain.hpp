// How firmly the consensus holds one pair: the best consensus under one more requirement, which is
// to treat the pair otherwise.
#pragma once

#include "solve/solve.hpp"

namespace kcf {

struct Explanation {
    Solution best;

    // The pair is reversed, or apart if `best` ties it. The bound is on such rankings only.
    // Nothing if the requirements or the tiers leave the pair no other choice.
    std::optional<Solution> other;
};

// Takes one more solve, or two for a tied pair. They share the time that is left, and a work limit
// holds for each. `other` never scores less than `best`, which is replaced if need be.
Explanation explain_pair(const Instance &instance, Item x, Item y, Solution best,
                         const SolveOptions &options, Control &control);

} // namespace kcf
