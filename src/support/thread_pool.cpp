#include "support/thread_pool.hpp"

#include <algorithm>
#include <chrono>

namespace kcf {
namespace {

// Waking a thread takes longer than a short job, so an idle one first keeps watch for this long.
constexpr std::chrono::microseconds watching_time{300};

// How often a sleeping thread still looks at the clock and reports progress.
constexpr std::chrono::milliseconds sleeping_time{10};

// The mutex is held for nanoseconds, and sleeping on it would cost microseconds.
void lock_eagerly(std::unique_lock<std::mutex> &lock) {
    constexpr int most_tries = 200;
    for (int tries = 0; tries < most_tries; ++tries) {
        if (lock.try_lock()) {
            return;
        }
    }
    lock.lock();
}

} // namespace

ThreadPool::~ThreadPool() {
    {
        const Lock lock(mutex_);
        closing_ = true;
        announce();
    }
    for (std::thread &thread : threads_) {
        thread.join();
    }
}

void ThreadPool::announce() {
    ++news_;
    changed_.notify_all();
}

// Returns false if it slept for a while without any.
bool ThreadPool::await_news(Lock &lock) {
    const auto has_news = [this, seen = news_.load()] { return news_.load() != seen; };
    lock.unlock();
    const auto end = std::chrono::steady_clock::now() + watching_time;
    while (!has_news() && std::chrono::steady_clock::now() < end) {
        std::this_thread::yield();
    }
    lock_eagerly(lock);
    return changed_.wait_for(lock, sleeping_time, has_news);
}

void ThreadPool::start_threads(int wanted) {
    try {
        for (; idle_threads_ < wanted && threads_.size() < most_threads_; ++idle_threads_) {
            threads_.emplace_back([this] { serve(); });
        }
    } catch (const std::exception &) {
        most_threads_ = threads_.size(); // fewer threads give the same result
    }
}

void ThreadPool::serve() {
    Lock lock(mutex_);
    while (!closing_) {
        --idle_threads_;
        const bool helped = help_after(0, lock);
        ++idle_threads_;
        if (!helped) {
            await_news(lock);
        }
    }
}

void ThreadPool::take_tasks(Job &job) {
    try {
        for (int index = job.next++; index < job.count; index = job.next++) {
            (*job.task)(index);
        }
    } catch (...) {
        job.next = job.count;
        const Lock lock(mutex_);
        job.failure = job.failure ? job.failure : std::current_exception();
    }
}

// Works on the oldest job, of those posted after `number`, that has a task left.
bool ThreadPool::help_after(std::uint64_t number, Lock &lock) {
    const auto found = std::find_if(jobs_.begin(), jobs_.end(), [&](const Job *job) {
        return job->number > number && job->next < job->count;
    });
    if (found == jobs_.end()) {
        return false;
    }
    Job &job = **found;
    ++job.helpers;
    lock.unlock();
    take_tasks(job);
    lock_eagerly(lock);
    --job.helpers;
    announce();
    return true;
}

void ThreadPool::run(int count, const std::function<void(int)> &task,
                     const std::function<void()> &while_waiting) {
    Job job{&task, count};
    Lock lock(mutex_, std::defer_lock);
    lock_eagerly(lock);
    jobs_.push_back(&job);
    job.number = news_ + 1;
    start_threads(count - 1);
    announce();
    lock.unlock();
    take_tasks(job);

    lock_eagerly(lock);
    jobs_.erase(std::find(jobs_.begin(), jobs_.end(), &job));
    // Later jobs come from this one's tasks, or from their peers; an earlier one could take long.
    while (job.helpers > 0) {
        if (!help_after(job.number, lock) && !await_news(lock)) {
            lock.unlock();
            while_waiting();
            lock.lock();
        }
    }
    if (job.failure) {
        std::rethrow_exception(job.failure);
    }
}

} // namespace kcf
