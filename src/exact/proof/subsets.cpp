#include "exact/proof/subsets.hpp"

#include <array>

namespace kcf {
namespace {

using Set = unsigned;

Item lowest(Set set) {
    return __builtin_ctz(set);
}

// More than any allowed ranking of so few items costs, and little enough to add up.
constexpr Cost barred = Cost{1} << 55U;

PairRegret allowed_regret(const CostTable &table, Item x, Item y) {
    const Forced forced = table.requirements().between(x, y);
    const auto unless = [&](Forced choice) { return forced == choice ? 0 : barred; };
    return forced == Forced::no
               ? table.regret(x, y)
               : PairRegret{unless(Forced::before), unless(Forced::after), unless(Forced::tied)};
}

// The sum of one row's entries over any set of items, from two small tables.
class RowSums {
public:
    template <class Entry>
    RowSums(int size, const Entry &entry) {
        for (Set set = 1; set < low_.size(); ++set) {
            const Item item = lowest(set);
            low_[set] = low_[set & (set - 1)] + (item < size ? entry(item) : 0);
            high_[set] = high_[set & (set - 1)] + (item + half < size ? entry(item + half) : 0);
        }
    }
    Cost operator()(Set set) const { return low_[set % low_.size()] + high_[set / low_.size()]; }

private:
    static constexpr int half = most_subset_items(true) / 2;
    std::array<Cost, 1U << half> low_{};
    std::array<Cost, 1U << half> high_{};
};

} // namespace

Candidate solve_by_subsets(const CostTable &table, Budget &budget) {
    const int size = table.size();
    const Set everything = (1U << static_cast<unsigned>(size)) - 1;
    std::vector<RowSums> ahead_of;
    ahead_of.reserve(size);
    for (Item x = 0; x < size; ++x) {
        ahead_of.emplace_back(size, [&](Item y) { return allowed_regret(table, x, y).before; });
    }

    // What a set costs as one bucket, less what ahead_of counts for its pairs, in both directions.
    std::vector<Cost> as_bucket(table.strict() ? 0 : everything + 1);
    for (Set set = 1; set < as_bucket.size(); ++set) {
        as_bucket[set] = as_bucket[set & (set - 1)];
        for (Set rest = set & (set - 1); rest != 0; rest &= rest - 1) {
            const PairRegret pair = allowed_regret(table, lowest(set), lowest(rest));
            as_bucket[set] += pair.tied - pair.before - pair.after;
        }
    }

    std::vector<Cost> least(everything + 1);
    std::vector<Set> first_bucket(everything + 1);
    std::vector<Cost> leading(as_bucket.size());
    for (Set set = 1; set <= everything; ++set) {
        Cost best = forbidden;
        Set best_bucket = 0;
        const auto offer = [&](Set bucket, Cost cost) {
            cost += least[set ^ bucket];
            best_bucket = cost < best ? bucket : best_bucket;
            best = std::min(best, cost);
        };
        if (table.strict()) {
            for (Set rest = set; rest != 0; rest &= rest - 1) {
                offer(rest & -rest, ahead_of[lowest(rest)](set));
            }
        } else {
            for (Set bucket = set & -set; bucket != 0; bucket = (bucket - set) & set) {
                leading[bucket] = leading[bucket & (bucket - 1)] + ahead_of[lowest(bucket)](set);
                offer(bucket, leading[bucket] + as_bucket[bucket]);
            }
        }
        least[set] = best;
        first_bucket[set] = best_bucket;
    }

    Candidate best{BucketOrder(size), least[everything]};
    Bucket bucket = 0;
    for (Set set = everything; set != 0; set ^= first_bucket[set], ++bucket) {
        for (Set rest = first_bucket[set]; rest != 0; rest &= rest - 1) {
            best.order[lowest(rest)] = bucket;
        }
    }
    budget.spend(200 + static_cast<Work>(everything) * size * (table.strict() ? 1 : 5));
    return best;
}

} // namespace kcf
