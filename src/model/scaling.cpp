#include "model/scaling.hpp"

#include <cmath>
#include <limits>
#include <utility>

namespace kcf {
namespace {

// A few units in the last place: 0.1 + 0.2 is read as 0.3.
constexpr double noise = 2 * std::numeric_limits<double>::epsilon();

// Beyond these, almost any number would pass for a decimal or a fraction.
constexpr double longest_decimal = 1e12;
constexpr double largest_fraction_denominator = 1e6;

constexpr double largest_denominator = 1e18;

// A cast does not depend on the rounding mode, as nearbyint() does.
double nearest_whole(double value) {
    constexpr double no_fraction = 0x1p52;
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): no value is negative.
    return value < no_fraction ? static_cast<double>(static_cast<Cost>(value + 0.5)) : value;
}

bool is_whole(double value) {
    return std::abs(value - nearest_whole(value)) <= noise * value;
}

std::optional<Cost> denominator_of(double value) {
    // Continued fractions find 1/3; they lose too much precision to find every long decimal.
    double previous = 0;
    double denominator = 1;
    double rest = value;
    while (denominator <= largest_fraction_denominator) {
        if (is_whole(value * denominator)) {
            return static_cast<Cost>(denominator);
        }
        rest = 1 / (rest - std::floor(rest));
        previous = std::exchange(denominator, std::floor(rest) * denominator + previous);
    }
    for (Cost power = 1; static_cast<double>(power) < largest_denominator;) {
        power *= 10;
        const double shifted = value * static_cast<double>(power);
        if (shifted <= longest_decimal && is_whole(shifted)) {
            return power;
        }
    }
    return std::nullopt;
}

// Exact up to 10^22, and the same with every maths library, unlike pow().
double power_of_ten(int exponent) {
    double power = 1;
    for (int step = 0; step < exponent; ++step) {
        power *= 10;
    }
    return power;
}

} // namespace

Cost Unit::count(double value) const {
    const double units = value * denominator / numerator;
    return static_cast<Cost>(!rounded || is_whole(units) ? nearest_whole(units) : units);
}

bool CommonUnit::admit(double value) {
    if (!is_whole(value * static_cast<double>(denominator_))) {
        const std::optional<Cost> own = denominator_of(value);
        if (!own) {
            return false;
        }
        const Cost growth = *own / std::gcd(denominator_, *own);
        const double product = static_cast<double>(denominator_) * static_cast<double>(growth);
        if (product > largest_denominator || product * greatest_ > largest_) {
            return false;
        }
        denominator_ *= growth;
        factor_ *= growth;
    }
    if (factor_ != 1) {
        const double units = nearest_whole(value * static_cast<double>(denominator_));
        factor_ = std::gcd(factor_, static_cast<Cost>(units));
    }
    return true;
}

void CommonUnit::include(Span<double> values) {
    for (std::size_t at = 0; at < values.size() && exists_; ++at) {
        exists_ = values[at] == 0 || (at > 0 && values[at] == values[at - 1]) || admit(values[at]);
    }
}

std::optional<Unit> CommonUnit::unit() const {
    if (!exists_) {
        return std::nullopt;
    }
    return Unit{static_cast<double>(std::max<Cost>(factor_, 1)), static_cast<double>(denominator_)};
}

double steady_sum(std::vector<double> terms) {
    std::sort(terms.begin(), terms.end());
    double sum = 0;
    double lost = 0;
    for (const double term : terms) {
        const double next = sum + term;
        lost += std::min(sum, term) - (next - std::max(sum, term));
        sum = next;
    }
    return sum + lost;
}

int decimal_exponent(double value) {
    // The margin keeps a power of ten on its own side, whichever way log10() errs.
    return static_cast<int>(std::floor(std::log10(value) + 1e-12));
}

Unit rounding_unit(double greatest, int digits) {
    constexpr int smallest_exponent = std::numeric_limits<double>::min_exponent10;
    const int exponent = std::max(smallest_exponent, decimal_exponent(greatest) + 1 - digits);
    return {power_of_ten(exponent), power_of_ten(-exponent), true};
}

} // namespace kcf
