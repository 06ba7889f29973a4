// The fields that give each item's range of ranks.
#pragma once

#include "api/computation.hpp"
#include "medians/consensus.hpp"

namespace kcf {

// Adds none if the consensus has no ranges.
void add_range_fields(Computation &call, const Instance &instance, const Consensus &consensus);

} // namespace kcf
