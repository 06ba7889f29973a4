#include "analysis/smith_set.hpp"

#include "heuristic/mentions.hpp"

namespace kcf {

std::vector<Item> smith_set(const Instance &instance, Control &control) {
    constexpr Work work_per_mention = 5;
    Budget budget(control);
    const std::optional<Mentions> mentions = Mentions::index(instance, budget);
    control.throw_if_interrupted();
    PivotCounts pivot(instance, *mentions);
    const Cost total = instance.total_weight();
    // Each rounded weight is off by less than a unit.
    const Cost doubt = instance.weight_unit.rounded ? count_of(instance.input_weights) + 2 : 0;
    const auto has_majority = [&](Item item, Stance ahead, Stance alone) {
        if (!budget.spend(work_per_mention * (1 + count_of((*mentions)[item])))) {
            control.throw_if_interrupted();
        }
        const PerStance<Cost> counts = pivot.counts(item);
        if (instance.pairwise) {
            return 2 * counts[ahead] > counts[x_first] + counts[y_first] + doubt;
        }
        const Cost in_matrix = instance.matrix ? instance.matrix->weight(item, pivot.item()) +
                                                     instance.matrix->weight(pivot.item(), item)
                                               : 0;
        return 2 * (counts[ahead] + counts[alone]) > total + in_matrix + doubt;
    };

    // A member beats every outsider, and no outsider beats a member: the last winner is one.
    Item champion = 0;
    pivot.set_pivot(champion);
    for (Item item = 1; item < instance.item_count; ++item) {
        if (has_majority(item, x_first, only_x)) {
            champion = item;
            pivot.set_pivot(champion);
        }
    }

    // So is any item that a member does not beat. Members collect at the front.
    std::vector<Item> items = all_items(instance.item_count);
    std::swap(items[0], items[champion]);
    auto outsiders = items.begin() + 1;
    // The newest members tend to rank lowest, so they bring in the others soonest.
    for (std::vector<Item> untried{champion}; !untried.empty() && outsiders != items.end();) {
        pivot.set_pivot(untried.back());
        untried.pop_back();
        const auto joined = outsiders;
        outsiders = std::partition(outsiders, items.end(),
                                   [&](Item item) { return !has_majority(item, y_first, only_y); });
        untried.insert(untried.end(), joined, outsiders);
    }
    items.erase(outsiders, items.end());
    std::sort(items.begin(), items.end());
    return items;
}

} // namespace kcf
