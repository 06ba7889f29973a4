// KwikSort (Ailon, Charikar and Newman, 2008) for any scheme: quicksort in which an item goes left
// of a random pivot if that costs least, else right if that costs least, and else ties with it.
//
// Items that are indifferent to the pivot go left, so sparse input is peeled a few items at a time.
// Such a step visits only the items that share a ranking with the pivot.
#pragma once

#include "model/instance.hpp"
#include "support/budget.hpp"
#include "support/random.hpp"

namespace kcf {

// Out of budget, the groups not yet split stay in whatever order they have.
BucketOrder kwiksort(const Instance &instance, Random &random, Budget &budget);

} // namespace kcf
