// Weights and penalties as exact integers, so that costs can be compared for equality.
#pragma once

#include "model/ranking.hpp"

#include <optional>

namespace kcf {

// What the integer 1 stands for.
struct Unit {
    double numerator = 1;
    double denominator = 1;
    bool rounded = false; // values were rounded down to a multiple of the unit

    double value(Cost count) const;
};

struct Scaled {
    std::vector<Cost> integers;
    Unit unit;
};

// Reads each value as the decimal or small fraction that it is within floating-point noise of.
// Nothing if they have no common denominator that keeps them within `largest`.
std::optional<Scaled> scale_exactly(Span<double> values, double largest);

// Rounds down to a power of ten that leaves the greatest value `digits` significant digits.
Scaled scale_rounding_down(Span<double> values, int digits);

} // namespace kcf
