#include "heuristic/buckets.hpp"

#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::buckets;

BucketOrder move_buckets(const CostTable &table, const BucketOrder &order, Budget &budget) {
    const int buckets = bucket_count(order);
    if (buckets == table.size() || buckets > most_buckets_to_move) {
        return order;
    }
    const std::optional<CostTable> merged = table.contracted(order, budget);
    if (!merged) {
        return order;
    }
    const BucketOrder moved =
        LocalSearch(*merged, budget).descend(all_items(buckets), budget).order;
    BucketOrder result(order.size());
    std::transform(order.begin(), order.end(), result.begin(),
                   [&](Bucket bucket) { return moved[bucket]; });
    return result;
}

// How much more `other` costs than `one` on the pairs within a stretch of `one`.
template <class Cell>
Cost extra_cost(const CostTable &table, Span<Item> stretch, const BucketOrder &one,
                const BucketOrder &other) {
    Cost extra = 0;
    for (int at = 0; at < count_of(stretch); ++at) {
        const Item x = stretch[at];
        const Cell *leads = table.lead_row<Cell>(x);
        const Cell *ties = table.strict() ? leads : table.tie_row<Cell>(x);
        for (int later = at + 1; later < count_of(stretch); ++later) {
            const Item y = stretch[later];
            extra += (other[y] < other[x] ? leads[y] : Cost{0}) +
                     (other[y] == other[x] ? ties[y] : Cost{0}) -
                     (one[y] == one[x] ? ties[y] : Cost{0});
        }
    }
    return extra;
}

} // namespace

BucketOrder best_buckets(const CostTable &table, const std::vector<Item> &items, Budget &budget) {
    const int size = count_of(items);
    if (table.strict()) {
        return table.requirements().repaired(strict_order(items));
    }
    // ending[first]: the least cost of the items so far, if their last bucket starts at `first`.
    std::vector<Cost> ending(size);
    std::vector<int> bucket_start(size);
    Cost least = 0;
    table.visit([&](auto cell) {
        for (int last = 0; last < size; ++last) {
            const auto *leads = table.lead_row<decltype(cell)>(items[last]);
            const auto *ties = table.tie_row<decltype(cell)>(items[last]);
            ending[last] = least;
            bucket_start[last] = last;
            Cost joining = 0;
            for (int first = budget.spend(last + 4 * table.row_delay()) ? last - 1 : -1; first >= 0;
                 --first) {
                joining += static_cast<Cost>(ties[items[first]]) - leads[items[first]];
                ending[first] += joining;
                bucket_start[last] = ending[first] < least ? first : bucket_start[last];
                least = std::min(least, ending[first]);
            }
        }
    });
    std::vector<int> keys(size);
    for (int last = size - 1; last >= 0; last = bucket_start[last] - 1) {
        for (int at = bucket_start[last]; at <= last; ++at) {
            keys[items[at]] = last;
        }
    }
    return table.requirements().repaired(order_by_key(keys));
}

Candidate polish(const CostTable &table, LocalSearch &search, const BucketOrder &start,
                 Budget &budget, int drifts) {
    Candidate best = search.descend(start, budget, drifts);
    while (!table.strict() && !budget.exhausted()) {
        const BucketOrder split = best_buckets(table, items_in_order(best.order), budget);
        const BucketOrder moved = move_buckets(table, split, budget);
        if (moved == best.order || regret(table, moved, budget) >= best.regret) {
            break;
        }
        best = search.descend(moved, budget, drifts);
    }
    return best;
}

Candidate best_of_both(const CostTable &table, const Candidate &one, const Candidate &other,
                       Budget &budget) {
    const int size = table.size();
    const std::vector<Item> items = items_in_order(one.order);
    const std::vector<Item> other_items = items_in_order(other.order);
    const BucketOrder other_position = strict_order(other_items);
    Candidate best{BucketOrder(size), one.regret};
    Bucket next_bucket = 0;
    int reach = 0;
    for (int first = 0, last = 0; last < size; ++last) {
        reach = std::max(reach, other_position[items[last]]);
        const bool both_close =
            last + 1 == size ||
            (one.order[items[last]] != one.order[items[last + 1]] &&
             other.order[other_items[last]] != other.order[other_items[last + 1]]);
        if (reach > last || !both_close) {
            continue;
        }
        const Span<Item> stretch(&items[first], last + 1 - first);
        Cost extra = other.regret - one.regret;
        if (count_of(stretch) < size) {
            extra = table.visit([&](auto cell) {
                return extra_cost<decltype(cell)>(table, stretch, one.order, other.order);
            });
            budget.spend(static_cast<Work>(stretch.size() * stretch.size()));
        }
        const BucketOrder &source = extra <= 0 ? other.order : one.order;
        const std::vector<Item> &source_items = extra <= 0 ? other_items : items;
        const Bucket offset = next_bucket - source[source_items[first]];
        for (const Item item : stretch) {
            best.order[item] = source[item] + offset;
        }
        next_bucket = source[source_items[last]] + offset + 1;
        best.regret += std::min<Cost>(extra, 0);
        first = last + 1;
    }
    return best;
}

} // namespace kcf
