// How firmly the consensus holds one pair: the best consensus that treats the pair otherwise.
#pragma once

#include "solve/solve.hpp"

namespace kcf {

struct Explanation {
    Solution best;

    // The pair is reversed, or apart if `best` ties it. The bound is on such rankings only.
    Solution other;
};

// Takes two solves, or three for a tied pair. They share a time limit; a work limit holds for each.
// `other` never scores less than `best`.
Explanation explain_pair(const Instance &instance, Item x, Item y, const SolveOptions &options,
                         Control &control);

} // namespace kcf
