// How a node is bounded. A round adds rows and takes a few proximal steps. A climb is a run of
// rounds at a growing step size, which lasts until the bound closes the node or stops rising.
#pragma once

#include "exact/tree/worker.hpp"

namespace kcf {

// A few rounds at a small step size: enough to see where the values go.
void probe(Worker &node, int rounds, Budget &budget);

// The root's first climb, or a later one that starts with cuts and from a small step size again.
void climb(Worker &node, Budget &budget);

// Bounds the node as well as is worth it: a short climb and, while the value says that the node
// may close, more climbs and the linear solver.
void settle(Worker &node, Budget &budget);

} // namespace kcf
