// The methods that work on dense cost tables: partition, solve each part, join.
#pragma once

#include "solve/solve.hpp"

namespace kcf {

// Where the tables do not fit the memory or the work limit, `automatic` and `search` go on in
// windows, and the other methods throw. The consensus is empty if the call was interrupted before
// there was one.
Solution solve_by_tables(const Instance &instance, const SolveOptions &options, Budget &budget);

} // namespace kcf
