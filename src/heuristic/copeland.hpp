// Copeland's method for any scheme (Andrieu et al., 2023, section 6.3): items by their robust wins
// less their robust losses. It reads the cost table one row at a time, and keeps none.
#pragma once

#include "model/cost_rows.hpp"

namespace kcf {

// Equal totals tie, unless `strict`. When interrupted, the items not reached count as even.
BucketOrder copeland(const CostRows &rows, bool strict, Budget &budget);

} // namespace kcf
