#include "medians/window_walk.hpp"

#include "medians/walk.hpp"
#include "model/cost_rows.hpp"
#include "model/sub_instances.hpp"
#include "solve/windows.hpp"
#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::window_walk;

void walk_pass(const Instance &instance, Findings &findings, const std::vector<bool> &is_wanted,
               const Windows &windows, int width, Budget &budget) {
    std::vector<std::vector<Item>> groups;
    std::vector<Item> others;
    for (const std::vector<Item> &items : windows.items()) {
        const int rank = findings.rank[items.front()];
        if (items.size() > 1 && count_of(items) <= Windows::longest_in_widths * width &&
            (rank < most_walked_items || std::abs(rank - findings.top) < 4 * width) &&
            std::any_of(items.begin(), items.end(), [&](Item item) { return is_wanted[item]; })) {
            groups.push_back(items);
        } else {
            others.insert(others.end(), items.begin(), items.end());
        }
    }
    const int count = count_of(groups);
    groups.push_back(std::move(others));
    const std::vector<Instance> inner = sub_instances(instance, groups, budget);
    for (int index = 0; index < count && !budget.exhausted(); ++index) {
        const CostRows rows(inner[index], Ties::when_allowed, budget.vector_path());
        if (const std::optional<CostTable> table = rows.table(all_items(rows.size()), budget)) {
            Stretch stretch(findings, std::move(groups[index]));
            Walk(*table, stretch).explore(budget);
        }
    }
}

} // namespace

void walk_windows(const Instance &instance, Findings &findings, const std::vector<bool> &is_wanted,
                  Work solve_work, Budget &budget) {
    const Work affordable =
        solve_work / solve_work_per_pair / std::min(instance.item_count, most_walked_items);
    const auto width = static_cast<int>(std::clamp<Work>(affordable, narrowest_walk, widest_walk));
    for (int pass = 0; pass < 2 && !budget.exhausted(); ++pass) {
        const BucketOrder order = order_by_key(findings.rank);
        walk_pass(instance, findings, is_wanted, Windows(order, width, pass), width, budget);
    }
}

} // namespace kcf
