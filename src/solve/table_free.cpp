#include "solve/table_free.hpp"

#include "heuristic/buckets.hpp"
#include "model/cost_rows.hpp"
#include "model/score.hpp"
#include "model/sub_instances.hpp"
#include "solve/windows.hpp"
#include "support/tuning.hpp"

#include <cmath>

namespace kcf {
namespace {

using namespace tuning::table_free;

int window_width(const Instance &instance, double memory_limit, const Budget &budget) {
    const Control &control = budget.control();
    const double work =
        std::min(static_cast<double>(budget.left()), control.time_limit() * work_per_second);
    const double by_work = work / (wanted_passes * work_per_pair * instance.item_count);
    constexpr double bytes_per_pair =
        64.0 * Windows::longest_in_widths * Windows::longest_in_widths;
    const double by_memory = std::sqrt(memory_limit / bytes_per_pair);
    return static_cast<int>(
        std::clamp<double>(std::min(by_work, by_memory), narrowest_window, widest_window));
}

struct Totals {
    bool wants_bound;
    std::atomic<Cost> gain{0};
    std::atomic<Cost> lower_bound{0};
};

BucketOrder improve(const Instance &inner, BucketOrder order, Totals &totals, Budget &budget) {
    const CostRows rows(inner, Ties::when_allowed, budget.vector_path());
    std::optional<CostTable> table = rows.table(all_items(inner.item_count), budget);
    if (!table) {
        return order;
    }
    const Cost before = regret(*table, order, budget);
    if (table->has_strict_median()) {
        table->drop_ties();
    }
    const auto entries = static_cast<Work>(inner.rankings.entry_count());
    budget.spend(10 * entries + static_cast<Work>(order.size() * order.size()));
    if (totals.wants_bound) {
        totals.lower_bound += score(inner, order, budget.control()) - before;
        budget.spend(20 * entries);
    }
    LocalSearch search(*table, budget);
    Candidate found = polish(*table, search, order, budget, 0);
    if (found.regret >= before) {
        return order;
    }
    totals.gain += before - found.regret;
    return std::move(found.order);
}

} // namespace

Refined refine_in_windows(const Instance &instance, BucketOrder start, double memory_limit,
                          bool wants_bound, Budget &budget) {
    Refined refined{std::move(start), 0};
    const int width = window_width(instance, memory_limit, budget);
    constexpr int idle_passes_to_stop = 2;
    for (int pass = 0, idle = 0; idle < idle_passes_to_stop && !budget.exhausted(); ++pass) {
        const Windows windows(refined.order, width, pass);
        const std::vector<Instance> inner = sub_instances(instance, windows.items(), budget);
        Totals totals{pass == 0 && wants_bound};
        refined.order = windows.improved(budget, [&](int index, BucketOrder order, Budget &own) {
            return improve(inner[index], std::move(order), totals, own);
        });
        refined.lower_bound = std::max<Cost>(refined.lower_bound, totals.lower_bound);
        idle = totals.gain > 0 ? 0 : idle + 1;
    }
    return refined;
}

} // namespace kcf
