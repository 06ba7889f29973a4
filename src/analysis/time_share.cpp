#include "analysis/time_share.hpp"

namespace kcf {
namespace {

// Lowers the work limit to the share of the time, and says whether it did.
bool limit_by_clock(SolveOptions &options, const Control &control, double share) {
    if (!control.has_time_limit() || share >= 1) {
        return false;
    }
    const Work allowed = work_in_time_left(control, share);
    if (options.work_limit && *options.work_limit <= allowed) {
        return false;
    }
    options.work_limit = allowed;
    return true;
}

void name_the_limit(Solution &solution, bool by_clock) {
    if (by_clock && solution.stop_reason == StopReason::work_limit) {
        solution.stop_reason = StopReason::time_limit;
    }
}

} // namespace

Work work_in_time_left(const Control &control, double share) {
    const double seconds = share * std::max(0.0, control.time_limit() - control.seconds());
    return static_cast<Work>(std::min<double>(seconds * work_per_second, unlimited_work));
}

Solution solve_in_share_of_time(const Instance &instance, SolveOptions options, Control &control,
                                double share) {
    const bool by_clock = limit_by_clock(options, control, share);
    Solution solution = solve(instance, options, control);
    name_the_limit(solution, by_clock);
    return solution;
}

Consensus find_consensus_in_share_of_time(const Instance &instance, SolveOptions options,
                                          Control &control, double share,
                                          const Witnessing &witnessing) {
    const bool by_clock = limit_by_clock(options, control, share);
    Consensus consensus = find_consensus(instance, options, control, witnessing);
    name_the_limit(consensus.solution, by_clock);
    return consensus;
}

} // namespace kcf
