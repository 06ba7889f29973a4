// Improves a consensus without a cost table for all pairs: each pass cuts the ranking into windows,
// and runs local search on their small tables.
#pragma once

#include "model/instance.hpp"
#include "support/budget.hpp"

namespace kcf {

struct Refined {
    BucketOrder order;
    Cost lower_bound = 0; // the cheapest cost of each pair that shared a window
};

// The bound costs as much as a pass, and is 0 unless wanted.
Refined refine_in_windows(const Instance &instance, BucketOrder start, double memory_limit,
                          bool wants_bound, Budget &budget);

} // namespace kcf
