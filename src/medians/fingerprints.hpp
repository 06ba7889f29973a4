// Rankings that score the same under rounded weights need not do so under the weights as given.
// But if they score the same when each distinct weight and penalty is replaced by a large random
// number, then they pay each of them equally often, and are equally good whatever the numbers are.
#pragma once

#include "model/instance.hpp"

#include <optional>

namespace kcf {

// The sums of a table of fingerprints fit in a Cost up to this size.
constexpr int most_fingerprinted_items = 512;

// The instance with such numbers, for telling equal scores and for nothing else. Nothing if some of
// its costs are not made of weights and penalties.
std::optional<Instance> with_fingerprints(const Profile &profile, const Scheme &scheme,
                                          Instance instance);

} // namespace kcf
