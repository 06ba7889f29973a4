#include "support/control.hpp"

#include "support/error.hpp"
#include "support/thread_pool.hpp"

#include <algorithm>
#include <cmath>

namespace kcf {

Control::Control(ControlSettings settings)
    : settings_(std::move(settings)),
      pool_(settings_.threads > 1 ? std::make_unique<ThreadPool>(settings_.threads - 1) : nullptr) {
}

Control::~Control() = default;

double Control::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

bool Control::has_time_limit() const {
    return std::isfinite(settings_.time_limit);
}

void Control::trace(std::string line) {
    if (tracing()) {
        const std::lock_guard<std::mutex> lock(trace_mutex_);
        trace_lines_.push_back(std::move(line));
    }
    flush_trace();
}

void Control::flush_trace() {
    if (!tracing() || std::this_thread::get_id() != caller_) {
        return;
    }
    std::vector<std::string> lines;
    {
        const std::lock_guard<std::mutex> lock(trace_mutex_);
        lines.swap(trace_lines_);
    }
    std::for_each(lines.begin(), lines.end(), settings_.trace);
}

bool Control::poll() {
    flush_trace();
    if (interrupted()) {
        return true;
    }
    const double now = seconds();
    bool cancelled = false;
    if (settings_.progress && std::this_thread::get_id() == caller_ && now >= next_report_) {
        next_report_ = now + settings_.progress_interval;
        cancelled = settings_.progress(score_, lower_bound_, now);
    }
    if (cancelled || (settings_.cancel != nullptr && settings_.cancel->load())) {
        reason_ = StopReason::cancelled;
    } else if (now >= settings_.time_limit) {
        reason_ = StopReason::time_limit;
    }
    return interrupted();
}

void Control::throw_if_interrupted() {
    if (poll()) {
        throw Error(Fault::stopped, reason() == StopReason::cancelled
                                        ? "cancelled before there was an answer"
                                        : "`time_limit` ran out before there was an answer");
    }
}

void Control::publish(double score, double lower_bound) {
    score_ = score;
    lower_bound_ = lower_bound;
}

bool Control::reports_progress_soon() const {
    return settings_.progress && seconds() >= settings_.progress_interval / 2;
}

void Control::parallel_for(int count, const std::function<void(int)> &task) {
    if (pool_ && count > 1) {
        pool_->run(count, task, [this] { poll(); });
        return;
    }
    for (int index = 0; index < count; ++index) {
        task(index);
    }
}

} // namespace kcf
