#include "analysis/time_share.hpp"

namespace kcf {

Work work_in_time_left(const Control &control, double share) {
    const double seconds = share * std::max(0.0, control.time_limit() - control.seconds());
    return static_cast<Work>(std::min<double>(seconds * work_per_second, unlimited_work));
}

Solution solve_in_share_of_time(const Instance &instance, SolveOptions options, Control &control,
                                double share) {
    if (!control.has_time_limit() || share >= 1) {
        return solve(instance, options, control);
    }
    const Work allowed = work_in_time_left(control, share);
    if (options.work_limit && *options.work_limit <= allowed) {
        return solve(instance, options, control);
    }
    options.work_limit = allowed;
    Solution solution = solve(instance, options, control);
    if (solution.stop_reason == StopReason::work_limit) {
        solution.stop_reason = StopReason::time_limit;
    }
    return solution;
}

} // namespace kcf
