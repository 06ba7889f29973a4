// The fields that say what requirements, tiers, a start and a stop did to a solution.
#pragma once

#include "api/computation.hpp"

namespace kcf {

void add_constraint_fields(Computation &call, const Instance &instance, const Solution &solution);

} // namespace kcf
