// Solves the resamples of a plan, within one call's limits on work, time and memory.
#pragma once

#include "analysis/rank_intervals.hpp"
#include "analysis/resample_plan.hpp"
#include "solve/solve.hpp"

namespace kcf {

struct Resampled {
    std::vector<Draw> draws; // in the instance's ids
    double count = 0;        // of the resamples that they stand for
    double proven = 0;
    StopReason shortfall = StopReason::work_limit; // why there are fewer than planned, if there are
};

// Whether equally good rankings are all the method's answer. The others are rules of their own.
inline bool minimises_score(Method method) {
    return !is_classical(method);
}

// The work for all resamples together; nothing where a method that ends by itself has no limit.
std::optional<Work> resampling_work(const SolveOptions &options, const Control &control);

// Resamples that run at once share `memory_limit`, in parts that do not depend on the threads.
Resampled solve_resamples(const Instance &instance, const Electorate &electorate,
                          const ResamplePlan &plan, const SolveOptions &options, Control &control);

} // namespace kcf
