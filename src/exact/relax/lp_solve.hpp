// The adapter to lp_solve, which kcf uses for linear programmes only: its own branch and bound can
// call a wrong answer optimal.
#pragma once

#include "exact/relax/linear_programme.hpp"

namespace kcf {

// lp_solve slows sharply with size, so larger models are refused.
constexpr int lp_solve_max_rows = 20'000;

std::optional<LinearSolution> solve_with_lp_solve(const LinearProgramme &programme, Budget &budget);

} // namespace kcf
