// Scoring one consensus without a cost table, in O(n + sum of k log k).
#pragma once

#include "model/instance.hpp"
#include "support/control.hpp"

namespace kcf {

Cost score(const Instance &instance, const BucketOrder &consensus, Control &control);

// In the user's own numbers, even where the instance rounded them.
struct Distances {
    std::vector<double> by_ranking; // of the profile, before weights
    double score = 0;
};
Distances distances(const Profile &profile, const Scheme &scheme, const Instance &instance,
                    const BucketOrder &consensus, Control &control);

} // namespace kcf
