// For solvers that work in floating point. Any multiplier gives a valid bound, so nothing here
// needs to be trusted.
#pragma once

#include "exact/proof/proof.hpp"

namespace kcf::kernel {

// Rounds down. Negative numbers and NaN give 0.
inline Multiplier to_multiplier(double cost) {
    const double capped = cost > 0 ? std::min(cost, 0x1p57) : 0;
    const auto whole = static_cast<Cost>(capped);
    return whole * one + static_cast<Cost>((capped - static_cast<double>(whole)) * Cost{one});
}

inline double to_cost(Multiplier scaled) {
    return static_cast<double>(scaled) / Cost{one};
}

} // namespace kcf::kernel
