// A consensus with its ranges of ranks, as fields.
#pragma once

#include "api/solution_fields.hpp"
#include "medians/consensus.hpp"

namespace kcf {

// What find_consensus() needs from the call, where the instance is rounded.
Witnessing witnessing_for(const Computation &call, const Instance &instance);

// Adds the fields and notes of kcf_solve().
Outcome add_consensus_fields(Computation &call, const Instance &instance,
                             const Consensus &consensus);

} // namespace kcf
