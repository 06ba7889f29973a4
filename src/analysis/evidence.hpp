// Where the data cannot support the order: groups of items that no ranking compares, and leaders
// that rest on a single ranking. Linear in the size of the profile.
#pragma once

#include "model/instance.hpp"

namespace kcf {

struct Evidence {
    // By instance item, numbered from 0 in the order of each group's first label. A ranking joins
    // the items that it holds; unless missing means unknown, it joins the rest of its scope to
    // them.
    std::vector<int> group;
    std::vector<std::string> notes;
};

// The leaders are the items in the first `top` places. With a `top` of 0, they are those in the
// first ten that are in the better half.
Evidence weigh_evidence(const Profile &profile, const Instance &instance,
                        const BucketOrder &consensus, bool weights_are_counts, int top);

} // namespace kcf
