// Where the data cannot support the order: groups of items that no ranking compares, and a leader
// that rests on a single ranking. Linear in the size of the profile.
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

Evidence weigh_evidence(const Profile &profile, const Instance &instance,
                        const BucketOrder &consensus, bool weights_are_counts);

} // namespace kcf
