// What the requirements mean for a consensus of few buckets, which are then called tiers.
#pragma once

#include "model/requirements.hpp"

namespace kcf {

// A longest run of strictly ordered pairs, each starting where the last ends. It needs a tier for
// each item. The requirements are closed.
std::vector<RequiredPair> longest_chain(const Requirements &requirements, int item_count);

// An order that is allowed, with its buckets merged into `tiers` or fewer of about equal size. The
// result is allowed too, if the longest chain fits.
BucketOrder cut_into_tiers(const BucketOrder &order, int tiers, const Requirements &requirements);

} // namespace kcf
