#include "heuristic/bioconsert.hpp"

#include "heuristic/buckets.hpp"
#include "support/tuning.hpp"

namespace kcf {

using namespace tuning::bioconsert;

Work bioconsert_work(const Instance &instance) {
    const double items = instance.item_count;
    const double work = (instance.rankings.size() + 1.0) * (2000 + 5 * items * items);
    return static_cast<Work>(std::min<double>(work, unlimited_work));
}

Candidate bioconsert(const Instance &instance, Span<Item> items, const CostTable &table,
                     Budget &budget) {
    const int starts = instance.rankings.size() + 1;
    constexpr Work most_tasks = 64;
    const auto tasks = static_cast<int>(
        std::min({most_tasks, Work{starts}, 1 + bioconsert_work(instance) / work_per_task}));
    std::vector<Candidate> best(tasks);
    share_work(budget, tasks, [&](int task, Budget &own) {
        LocalSearch search(table, own);
        for (int start = task; start < starts && (start == 0 || !own.exhausted()); start += tasks) {
            if (start > 0 && instance.weights[start - 1] == 0) {
                continue;
            }
            const RankingView ranking = start == 0 ? RankingView{} : instance.rankings[start - 1];
            const BucketOrder whole = with_missing_last(ranking, instance.item_count);
            Candidate found = search.descend(
                table.size() < instance.item_count ? projected(whole, items) : whole, own, 1);
            if (found.regret < best[task].regret) {
                best[task] = std::move(found);
            }
        }
    });
    LocalSearch search(table, budget);
    return polish(table, search, std::min_element(best.begin(), best.end(), has_less_regret)->order,
                  budget, 1);
}

} // namespace kcf
