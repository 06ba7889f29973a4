// What the three choices for a pair (x, y) cost, from its six counts.
#pragma once

#include "model/instance.hpp"

namespace kcf {

struct PairCosts {
    Cost before = 0;
    Cost after = 0;
    Cost tied = 0;
};

// `lean` is the weighted sum of x's leans where y is missing, less y's where x is.
inline PairCosts pair_costs(const Penalties &penalties, const PerStance<Cost> &counts,
                            Cost lean = 0) {
    PairCosts costs{-lean * penalties.lean_step, lean * penalties.lean_step, 0};
    for (int stance = 0; stance < stance_count; ++stance) {
        costs.before += counts[stance] * penalties.before[stance];
        costs.after += counts[stance] * penalties.before[mirrored[stance]];
        costs.tied += counts[stance] * penalties.tied[stance];
    }
    return costs;
}

// A scheme's penalties for reporting costs: whole numbers of a unit if they have one, so that sums
// of thirds are exact, and otherwise as given.
struct Prices {
    explicit Prices(const Scheme &scheme)
        : before(scheme.before), tied(scheme.tied), lean_step(scheme.unranked_weight / lean_steps) {
        Unit common;
        const Penalties whole = integer_penalties(scheme, common);
        if (!common.rounded) {
            unit = common;
            std::copy(whole.before.begin(), whole.before.end(), before.begin());
            std::copy(whole.tied.begin(), whole.tied.end(), tied.begin());
            lean_step = static_cast<double>(whole.lean_step);
        }
    }

    PerStance<double> before;
    PerStance<double> tied;
    double lean_step;
    Unit unit;
};

} // namespace kcf
