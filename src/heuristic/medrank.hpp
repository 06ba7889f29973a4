// MedRank (Fagin, Kumar and Sivakumar, 2003): read all rankings in step, and place an item once
// more than a share of them have shown it. O(n log n) beyond reading the rankings.
//
// A ranking shows an item at the step of its rank. The share is of the rankings that hold the item
// where missing means unknown, and otherwise of those that have it in scope.
#pragma once

#include "model/instance.hpp"
#include "support/budget.hpp"

namespace kcf {

// Items placed in one step tie; a share of 1 waits for all the rankings. Items that are never
// placed follow, by the weight of the rankings that showed them.
BucketOrder medrank(const Instance &instance, double share, Budget &budget);

} // namespace kcf
