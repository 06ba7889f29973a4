// How well rankings agree with a consensus, corrected for chance: 1 - cost / E, where E is the mean
// cost of a uniformly random strict order. NaN where E is 0. Linear in the size of the profile.
#pragma once

#include "model/instance.hpp"

namespace kcf {

// Of the whole profile, from the consensus's score in the user's numbers.
double agreement(const Profile &profile, const Scheme &scheme, const Instance &instance,
                 double score);

// By profile ranking.
struct Agreements {
    std::vector<double> plain;

    // Drawn towards 0, which is chance, for a ranking of few items: it can agree by luck alone.
    std::vector<double> shrunk;
};
Agreements agreements(const Scheme &scheme, const Instance &instance,
                      const std::vector<double> &distances);

} // namespace kcf
