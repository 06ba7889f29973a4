// A profile's weights as integers of one unit, small enough that no score can overflow.
#pragma once

#include "model/instance.hpp"

namespace kcf {

// Sets the unit, the input weights and the bounds on rounding, given the instance's penalties.
void scale_weights(const Profile &profile, const ScopeGaps &gaps, Digits precision,
                   Instance &instance);

// No weight above 0 becomes 0, so that it still decides a pair on which nothing else speaks.
inline Cost weight_in(const Unit &unit, double weight) {
    return weight > 0 ? std::max<Cost>(1, unit.count(weight)) : 0;
}

// Throws if a score of the instance's rankings could overflow.
void require_scores_fit(const Instance &instance);

} // namespace kcf
