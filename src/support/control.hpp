// What all the work of one call shares: the clock, the cancel flag, progress and spare threads.
#pragma once

#include "support/vector_path.hpp"

#include <atomic>
#include <chrono>
#include <functional>
#include <limits>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace kcf {

// The values are those of the KCF_STOP_ constants.
enum class StopReason {
    proven = 0,
    finished = 1,
    work_limit = 2,
    time_limit = 3,
    cancelled = 4,
    memory_limit = 5,
    rounding = 6
};

struct ControlSettings {
    int threads = 1;
    VectorPath vector_path = widest_vector_path();
    double time_limit = std::numeric_limits<double>::infinity();
    const std::atomic<bool> *cancel = nullptr;

    // Takes the score, the bound and the seconds so far; returns true to cancel.
    std::function<bool(double, double, double)> progress;
    double progress_interval = 0.05; // 0 reports at every poll

    std::function<void(const std::string &)> trace;
};

class ThreadPool;

class Control {
public:
    explicit Control(ControlSettings settings = {});
    Control(const Control &) = delete;
    Control &operator=(const Control &) = delete;
    ~Control();

    // Looks at the clock and the cancel flag, and reports progress when on the calling thread.
    // Returns true once the call must stop, and from then on.
    bool poll();

    // Whether an earlier poll said to stop.
    bool interrupted() const { return reason_.load(std::memory_order_relaxed) != running; }

    // time_limit or cancelled, once interrupted.
    StopReason reason() const { return reason_.load(); }

    // For work that has no partial answer.
    void throw_if_interrupted();

    // Sets what the next progress report says.
    void publish(double score, double lower_bound);

    bool reports_progress_soon() const;

    // A line of the log, from any thread. Ask tracing() before the work of wording it. Lines
    // reach the callback on the calling thread: at once, or at its next poll or flush_trace().
    bool tracing() const { return static_cast<bool>(settings_.trace); }
    void trace(std::string line);
    void flush_trace();

    // The settings for a part of the call that has limits of its own.
    const ControlSettings &settings() const { return settings_; }

    double seconds() const;
    bool has_time_limit() const;
    double time_limit() const { return settings_.time_limit; }
    VectorPath vector_path() const { return settings_.vector_path; }

    // Runs task(0) .. task(count - 1), on spare threads too if there are any, and rethrows the
    // first failure. Tasks must not depend on each other's timing, since results may not depend on
    // the thread count. It costs a few microseconds, and 50 more for each thread that it starts.
    void parallel_for(int count, const std::function<void(int)> &task);

private:
    static constexpr StopReason running = StopReason::finished;

    ControlSettings settings_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::thread::id caller_ = std::this_thread::get_id();
    double next_report_ = 0;
    std::atomic<StopReason> reason_{running};
    std::mutex trace_mutex_;
    std::vector<std::string> trace_lines_;
    std::atomic<double> score_{std::numeric_limits<double>::quiet_NaN()};
    std::atomic<double> lower_bound_{std::numeric_limits<double>::quiet_NaN()};
    std::unique_ptr<ThreadPool> pool_; // none for one thread
};

} // namespace kcf
