// For calls that solve several times under one time limit.
#pragma once

#include "medians/consensus.hpp"

namespace kcf {

// The counted work that takes about `share` of what is left of the time limit.
Work work_in_time_left(const Control &control, double share);

// As solve(), but under a time limit it stops after about `share` of the time that is left.
Solution solve_in_share_of_time(const Instance &instance, SolveOptions options, Control &control,
                                double share);

// The same for find_consensus().
Consensus find_consensus_in_share_of_time(const Instance &instance, SolveOptions options,
                                          Control &control, double share,
                                          const Witnessing &witnessing);

} // namespace kcf
