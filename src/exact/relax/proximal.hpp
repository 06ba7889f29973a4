// Improves a relaxation's multipliers and values without the simplex method.
//
// It is the proximal point method: each step minimises the cost plus a squared distance from the
// present values, a problem whose dual is smooth. Hildreth's method climbs that dual one row at a
// time. A small step size moves the values to where they belong; a large one sharpens the bound.
//
// With step size s, a variable's target is its value less s times its reduced cost, and the step
// would move it to the allowed point nearest to that. A row's update adds the row's excess at those
// points, over its squared norm, to s times its multiplier, which stays at least 0.
#pragma once

#include "exact/relax/relaxation.hpp"
#include "support/random.hpp"

namespace kcf {

// `step_size` is how far a unit of reduced cost moves a value in one step. The reduced costs must
// be up to date, and are not afterwards.
void take_proximal_steps(RelaxationState &relaxation, int steps, double step_size, Random &random,
                         Budget &budget);

} // namespace kcf
