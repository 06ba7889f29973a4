#include "exact/relax/tier_shares.hpp"

#include "exact/relax/multiplier.hpp"

#include <cmath>
#include <utility>

namespace kcf {
namespace {

using kernel::TierSpan;

// For each tier a of one item: the least, over the other's tiers b, of values[b] plus what the pair
// costs with the item in a. One pass from each side keeps it linear in the spans.
inline void least_sums(TierSpan own, TierSpan other, double ahead, double behind, double tied,
                       const double *values, double *sums) {
    double least = HUGE_VAL;
    for (int a = own.first, b = other.first; a <= own.last; ++a) {
        for (; b < a && b <= other.last; ++b) {
            least = std::min(least, values[b]);
        }
        sums[a] =
            b == a && b <= other.last ? std::min(least + behind, values[b] + tied) : least + behind;
    }
    least = HUGE_VAL;
    for (int a = own.last, b = other.last; a >= own.first; --a) {
        for (; b > a && b >= other.first; --b) {
            least = std::min(least, values[b]);
        }
        sums[a] = std::min(sums[a], least + ahead);
    }
}

} // namespace

TierAscent::TierAscent(const kernel::TierProof &proof, const kernel::TierNode &node,
                       const TierAscent *earlier, Budget &budget)
    : tiers_(proof.tiers()), settled_(static_cast<double>(node.settled)), spans_(node.spans),
      free_(node.free), totals_(node.own.begin(), node.own.end()) {
    if (earlier != nullptr) {
        pairs_.reserve(earlier->pairs_.size());
        shares_.reserve(earlier->shares_.size());
        for_each_counted(count_of(earlier->pairs_), 15, budget,
                         [&](int index) { add_pair(earlier->pairs_[index], earlier); });
    }
    for (int at = 0; earlier == nullptr && at < count_of(free_); ++at) {
        for (int later = at + 1; later < count_of(free_) && !budget.control().interrupted();
             ++later) {
            const PairRegret pair = proof.regret_of(free_[at], free_[later]);
            add_pair({free_[at], free_[later], 0, static_cast<double>(pair.before),
                      static_cast<double>(pair.after), static_cast<double>(pair.tied)},
                     nullptr);
        }
        budget.spend(30 * static_cast<Work>(count_of(free_) - at));
    }
    budget.spend(200 + static_cast<Work>(totals_.size()));
}

void TierAscent::add_pair(Pair pair, const TierAscent *earlier) {
    const TierSpan x = spans_[pair.x];
    const TierSpan y = spans_[pair.y];
    const bool can_cost = (pair.before > 0 && x.first < y.last) ||
                          (pair.after > 0 && y.first < x.last) ||
                          (pair.tied > 0 && x.first <= y.last && y.first <= x.last);
    if (x.width() == 1 || y.width() == 1 || !can_cost) {
        return;
    }
    std::size_t from = std::exchange(pair.first_share, shares_.size());
    for (const Item item : {pair.x, pair.y}) {
        const TierSpan old = earlier != nullptr ? earlier->spans_[item] : spans_[item];
        for (int tier = spans_[item].first; tier <= spans_[item].last; ++tier) {
            shares_.push_back(earlier != nullptr ? earlier->shares_[from + tier - old.first] : 0);
            totals(item)[tier] += shares_.back();
        }
        from += old.width();
    }
    pairs_.push_back(pair);
}

double TierAscent::bytes_needed(int item_count, int tiers) {
    return 0.5 * item_count * item_count * (sizeof(Pair) + 2.0 * sizeof(double) * tiers);
}

double TierAscent::bytes() const {
    return static_cast<double>(sizeof(Pair) * pairs_.capacity() +
                               sizeof(double) * (shares_.capacity() + 3 * totals_.size()));
}

inline void TierAscent::update(const Pair &pair, double *scratch) {
    const TierSpan x = spans_[pair.x];
    const TierSpan y = spans_[pair.y];
    double *x_totals = totals(pair.x);
    double *y_totals = totals(pair.y);
    double *x_shares = &shares_[pair.first_share];
    double *y_shares = x_shares + x.width();
    double *values = scratch;
    double *sums = scratch + tiers_;

    for (int b = y.first; b <= y.last; ++b) {
        y_totals[b] -= y_shares[b - y.first];
    }
    least_sums(x, y, pair.before, pair.after, pair.tied, y_totals, sums);
    for (int a = x.first; a <= x.last; ++a) {
        x_totals[a] -= x_shares[a - x.first];
        values[a] = (x_totals[a] - sums[a]) / 2;
    }
    least_sums(y, x, pair.after, pair.before, pair.tied, values, sums);
    // Shares only count by their differences. Keeping the first at 0 stops them from drifting.
    for (int b = y.first; b <= y.last; ++b) {
        y_shares[b - y.first] = sums[b] - sums[y.first];
        y_totals[b] += y_shares[b - y.first];
        values[b] = -y_shares[b - y.first];
    }
    least_sums(x, y, pair.before, pair.after, pair.tied, values, sums);
    for (int a = x.first; a <= x.last; ++a) {
        x_shares[a - x.first] = sums[a];
        x_totals[a] += sums[a];
    }
}

void TierAscent::sweep(Budget &budget) {
    std::vector<double> scratch(2 * static_cast<std::size_t>(tiers_));
    const auto shares_per_pair =
        static_cast<Work>(shares_.size() / std::max<std::size_t>(1, pairs_.size()));
    for_each_counted(count_of(pairs_), 10 + 5 * shares_per_pair, budget,
                     [&](int index) { update(pairs_[index], scratch.data()); });
    budget.spend(50);
}

double TierAscent::least(Item item) const {
    return *std::min_element(totals(item) + spans_[item].first,
                             totals(item) + spans_[item].last + 1);
}

double TierAscent::bound() const {
    return std::accumulate(free_.begin(), free_.end(), settled_,
                           [&](double sum, Item item) { return sum + least(item); });
}

kernel::TierShares TierAscent::shares(Budget &budget) const {
    kernel::TierShares found;
    found.pairs.reserve(pairs_.size());
    found.shares.reserve(shares_.size());
    for_each_counted(count_of(pairs_), 20, budget, [&](int index) {
        const Pair &pair = pairs_[index];
        found.pairs.emplace_back(pair.x, pair.y);
        for (int at = 0; at < spans_[pair.x].width(); ++at) {
            const double share = shares_[pair.first_share + at];
            found.shares.push_back(kernel::to_multiplier(share) - kernel::to_multiplier(-share));
        }
    });
    return found;
}

} // namespace kcf
