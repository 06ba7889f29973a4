#include "heuristic/medrank.hpp"

#include <limits>

namespace kcf {
namespace {

constexpr Work work_per_entry = 6;
constexpr Work sorting_work_per_item = 100;
constexpr int unplaced = std::numeric_limits<int>::max();

struct Tally {
    Cost electorate = 0; // the weight of the rankings that have a say on the item
    Cost shown = 0;
    int step = unplaced;
};

struct Cursor {
    int ranking;
    int next;
};

void count_electorates(const Instance &instance, std::vector<Tally> &tallies, Budget &budget) {
    const bool missing_have_a_say = !instance.penalties.missing_is_unknown();
    Cost everyone = 0;
    const auto count = [&](Span<Item> items, Cost weight) {
        for (const Item item : items) {
            tallies[item].electorate += weight;
        }
        budget.spend(work_per_entry * count_of(items));
    };
    for (int index = 0; index < instance.rankings.size() && budget.spend(1); ++index) {
        const std::vector<Item> *gaps = instance.scope_gaps(index);
        if (missing_have_a_say && gaps == nullptr) {
            everyone += instance.weights[index];
            continue;
        }
        count(instance.rankings[index].items, instance.weights[index]);
        if (missing_have_a_say) {
            count(*gaps, instance.weights[index]);
        }
    }
    for (Tally &tally : tallies) {
        tally.electorate += everyone;
    }
}

// A correctly rounded quotient equals the share exactly when the fractions are equal, as 3/10 and
// 0.3 are; a product would not.
bool has_quorum(const Tally &tally, double share) {
    return tally.shown == tally.electorate ||
           static_cast<double>(tally.shown) / static_cast<double>(tally.electorate) > share;
}

void read_in_step(const Instance &instance, double share, std::vector<Tally> &tallies,
                  Budget &budget) {
    std::vector<Cursor> open;
    for (int index = 0; index < instance.rankings.size(); ++index) {
        if (instance.weights[index] > 0 && instance.rankings[index].size() > 0) {
            open.push_back({index, 0});
        }
    }
    for (int step = 0; !open.empty(); ++step) {
        std::size_t still_open = 0;
        for (Cursor cursor : open) {
            if (!budget.spend(work_per_entry)) {
                return;
            }
            const RankingView ranking = instance.rankings[cursor.ranking];
            const bool bucket_starts = cursor.next == step;
            while (bucket_starts && cursor.next < ranking.size() &&
                   ranking.buckets[cursor.next] == ranking.buckets[step]) {
                Tally &tally = tallies[ranking.items[cursor.next++]];
                tally.shown += instance.weights[cursor.ranking];
                if (tally.step == unplaced && has_quorum(tally, share)) {
                    tally.step = step;
                }
            }
            if (cursor.next < ranking.size()) {
                open[still_open++] = cursor;
            }
        }
        open.resize(still_open);
    }
}

} // namespace

BucketOrder medrank(const Instance &instance, double share, Budget &budget) {
    if (instance.matrix) {
        return medrank(with_matrix_as_rankings(instance), share, budget);
    }
    std::vector<Tally> tallies(instance.item_count);
    count_electorates(instance, tallies, budget);
    read_in_step(instance, share, tallies, budget);

    const Cost after_all_steps = instance.item_count + instance.total_weight();
    std::vector<Cost> keys(tallies.size());
    std::transform(tallies.begin(), tallies.end(), keys.begin(), [&](const Tally &tally) {
        return tally.step == unplaced ? after_all_steps - tally.shown : tally.step;
    });
    budget.spend(sorting_work_per_item * instance.item_count);
    const BucketOrder order = order_by_key(keys);
    return instance.penalties.strict ? without_ties(order) : order;
}

} // namespace kcf
