// Solves the core of a relaxation exactly: the rows that are violated or have a fractional
// variable, and as many others as fit. Rows outside the core keep their multipliers, which become
// part of the core's costs, so the bound cannot fall.
#pragma once

#include "exact/linear_programme.hpp"

namespace kcf {

class Simplex {
public:
    Simplex(Relaxation &relaxation, LinearSolver solver);

    // Sets the core's values and multipliers. Returns false, and changes nothing, if the rows that
    // must be in the core are more than `most_rows` or the solver fails.
    bool run(int most_rows, Budget &budget);

private:
    std::vector<int> core_rows(int most_rows) const;

    Relaxation *relaxation_;
    LinearSolver solver_;

    // The last basis. Its binding rows are those with a multiplier, however small.
    std::vector<bool> basic_;        // by variable
    std::vector<bool> pair_binding_; // by pair, for the row b(x, y) + b(y, x) <= 1
};

} // namespace kcf
