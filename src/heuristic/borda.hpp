// Borda's count: items by their mean position, in O(n log n) beyond reading the rankings.
//
// Tied items share the middle of their positions. Where missing means unknown, the mean is over the
// rankings that hold the item; otherwise a ranking ties last the items in scope that it lacks.
#pragma once

#include "model/instance.hpp"
#include "support/budget.hpp"

namespace kcf {

// Equal means tie, and items without a position come last. Out of budget, the order is that of the
// rankings read so far.
BucketOrder borda(const Instance &instance, Budget &budget);

} // namespace kcf
