// What a profile says about one pair, in the user's own numbers whatever an instance rounds.
#pragma once

#include "model/profile.hpp"
#include "model/scheme.hpp"

namespace kcf {

struct PairFacts {
    PerStance<double> counts{}; // the weight that stands to (x, y) in each way
    double before = 0;          // the cost of x before y
    double after = 0;
    double tied = 0; // NaN if the scheme allows no ties
};

// x and y are the profile's ids. Reads every ranking.
PairFacts pair_facts(const Profile &profile, const Scheme &scheme, Item x, Item y);

} // namespace kcf
