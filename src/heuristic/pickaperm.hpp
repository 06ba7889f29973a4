// Pick-a-Perm (Ailon, Charikar and Newman, 2008): the input ranking with the least score, once the
// items that it lacks are tied last. Without ties in the consensus, they are broken by id.
//
// A few long rankings are scored one by one. Many short ones are scored together, in one pass over
// the rows of the cost table, at O(k^2) each.
#pragma once

#include "model/instance.hpp"
#include "support/budget.hpp"

namespace kcf {

// Out of budget, the best ranking scored so far, or else the heaviest.
BucketOrder pickaperm(const Instance &instance, Budget &budget);

} // namespace kcf
