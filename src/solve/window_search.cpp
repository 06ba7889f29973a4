#include "solve/window_search.hpp"

#include "heuristic/buckets.hpp"
#include "heuristic/dense_annealing.hpp"
#include "solve/subset_proof.hpp"
#include "solve/windows.hpp"
#include "support/tuning.hpp"

#include <cmath>

namespace kcf {
namespace {

using namespace tuning::window_search;

int affordable_width(const CostTable &table, double work) {
    int width = table.size();
    while (width > most_subset_items(table.strict()) &&
           least_children * work_per_child(width, table.strict()) * table.size() / width > work) {
        width = width * 3 / 4;
    }
    return width;
}

BucketOrder search_windows(const CostTable &table, const BucketOrder &order, int width, int pass,
                           Random &random, Budget &budget) {
    const Windows windows(order, width, pass);
    const std::uint64_t seed = random.next();
    return windows.improved(budget, [&](int index, BucketOrder inner, Budget &own) {
        const std::optional<CostTable> small = table.restricted(windows.items()[index], own);
        if (!small) {
            return inner;
        }
        if (fits_subsets(*small)) {
            return solve_by_subsets(*small, own).order;
        }
        Random own_random(seed, index);
        const Cost before = regret(*small, inner, own);
        return search(*small, {std::move(inner), before}, {own.left(), 0}, own_random, own).order;
    });
}

double seconds_in(SearchSpan span, const Budget &budget) {
    return span.end_time > 0 ? std::max(0.0, span.end_time - budget.control().seconds()) : HUGE_VAL;
}

double work_in(SearchSpan span, const Budget &budget) {
    return std::min(static_cast<double>(span.work), seconds_in(span, budget) * work_per_second);
}

// Never worse than `start`.
Candidate anneal_if_worthwhile(const CostTable &table, Candidate start, SearchSpan span,
                               Random &random, Budget &budget) {
    const double work = work_in(span, budget);
    const double sweeps =
        std::min<double>(most_sweeps, annealing_share * work / work_per_sweep(table));
    if (table.size() < least_annealed_items || sweeps < least_sweeps ||
        ample_children * work_per_child(table.size(), table.strict()) <= work) {
        return start;
    }
    const std::vector<Item> sequence =
        annealed(table, items_in_order(start.order), static_cast<int>(sweeps),
                 annealing_share * seconds_in(span, budget), random, budget);
    if (budget.exhausted()) {
        return start;
    }
    LocalSearch local(table, budget);
    return best_of_both(table, start,
                        polish(table, local, best_buckets(table, sequence, budget), budget, 1),
                        budget);
}

} // namespace

Candidate search_any_size(const CostTable &table, Candidate start, SearchSpan span, Random &random,
                          Budget &budget) {
    const Work spent = budget.spent();
    start = anneal_if_worthwhile(table, std::move(start), span, random, budget);
    span.work = std::max<Work>(1, span.work - (budget.spent() - spent));
    const double work = work_in(span, budget);
    if (least_children * work_per_child(table.size(), table.strict()) <= work) {
        return search(table, start, span, random, budget);
    }
    const double pass_work = work / (passes + 1);
    const int width = affordable_width(table, pass_work);
    LocalSearch local(table, budget);
    const Work end_work = budget.spent() + span.work - static_cast<Work>(pass_work);
    const auto has_room = [&] {
        return !budget.exhausted() && budget.spent() <= end_work &&
               (span.end_time <= 0 || budget.control().seconds() < span.end_time);
    };
    for (int pass = random.below(1000), idle = 0; idle < most_idle_passes && has_room(); ++pass) {
        const Cost before = start.regret;
        Budget own = budget.slice(static_cast<Work>(pass_work));
        const BucketOrder order = search_windows(table, start.order, width, pass, random, own);
        budget.spend(own.spent());
        start = polish(table, local, order, budget, 1);
        idle = start.regret < before ? 0 : idle + 1;
    }
    return start;
}

} // namespace kcf
