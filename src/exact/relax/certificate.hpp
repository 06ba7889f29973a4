// The only source of lower bounds: a relaxation's multipliers, rounded and summed in integers.
//
// With reduced costs r = c + A'y, every ranking's regret is at least the sum over pairs of the
// least reduced cost among the pair's allowed choices, less y times the rows' limits. That holds
// for any y >= 0, so no floating-point solver has to be trusted.
#pragma once

#include "exact/relax/relaxation.hpp"
#include "support/item_set.hpp"

namespace kcf {

class Certificate {
public:
    // With `within`, the bound is for a ranking of those items alone, from the rows among them.
    Certificate(const Relaxation &relaxation, Budget &budget, const ItemSet *within = nullptr);

    // No ranking that respects the fixed variables has less regret.
    Cost bound() const { return rounded_up(total_); }

    // The bound before it is rounded up, for judging progress.
    double estimate() const;

    // A bound among the rankings that also give one variable this value.
    Cost bound_if(Variable variable, bool value) const;

    // Bounds for each of a pair's three choices, where no variable is fixed.
    PairRegret bounds_if(Pair pair) const;

private:
    __extension__ using Wide = __int128;

    static constexpr Wide impossible = Wide{1} << 126U;

    static Cost rounded_up(Wide scaled);

    // The least reduced cost of the pair of `variable`, with that variable fixed as given.
    Wide cheapest(Variable variable, Fixed fixed) const;

    const Relaxation *relaxation_;
    Cells cells_;
    Wide *reduced_;
    bool complete_ = false; // if the call was interrupted, every bound is 0
    Wide total_ = 0;
};

} // namespace kcf
