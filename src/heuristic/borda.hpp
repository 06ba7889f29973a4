// Borda's count: items by their mean position, in O(n log n) beyond reading the rankings.
//
// Tied items share the middle of their positions. Where missing means unknown, the mean is over the
// rankings that hold the item; otherwise a ranking ties last the items in scope that it lacks.
#pragma once

#include "model/instance.hpp"
#include "support/budget.hpp"

namespace kcf {

// Equal means tie, and items without a position come last. Other methods fall back on this one, so
// it reads all the input even when the budget is gone.
BucketOrder borda(const Instance &instance, Budget &budget);

} // namespace kcf
