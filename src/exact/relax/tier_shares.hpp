// Finds good shares for a node of a TierProof, in floating point. Their best sum is the linear
// relaxation in which each item has a distribution over tiers, and each pair a joint one.
//
// It is block coordinate ascent, a pair at a time. The pair takes back its shares, adds both items'
// totals to its own regrets, and hands all of that out again: half of each row's least to the first
// item, all that is then left to the second, and what is still left to the first.
#pragma once

#include "exact/proof/tier_proof.hpp"

namespace kcf {

class TierAscent {
public:
    // Starts from the shares of `earlier`, if given, whose node held this one.
    TierAscent(const kernel::TierProof &proof, const kernel::TierNode &node,
               const TierAscent *earlier, Budget &budget);

    static double bytes_needed(int item_count, int tiers);
    double bytes() const;
    bool has_pairs() const { return !pairs_.empty(); }

    void sweep(Budget &budget);

    // About what the kernel makes of shares().
    double bound() const;
    kernel::TierShares shares(Budget &budget) const;

    // How much more than the bound an item costs in a tier of its span, at least.
    double excess(Item item, int tier) const { return totals(item)[tier] - least(item); }

private:
    struct Pair {
        Item x;
        Item y;
        std::size_t first_share; // those of x's tiers, and then those of y's
        double before;
        double after;
        double tied;
    };

    const double *totals(Item item) const {
        return &totals_[static_cast<std::size_t>(item) * tiers_];
    }
    double *totals(Item item) { return &totals_[static_cast<std::size_t>(item) * tiers_]; }
    double least(Item item) const;
    void add_pair(Pair pair, const TierAscent *earlier);
    void update(const Pair &pair, double *scratch);

    int tiers_;
    double settled_;
    std::vector<kernel::TierSpan> spans_;
    std::vector<Item> free_;
    std::vector<double> totals_;
    std::vector<Pair> pairs_; // those whose regret can be above 0
    std::vector<double> shares_;
};

} // namespace kcf
