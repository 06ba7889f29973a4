// What the three choices for a pair (x, y) cost, from its six counts.
#pragma once

#include "model/scheme.hpp"

#include <numeric>

namespace kcf {

template <class Number>
struct PairCosts {
    Number before;
    Number after;
    Number tied;
};

// `penalties` is a Scheme or its integer Penalties.
template <class Number, class AnyPenalties>
PairCosts<Number> pair_costs(const AnyPenalties &penalties, const PerStance<Number> &counts) {
    const auto cost = [](const PerStance<Number> &prices, const PerStance<Number> &amounts) {
        return std::inner_product(prices.begin(), prices.end(), amounts.begin(), Number{0});
    };
    const PerStance<Number> mirrored{counts[y_first], counts[x_first], counts[both_tied],
                                     counts[only_y],  counts[only_x],  counts[neither]};
    return {cost(penalties.before, counts), cost(penalties.before, mirrored),
            cost(penalties.tied, counts)};
}

} // namespace kcf
