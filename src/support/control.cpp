#include "support/control.hpp"

#include "support/error.hpp"

#include <algorithm>
#include <cmath>
#include <condition_variable>
#include <mutex>
#include <vector>

namespace kcf {
namespace {

// How often a thread that waits for others still looks at the clock and reports progress.
constexpr std::chrono::milliseconds waiting_poll{10};

} // namespace

Control::Control(ControlSettings settings)
    : settings_(std::move(settings)), spare_threads_(settings_.threads - 1) {}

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

int Control::borrow_threads(int wanted) {
    int spare = spare_threads_.load();
    int taken = 0;
    do {
        taken = std::max(0, std::min(wanted, spare));
    } while (!spare_threads_.compare_exchange_weak(spare, spare - taken));
    return taken;
}

void Control::parallel_for(int count, const std::function<void(int)> &task) {
    const int borrowed = borrow_threads(count - 1);
    if (borrowed == 0) {
        for (int index = 0; index < count; ++index) {
            task(index);
        }
        return;
    }

    std::atomic<int> next{0};
    std::mutex mutex;
    std::condition_variable changed;
    std::exception_ptr failure;
    std::size_t finished = 0;
    const auto run_tasks = [&] {
        try {
            for (int index = next++; index < count; index = next++) {
                task(index);
            }
        } catch (...) {
            next = count;
            const std::lock_guard<std::mutex> lock(mutex);
            failure = failure ? failure : std::current_exception();
        }
    };
    const auto help = [&] {
        run_tasks();
        ++spare_threads_; // a task that is still running may now split its own work
        const std::lock_guard<std::mutex> lock(mutex);
        ++finished;
        changed.notify_one();
    };

    std::vector<std::thread> helpers;
    try {
        helpers.reserve(borrowed);
        while (static_cast<int>(helpers.size()) < borrowed) {
            helpers.emplace_back(help);
        }
    } catch (const std::exception &) {
        // Fewer threads give the same result.
        spare_threads_ += borrowed - static_cast<int>(helpers.size());
    }
    run_tasks();

    ++spare_threads_; // this thread's core is idle while it waits
    std::unique_lock<std::mutex> lock(mutex);
    while (!changed.wait_for(lock, waiting_poll, [&] { return finished == helpers.size(); })) {
        lock.unlock();
        poll();
        lock.lock();
    }
    lock.unlock();
    for (std::thread &helper : helpers) {
        helper.join();
    }
    --spare_threads_;
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace kcf
