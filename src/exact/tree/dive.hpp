// Finds a ranking near a fractional solution by fixing variables until none is fractional. Plain
// rounding fails where the values mix several good rankings; a dive picks one of them in each
// separate region at once.
#pragma once

#include "exact/tree/worker.hpp"

namespace kcf {

// Improves node.best, and leaves the node's relaxation and bound useless.
void dive(Worker &node, Budget &budget);

} // namespace kcf
