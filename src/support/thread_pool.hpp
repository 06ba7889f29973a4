// The spare threads of one call. They start when first needed and end with the pool, so none
// outlives the call, and the library is safe across fork().
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace kcf {

class ThreadPool {
public:
    explicit ThreadPool(int spare_threads) : most_threads_(spare_threads) {}
    ThreadPool(const ThreadPool &) = delete;
    ThreadPool &operator=(const ThreadPool &) = delete;
    ~ThreadPool();

    // Runs task(0) .. task(count - 1) and rethrows the first failure. A task may call run() itself.
    // While this thread only waits, it calls `while_waiting` every few milliseconds.
    void run(int count, const std::function<void(int)> &task,
             const std::function<void()> &while_waiting);

private:
    struct Job {
        const std::function<void(int)> *task;
        int count;
        std::uint64_t number = 0; // in the order of posting
        std::atomic<int> next{0};
        int helpers = 0;
        std::exception_ptr failure{};
    };
    using Lock = std::unique_lock<std::mutex>;

    void start_threads(int wanted);
    void serve();
    void take_tasks(Job &job);
    bool help_after(std::uint64_t number, Lock &lock);
    void announce();
    bool await_news(Lock &lock);

    std::size_t most_threads_;
    std::vector<std::thread> threads_;
    int idle_threads_ = 0;

    std::mutex mutex_; // guards all that is not atomic, in the jobs too
    std::condition_variable changed_;
    std::atomic<std::uint64_t> news_{0}; // rises when a job is posted or a helper leaves one
    std::vector<Job *> jobs_;
    bool closing_ = false;
};

} // namespace kcf
