// Parallel tasks of which only so many may run at once, because each takes memory.
#pragma once

#include "model/instance.hpp"
#include "support/control.hpp"

namespace kcf {

// Roughly what a copy of the instance takes, with the indexes that a method builds on it.
inline double copy_bytes(const Instance &instance) {
    constexpr double per_entry = 32;
    constexpr double per_ranking_or_item = 64;
    double entries = static_cast<double>(instance.rankings.entry_count());
    for (const auto &[ranking, gaps] : instance.missing_in_scope) {
        entries += count_of(gaps) + instance.rankings[ranking].size();
    }
    return per_entry * entries +
           per_ranking_or_item * (instance.rankings.size() + instance.item_count);
}

// Runs task(0) .. task(count - 1), at most `lanes` at a time.
template <class Task>
void in_lanes(Control &control, int lanes, int count, const Task &task) {
    std::atomic<int> next{0};
    control.parallel_for(std::min(lanes, count), [&](int /*lane*/) {
        for (int index = next++; index < count; index = next++) {
            task(index);
        }
    });
}

} // namespace kcf
