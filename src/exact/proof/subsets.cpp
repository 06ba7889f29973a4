#include "exact/proof/subsets.hpp"

#include <utility>

namespace kcf::kernel {
namespace {

using Set = unsigned;

// More than any allowed ranking costs, and little enough to add up over all pairs.
Cost capped(Cost regret) {
    return std::min(regret, Cost{1} << 54U);
}

// Entry set * n + x is the regret of putting x before the items first + i, for each bit i of set.
std::vector<Cost> sums_over_sets(const Proof &proof, Item first, int count) {
    const int size = proof.size();
    std::vector<Cost> sums(static_cast<std::size_t>(size) << count);
    for (int bit = 0; bit < count; ++bit) {
        for (Item x = 0; x < size; ++x) {
            const Cost one = x == first + bit ? 0 : capped(proof.regret_of(x, first + bit).before);
            for (int at = x; at < size << bit; at += size) {
                sums[at + (size << bit)] = sums[at] + one;
            }
        }
    }
    return sums;
}

// What each set costs as one bucket, less its pairs' regrets in both strict directions.
std::vector<Cost> bucket_surcharges(const Proof &proof) {
    std::vector<Cost> sums(proof.strict() ? 0 : 1U << proof.size());
    for (Set set = 1; set < sums.size(); ++set) {
        const Set rest = set & (set - 1);
        const Set second = rest & -rest;
        if (rest != 0) {
            const PairRegret pair = proof.regret_of(__builtin_ctz(set), __builtin_ctz(rest));
            sums[set] = sums[rest] - sums[rest ^ second] + sums[set ^ second] + capped(pair.tied) -
                        capped(pair.before) - capped(pair.after);
        }
    }
    return sums;
}

} // namespace

void solve_by_subsets(Proof &proof, Budget &budget) {
    const int size = proof.size();
    refuse_if(size < 0 || size > (proof.strict() ? 30 : 20), "there are too many subsets");
    const int half = size / 2;
    const std::vector<Cost> low = sums_over_sets(proof, 0, half);
    const std::vector<Cost> high = sums_over_sets(proof, half, size - half);
    const std::vector<Cost> surcharge = bucket_surcharges(proof);
    std::vector<Cost> leading(surcharge.size());
    std::vector<Cost> least{0}; // by set, the regret of its best ranking

    // Calls visit(bucket, regret of the set's best ranking that starts with that bucket).
    const auto for_each_start = [&](Set set, const auto &visit) {
        const Cost *lows = &low[static_cast<std::size_t>(set % (1U << half)) * size];
        const Cost *highs = &high[static_cast<std::size_t>(set >> half) * size];
        for (Set rest = proof.strict() ? set : 0; rest != 0; rest &= rest - 1) {
            const Item x = __builtin_ctz(rest);
            visit(rest & -rest, lows[x] + highs[x] + least[set ^ (rest & -rest)]);
        }
        for (Set part = proof.strict() ? 0 : set & -set; part != 0; part = (part - set) & set) {
            const Item x = __builtin_ctz(part);
            leading[part] = leading[part & (part - 1)] + lows[x] + highs[x];
            visit(part, leading[part] + surcharge[part] + least[set ^ part]);
        }
    };
    const Set all = (1U << size) - 1;
    least.reserve(all + 1);
    Work steps = 0;
    for (Set set = 1; set <= all; ++set) {
        Cost best = INT64_MAX;
        for_each_start(set, [&](Set, Cost regret) { best = std::min(best, regret), ++steps; });
        least.push_back(best);
        if (steps > 50'000 && !budget.spend(std::exchange(steps, 0) / 2)) {
            return;
        }
    }
    budget.spend(200 + steps / 2);

    BucketOrder order(size);
    for (Set set = all, bucket = 0, start = 0; set != 0; set ^= std::exchange(start, 0), ++bucket) {
        for_each_start(set, [&](Set part, Cost regret) {
            start = start == 0 && regret == least[set] ? part : start;
        });
        for (Set rest = start; rest != 0; rest &= rest - 1) {
            order[__builtin_ctz(rest)] = static_cast<Bucket>(bucket);
        }
    }
    proof.offer(order, budget);
    proof.raise({}, {std::min(least[all], forbidden)});
}

} // namespace kcf::kernel
