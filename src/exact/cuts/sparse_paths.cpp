#include "exact/cuts/sparse_paths.hpp"

#include "support/tuning.hpp"

#include <cmath>

namespace kcf {
namespace {

using namespace tuning::sparse_paths;

// Searches for path rows are shared among up to this many tasks.
constexpr int most_tasks = 8;
constexpr int targets_per_task = 1000;

using Length = SparseValues::Length;
constexpr Length full = SparseValues::full;

struct Limits {
    Length hop;
    Length tolerance; // the least violation worth a row
    int reach;
};

// A fine hop is so small that no path of whole values is missed for its steps.
Limits limits_for(Precision precision, int item_count) {
    const auto reach = static_cast<int>(30 + path_reach * std::sqrt(item_count));
    if (precision == Precision::coarse) {
        return {static_cast<Length>(coarse_hop * full), full / 100, reach};
    }
    return {full / std::max(10'000, 2 * item_count), full / 5000, 2 * reach};
}

// Dijkstra's method from both ends.
class PathFinder {
public:
    PathFinder(const SparseValues &values, Limits limits)
        : values_(&values), limits_(limits), labels_(values.costs().size()) {}

    // A path from x to y that is shorter than `limit`, or nothing.
    std::vector<Item> find(Item x, Item y, Length limit, Budget &budget) {
        for (const Item item : touched_) {
            labels_[item] = {};
        }
        touched_.clear();
        shortest_ = limit;
        meeting_ = -1;
        for (const int side : {0, 1}) {
            heaps_[side].clear();
            reach(side, side == 0 ? x : y, -1, 0);
        }
        Work work = 70;
        int settled = 0;
        for (; settled < limits_.reach && may_improve(); ++settled) {
            work += settle(heaps_[0].size() <= heaps_[1].size() ? 0 : 1);
        }
        cut_off = cut_off || (settled == limits_.reach && meeting_ < 0);
        budget.spend(work);
        return path();
    }

    bool cut_off = false; // some search ended before it knew

private:
    struct Label {
        std::array<Length, 2> distance{full, full};
        std::array<Item, 2> previous{};
    };
    using Entry = std::int64_t; // less the distance above the item, so that the top is the nearest

    static Length distance_of(Entry entry) { return static_cast<Length>(-entry >> 32); }

    bool may_improve() const {
        return !heaps_[0].empty() && !heaps_[1].empty() &&
               distance_of(heaps_[0].front()) + distance_of(heaps_[1].front()) + limits_.hop <
                   shortest_;
    }

    void reach(int side, Item item, Item from, Length distance) {
        Label &label = labels_[item];
        label.distance[side] = distance;
        label.previous[side] = from;
        touched_.push_back(item);
        if (distance + label.distance[1 - side] < shortest_) {
            shortest_ = distance + label.distance[1 - side];
            meeting_ = item;
        }
        heaps_[side].push_back(-((Entry{distance} << 32) + item));
        std::push_heap(heaps_[side].begin(), heaps_[side].end());
    }

    Work settle(int side) {
        std::vector<Entry> &heap = heaps_[side];
        const auto item = static_cast<Item>(-heap.front() & 0x7fffffff);
        const Length distance = distance_of(heap.front());
        std::pop_heap(heap.begin(), heap.end());
        heap.pop_back();
        Work work = 70;
        if (distance == labels_[item].distance[side]) {
            values_->costs().for_each_link(item, [&](Link link, Item other) {
                const Length onward = distance + limits_.hop + values_->length(side, link);
                work += 5;
                if (onward < std::min(shortest_, labels_[other].distance[side])) {
                    reach(side, other, item, onward);
                    work += 40;
                }
            });
        }
        return work;
    }

    std::vector<Item> path() const {
        std::vector<Item> items;
        for (Item item = meeting_; item >= 0; item = labels_[item].previous[0]) {
            items.push_back(item);
        }
        std::reverse(items.begin(), items.end());
        while (!items.empty() && labels_[items.back()].previous[1] >= 0) {
            items.push_back(labels_[items.back()].previous[1]);
        }
        return items;
    }

    const SparseValues *values_;
    Limits limits_;
    std::vector<Label> labels_;
    std::vector<Item> touched_;
    std::array<std::vector<Entry>, 2> heaps_;
    Length shortest_ = 0;
    Item meeting_ = -1;
};

} // namespace

// Without ties, every cycle has an arc that the reference does not follow.
PathSeparator::PathSeparator(const SparseValues &values)
    : Separator("paths", Turn::every_round), values_(&values) {
    const SparseCosts &costs = values.costs();
    const BucketOrder &reference = values.reference();
    for (const Item x : items_in_order(reference)) {
        costs.for_each_link(x, [&](Link link, Item y) {
            const PairRegret regret = costs.regret(link);
            if (costs.strict() ? regret.after > 0 && reference[x] > reference[y]
                               : regret.before < regret.tied) {
                targets_.push_back({x, y, link});
            }
        });
    }
}

void PathSeparator::forget() {
    for (Target &target : targets_) {
        target.failures = target.next_round = 0;
    }
    round_ = 0;
}

bool PathSeparator::search(Precision precision, int effort, std::vector<Path> &paths,
                           Budget &budget) {
    const int size = values_->costs().size();
    const int tasks = std::min(most_tasks, 1 + count_of(targets_) / targets_per_task);
    Limits limits = limits_for(precision, size);
    limits.reach *= effort;
    std::vector<std::vector<Path>> found(tasks);
    std::atomic<bool> cut_off{false};
    share_work(budget, tasks, [&](int task, Budget &own) {
        PathFinder finder(*values_, limits);
        own.spend(size);
        for (int at = task; at < count_of(targets_) && !own.exhausted(); at += tasks) {
            Target &target = targets_[at];
            const Length limit = values_->before(target.link) - limits.tolerance;
            if (limit <= 2 * limits.hop || (effort == 1 && target.next_round > round_)) {
                continue;
            }
            Path path = finder.find(target.x, target.y, limit, own);
            target.failures = path.empty() ? target.failures + 1 : target.failures / 2;
            target.next_round = round_ + std::min(longest_path_rest, target.failures);
            if (!path.empty()) {
                found[task].push_back(std::move(path));
            }
        }
        if (finder.cut_off) {
            cut_off = true;
        }
    });
    for (std::vector<Path> &some : found) {
        std::move(some.begin(), some.end(), std::back_inserter(paths));
    }
    return effort > 1 && !cut_off;
}

FoundRows PathSeparator::find(const Relaxation & /*relaxation*/, Precision precision,
                              Random & /*random*/, Budget &budget) {
    ++round_;
    std::vector<Path> paths;
    for (int effort = 1; paths.empty() && !budget.exhausted(); effort *= 4) {
        if (search(precision, effort, paths, budget) || precision == Precision::coarse) {
            break;
        }
    }
    FoundRows found;
    for (Path &path : paths) {
        budget.spend(80 * static_cast<Work>(path.size()));
        found.others.push_back(kernel::Row::path(std::move(path)));
    }
    return found;
}

} // namespace kcf
