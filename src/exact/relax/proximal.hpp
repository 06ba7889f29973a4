// Improves a relaxation's multipliers and values without the simplex method.
//
// It is the proximal point method: each step minimises the cost plus a squared distance from the
// present values, a problem whose dual is smooth. Hildreth's method climbs that dual one row at a
// time. A small step size moves the values to where they belong; a large one sharpens the bound.
//
// The sweeps are scalar: they are bound by scattered loads and stores, and gathering rows into
// vectors gains nothing.
#pragma once

#include "exact/relax/relaxation.hpp"
#include "support/random.hpp"

namespace kcf {

// `step_size` is how far a unit of reduced cost moves a value in one step.
void take_proximal_steps(Relaxation &relaxation, int steps, double step_size, Random &random,
                         Budget &budget);

} // namespace kcf
