// What the three choices for a pair (x, y) cost, from its six counts.
#pragma once

#include "model/instance.hpp"

namespace kcf {

struct PairCosts {
    Cost before = 0;
    Cost after = 0;
    Cost tied = 0;
};

inline PairCosts pair_costs(const Penalties &penalties, const PerStance<Cost> &counts) {
    PairCosts costs;
    for (int stance = 0; stance < stance_count; ++stance) {
        costs.before += counts[stance] * penalties.before[stance];
        costs.after += counts[stance] * penalties.before[mirrored[stance]];
        costs.tied += counts[stance] * penalties.tied[stance];
    }
    return costs;
}

} // namespace kcf
