#include "heuristic/borda.hpp"

namespace kcf {
namespace {

constexpr Work work_per_entry = 4;
constexpr Work sorting_work_per_item = 100;

// Positions are doubled, so that the middle of a bucket is an integer.
struct MeanPosition {
    Cost sum = 0;
    Cost weight = 0;

    bool operator<(const MeanPosition &other) const {
        if (weight == other.weight) {
            return sum < other.sum;
        }
        if (weight == 0 || other.weight == 0) {
            return other.weight == 0;
        }
        __extension__ using Product = __int128;
        return Product{sum} * other.weight < Product{other.sum} * weight;
    }

    void add(MeanPosition part) {
        sum += part.sum;
        weight += part.weight;
    }
};

// Adds each item's position in the ranking, less `assumed`.
void add_positions(RankingView ranking, Cost weight, MeanPosition assumed,
                   std::vector<MeanPosition> &means) {
    for (int first = 0, end = 0; first < ranking.size(); first = end) {
        while (end < ranking.size() && ranking.buckets[end] == ranking.buckets[first]) {
            ++end;
        }
        const MeanPosition part{weight * (first + end - 1) - assumed.sum, weight - assumed.weight};
        for (int at = first; at < end; ++at) {
            means[ranking.items[at]].add(part);
        }
    }
}

} // namespace

BucketOrder borda(const Instance &instance, Budget &budget) {
    const bool missing_come_last = !instance.penalties.missing_is_unknown();
    std::vector<MeanPosition> means(instance.item_count);

    // A ranking without a scope is first taken to lack every item, so that it costs its length.
    MeanPosition everyone;
    for (int index = 0; index < instance.rankings.size(); ++index) {
        const RankingView ranking = instance.rankings[index];
        const Cost weight = instance.weights[index];
        const std::vector<Item> *gaps = instance.scope_gaps(index);
        std::size_t length = ranking.items.size();
        MeanPosition assumed;
        if (missing_come_last && gaps == nullptr) {
            assumed = {weight * (ranking.size() + instance.item_count - 1), weight};
            everyone.add(assumed);
        } else if (missing_come_last) {
            for (const Item item : *gaps) {
                means[item].add({weight * (2 * ranking.size() + count_of(*gaps) - 1), weight});
            }
            length += gaps->size();
        }
        add_positions(ranking, weight, assumed, means);
        budget.spend(work_per_entry * static_cast<Work>(length + 1));
    }
    for (MeanPosition &mean : means) {
        mean.add(everyone);
    }
    for (Item item = 0; item < instance.item_count && instance.matrix; ++item) {
        const Cost losses = instance.matrix->losses(item);
        means[item].add({2 * losses, instance.matrix->wins(item) + losses});
    }

    budget.spend(sorting_work_per_item * instance.item_count);
    const BucketOrder order = order_by_key(means);
    return instance.penalties.strict ? without_ties(order) : order;
}

} // namespace kcf
