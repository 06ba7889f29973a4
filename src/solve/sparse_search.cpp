#include "solve/sparse_search.hpp"

#include "heuristic/sparse_annealing.hpp"
#include "heuristic/sparse_orders.hpp"
#include "solve/windows.hpp"
#include "support/tuning.hpp"

#include <cmath>

namespace kcf {
namespace {

using namespace tuning::sparse_search;

int window_width(const SparseCosts &costs, const BucketOrder &order) {
    const double size = costs.size();
    if (costs.link_count() < 4 * least_window_links) {
        return 0;
    }
    double distance = 0;
    costs.for_each_pair(
        [&](Item x, Item y, Link /*link*/) { distance += std::abs(order[x] - order[y]); });
    const double share = std::max(window_spans * 2 * distance / bucket_count(order),
                                  static_cast<double>(least_window_links)) /
                         costs.link_count();
    return static_cast<int>(std::ceil(size * std::min(0.5, share)));
}

// A width of 0 makes one window of all the items.
BucketOrder run_phase(const SparseCosts &costs, const BucketOrder &order,
                      const std::vector<double> &temperatures, int width, Random &random,
                      Budget &budget) {
    const std::vector<Item> items = items_in_order(order);
    const std::vector<int> position = strict_order(items);
    const std::uint64_t seed = random.next();
    const auto anneal = [&](Span<Item> window, const BucketOrder &inner, Budget &own) {
        Random own_random(seed, window[0]);
        Annealer annealer(costs, window, position, inner, own);
        for (const double temperature : temperatures) {
            annealer.sweep(temperature, own_random, own);
        }
        return annealer.order(own);
    };
    budget.spend(30 * static_cast<Work>(items.size()));
    if (width == 0) {
        const BucketOrder inner = anneal(items, projected(order, items), budget);
        return projected(inner, position);
    }
    const Windows windows(order, width, random.below(1 << 20));
    return windows.improved(budget, [&](int index, const BucketOrder &inner, Budget &own) {
        return anneal(windows.items()[index], inner, own);
    });
}

BucketOrder move_buckets(const SparseCosts &costs, BucketOrder order,
                         const std::vector<double> &temperatures, Random &random, Budget &budget) {
    const SparseCosts buckets = costs.contracted(order, budget);
    if (!budget.control().interrupted()) {
        const BucketOrder moved =
            run_phase(buckets, all_items(buckets.size()), temperatures, 0, random, budget);
        for (Bucket &bucket : order) {
            bucket = moved[bucket];
        }
    }
    return order;
}

} // namespace

Candidate search(const SparseCosts &costs, const Candidate &start, SearchSpan span, Random &random,
                 Budget &budget) {
    const Control &control = budget.control();
    const double start_time = control.seconds();
    const double seconds = span.end_time > 0 ? span.end_time - start_time : HUGE_VAL;
    const auto work = static_cast<double>(std::min(span.work, budget.left()));
    const double affordable =
        std::min(work, seconds * work_per_second) / Annealer::work_per_sweep(costs);
    if (affordable < 1) {
        return start;
    }
    const auto sweeps =
        static_cast<int>(std::clamp<double>(affordable / least_phases, 2, most_sweeps_per_phase));
    const Cooling cooling(costs);

    Budget own(budget.control()); // a phase is never cut short by the count
    Candidate best;
    BucketOrder order = start.order;
    std::vector<double> temperatures(sweeps);
    int width = 0;
    double progress = 0;
    double stride = sweeps / affordable; // the progress that a phase makes
    for (int phase = 0;
         progress <= 1 && best.regret > 0 && !control.interrupted() && !budget.abandoned();
         ++phase) {
        // The last phase starts past the end of the cooling.
        const double last_start = std::max(1e-9, 1 - 2 * stride);
        const bool last = progress > last_start;
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            temperatures[sweep] = cooling.at((progress + stride * sweep / sweeps) / last_start);
        }
        width = (phase & (phase - 1)) == 0 ? window_width(costs, order) : width;
        order = !costs.strict() && phase % bucket_phase_period == 1
                    ? move_buckets(costs, std::move(order), temperatures, random, own)
                    : run_phase(costs, order, temperatures, width, random, own);
        // A hot ranking is seldom the best, and a check costs a sweep.
        if (last || progress > 0.5 || phase % 4 == 0 || control.interrupted()) {
            const Candidate found{order, regret(costs, order, own)};
            best = found.regret <= best.regret ? found : best;
        }
        const double now = std::max(static_cast<double>(own.spent()) / work,
                                    (control.seconds() - start_time) / seconds);
        stride = now / (phase + 1);
        progress = last ? 2 : std::min(now, 1.0);
    }
    budget.spend(own.spent());
    return best_of_both(costs, start, best, budget);
}

} // namespace kcf
