#include "solve/windows.hpp"

#include "heuristic/buckets.hpp"
#include "model/cost_rows.hpp"
#include "model/score.hpp"
#include "model/sub_instances.hpp"

#include <cmath>

namespace kcf {
namespace {

constexpr int narrowest_window = 16;
constexpr int widest_window = 2048;

// The width is chosen so that the budget lasts for about this many passes.
constexpr double wanted_passes = 4;
constexpr double work_per_pair = 4;

// A window ends with a bucket, so it can be longer than the width. Past this, it is left alone.
constexpr int longest_in_widths = 2;

int window_width(const Instance &instance, double memory_limit, const Budget &budget) {
    const Control &control = budget.control();
    const double work =
        std::min(static_cast<double>(budget.left()), control.time_limit() * work_per_second);
    const double by_work = work / (wanted_passes * work_per_pair * instance.item_count);
    constexpr double bytes_per_pair = 64.0 * longest_in_widths * longest_in_widths;
    const double by_memory = std::sqrt(memory_limit / bytes_per_pair);
    return static_cast<int>(
        std::clamp<double>(std::min(by_work, by_memory), narrowest_window, widest_window));
}

std::vector<std::vector<Item>> cut_windows(const BucketOrder &order, int width, int first_width) {
    std::vector<std::vector<Item>> windows(1);
    for (const Item item : items_in_order(order)) {
        const std::vector<Item> &window = windows.back();
        if (count_of(window) >= (windows.size() == 1 ? first_width : width) &&
            order[window.back()] != order[item]) {
            windows.emplace_back();
        }
        windows.back().push_back(item);
    }
    return windows;
}

struct Window {
    BucketOrder order;
    Cost gain = 0;
    Cost lower_bound = 0;
};

void improve(const Instance &inner, Window &window, Budget &budget) {
    const CostRows rows(inner, Ties::when_allowed, budget.vector_path());
    std::optional<CostTable> table = rows.table(all_items(inner.item_count), budget);
    if (!table) {
        return;
    }
    const Cost before = regret(*table, window.order, budget);
    if (table->has_strict_median()) {
        table->drop_ties();
    }
    window.lower_bound = score(inner, window.order, budget.control()) - before;
    budget.spend(30 * static_cast<Work>(inner.rankings.entry_count()));
    LocalSearch search(*table, budget);
    Candidate found = polish(*table, search, window.order, budget, 0);
    if (found.regret < before) {
        window.gain = before - found.regret;
        window.order = std::move(found.order);
    }
}

} // namespace

Refined refine_in_windows(const Instance &instance, BucketOrder start, double memory_limit,
                          Budget &budget) {
    Refined refined{std::move(start), 0};
    const int width = window_width(instance, memory_limit, budget);
    constexpr double golden_ratio = 0.618; // spreads the cuts of successive passes evenly
    constexpr int idle_passes_to_stop = 2;
    for (int pass = 0, idle = 0; idle < idle_passes_to_stop && !budget.exhausted(); ++pass) {
        const auto first_width = static_cast<int>(width * (1 - std::fmod(pass * golden_ratio, 1)));
        const std::vector<std::vector<Item>> groups =
            cut_windows(refined.order, width, std::max(1, first_width));
        const std::vector<Instance> inner = sub_instances(instance, groups, budget);
        if (budget.control().interrupted()) {
            break;
        }
        std::vector<Window> windows(groups.size());
        share_work(budget, count_of(groups), [&](int index, Budget &own) {
            windows[index].order = projected(refined.order, groups[index]);
            if (count_of(groups[index]) <= longest_in_widths * width && !own.exhausted()) {
                improve(inner[index], windows[index], own);
            }
        });
        Bucket first = 0;
        Cost gain = 0;
        Cost lower_bound = 0;
        for (int index = 0; index < count_of(groups); ++index) {
            const Window &window = windows[index];
            for (int at = 0; at < count_of(window.order); ++at) {
                refined.order[groups[index][at]] = first + window.order[at];
            }
            first += bucket_count(window.order);
            gain += window.gain;
            lower_bound += window.lower_bound;
        }
        refined.lower_bound = std::max(refined.lower_bound, lower_bound);
        idle = gain > 0 ? 0 : idle + 1;
    }
    return refined;
}

} // namespace kcf
