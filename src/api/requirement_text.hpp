// The option `require`: from its chains of labels to the pairs that they force.
#pragma once

#include "model/instance.hpp"

namespace kcf {

// Throws for an unknown label, or chains that contradict each other or the scheme.
Requirements read_requirements(std::string_view text, const Profile &profile,
                               const Instance &instance, int tiers);

} // namespace kcf
