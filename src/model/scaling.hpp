// Weights and penalties as exact integers, so that costs can be compared for equality.
#pragma once

#include "model/ranking.hpp"

#include <optional>

namespace kcf {

// What the integer 1 stands for.
struct Unit {
    double numerator = 1;
    double denominator = 1;
    bool rounded = false; // values are rounded down to a multiple of the unit

    double value(Cost count) const { return static_cast<double>(count) * numerator / denominator; }

    // How many units a value has.
    Cost count(double value) const;
};

// The greatest unit of which all the values that it is shown are multiples. It reads each as the
// decimal or small fraction that it is within floating-point noise of.
class CommonUnit {
public:
    // No value passes `greatest`, and none may have more than `largest` units.
    CommonUnit(double greatest, double largest) : greatest_(greatest), largest_(largest) {}

    void include(Span<double> values);

    std::optional<Unit> unit() const;

private:
    bool admit(double value);

    double greatest_;
    double largest_;
    Cost denominator_ = 1;
    Cost factor_ = 0; // of the values, once they are over the denominator
    bool exists_ = true;
};

// The power of ten that leaves the greatest value `digits` significant digits.
Unit rounding_unit(double greatest, int digits);

// A sum that does not depend on the order of its terms, which are at least 0, and keeps what each
// addition rounds away.
double steady_sum(std::vector<double> terms);

// The exponent of the greatest power of ten that is at most `value`, which is above 0.
int decimal_exponent(double value);

} // namespace kcf
