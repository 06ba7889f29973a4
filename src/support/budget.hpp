// One task's allowance of counted work. Counting work instead of time makes a limited search give
// the same answer on every run. A unit is about a nanosecond on a current server core.
#pragma once

#include "support/control.hpp"

#include <algorithm>
#include <cstdint>

namespace kcf {

using Work = std::int64_t;

constexpr Work work_per_second = 1'000'000'000;
constexpr Work unlimited_work = Work{1} << 61U;

class Budget {
public:
    explicit Budget(Control &control, Work limit = unlimited_work)
        : control_(&control), limit_(limit) {}

    // Counts work done, and says whether there may be more.
    bool spend(Work work) {
        spent_ += work;
        if (spent_ >= next_poll_) {
            next_poll_ = spent_ + poll_interval;
            control_->poll();
        }
        return !exhausted();
    }

    bool exhausted() const { return spent_ >= limit_ || control_->interrupted() || abandoned(); }
    Work spent() const { return spent_; }
    Work left() const { return std::max<Work>(0, limit_ - spent_); }
    Control &control() const { return *control_; }
    VectorPath vector_path() const { return control_->vector_path(); }

    // A separate budget of at most `limit`, for a subtask. Spend its spent() here afterwards.
    Budget slice(Work limit) const {
        Budget part(*control_, std::min(limit, left()));
        part.abandoned_ = abandoned_;
        return part;
    }

    // Ends this budget and its later slices once the flag is set. When that happens depends on the
    // threads, so whoever sets it must drop the task's result and not count its work.
    void abandon_when(const std::atomic<bool> &flag) { abandoned_ = &flag; }
    bool abandoned() const { return abandoned_ != nullptr && *abandoned_; }

    // Why an exhausted budget is so.
    StopReason reason() const {
        return control_->interrupted() ? control_->reason() : StopReason::work_limit;
    }

private:
    // Rare enough that reading the clock costs nothing, and far below the promised 0.1 s.
    static constexpr Work poll_interval = 100'000;

    Control *control_;
    const std::atomic<bool> *abandoned_ = nullptr;
    Work limit_;
    Work spent_ = 0;
    Work next_poll_ = poll_interval;
};

// Calls visit(0) .. visit(count - 1), each at a cost of `work`. The work limit does not stop it;
// returns false if an interruption did.
template <class Visitor>
bool for_each_counted(int count, Work work, Budget &budget, const Visitor &visit) {
    constexpr int batch = 8192;
    for (int first = 0; first < count; first += batch) {
        if (budget.control().interrupted()) {
            return false;
        }
        const int end = std::min(count, first + batch);
        for (int index = first; index < end; ++index) {
            visit(index);
        }
        budget.spend(work * (end - first));
    }
    return true;
}

// Calls visit(first, end) on stretches that cover 0 .. count - 1, on spare threads too if the work
// is long enough for that. Each index costs `work`. An interruption skips some stretches.
template <class Visitor>
void for_stretches(int count, double work, Budget &budget, const Visitor &visit) {
    constexpr double work_per_stretch = 20'000;
    constexpr int most_stretches = 16;
    const auto stretches =
        static_cast<int>(std::min<double>(most_stretches, work * count / work_per_stretch));
    if (stretches < 2) {
        visit(0, count);
    } else {
        const auto start = [&](Work index) { return static_cast<int>(count * index / stretches); };
        budget.control().parallel_for(stretches, [&](int index) {
            if (!budget.control().poll()) {
                visit(start(index), start(index + 1));
            }
        });
    }
    budget.spend(static_cast<Work>(work * count));
}

// Runs task(index, its own budget) in parallel. Each task may use an equal share of what is left.
template <class Task>
void share_work(Budget &budget, int count, const Task &task) {
    const Work share = budget.left() / std::max(1, count);
    std::atomic<Work> spent{0};
    budget.control().parallel_for(count, [&](int index) {
        Budget own = budget.slice(share);
        task(index, own);
        spent += own.spent();
    });
    budget.spend(std::max<Work>(1, spent));
}

} // namespace kcf
