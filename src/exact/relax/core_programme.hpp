// Solves the core of a relaxation exactly: the rows that are violated, slack or have a fractional
// variable, and as many of their neighbours as fit. Rows outside the core keep their multipliers,
// which become part of the core's costs, so the bound cannot fall.
#pragma once

#include "exact/relax/linear_programme.hpp"

namespace kcf {

// Sets the core's values, multipliers and basis; the binding rows are those with a multiplier,
// however small. Returns false, and changes nothing, if the core has more than `most_rows` rows or
// the solver fails.
bool solve_core(Relaxation &relaxation, const LinearSolver &solver, int most_rows, Budget &budget);

} // namespace kcf
