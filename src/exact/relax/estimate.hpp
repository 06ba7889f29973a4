// The bound that a relaxation's multipliers give, in floating point. It costs about two sweeps, so
// it steers every round and says when the kernel is worth calling. It proves nothing.
#pragma once

#include "exact/relax/relaxation.hpp"

namespace kcf {

// The error of `value` is the product of those of the values and the multipliers, so it settles
// sooner than either the bound or the regret of the values.
struct Estimate {
    double bound = 0;
    double value = 0; // the Lagrangian at the present values, which the bound is heading for
};

// Also computes the reduced costs afresh: call it whenever multipliers have changed.
Estimate reprice(RelaxationState &relaxation, Budget &budget);

// By how much the bound rises if a free variable may not take the value that it is nearer to.
double price_of_flipping(const RelaxationState &relaxation, Variable variable);

} // namespace kcf
