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

bool is_whole(double value) {
    return std::abs(value - std::nearbyint(value)) <= noise * value;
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

double greatest(Span<double> values) {
    return values.empty() ? 0 : *std::max_element(values.begin(), values.end());
}

void divide_by_common_factor(Scaled &scaled) {
    Cost factor = 0;
    for (std::size_t at = 0; at < scaled.integers.size() && factor != 1; ++at) {
        factor = std::gcd(factor, scaled.integers[at]);
    }
    if (factor > 1) {
        for (Cost &integer : scaled.integers) {
            integer /= factor;
        }
        scaled.unit.numerator *= static_cast<double>(factor);
    }
}

} // namespace

double Unit::value(Cost count) const {
    return static_cast<double>(static_cast<long double>(count) * numerator / denominator);
}

std::optional<Scaled> scale_exactly(Span<double> values, double largest) {
    const double top = greatest(values);
    Cost common = 1;
    for (const double value : values) {
        if (is_whole(value * static_cast<double>(common))) {
            continue;
        }
        const std::optional<Cost> denominator = denominator_of(value);
        if (!denominator) {
            return std::nullopt;
        }
        const Cost factor = *denominator / std::gcd(common, *denominator);
        const double product = static_cast<double>(common) * static_cast<double>(factor);
        if (product > largest_denominator || product * top > largest) {
            return std::nullopt;
        }
        common *= factor;
    }
    Scaled scaled{std::vector<Cost>(values.size()), {1, static_cast<double>(common), false}};
    for (std::size_t at = 0; at < values.size(); ++at) {
        scaled.integers[at] = std::llrint(values[at] * static_cast<double>(common));
    }
    divide_by_common_factor(scaled);
    return scaled;
}

Scaled scale_rounding_down(Span<double> values, int digits) {
    constexpr double smallest_exponent = std::numeric_limits<double>::min_exponent10;
    const double exponent =
        std::max(smallest_exponent, std::floor(std::log10(greatest(values))) + 1 - digits);
    const Unit unit{std::pow(10.0, std::max(exponent, 0.0)),
                    std::pow(10.0, std::max(-exponent, 0.0)), true};
    Scaled scaled{std::vector<Cost>(values.size()), unit};
    for (std::size_t at = 0; at < values.size(); ++at) {
        const double units = values[at] * unit.denominator / unit.numerator;
        scaled.integers[at] = std::llrint(is_whole(units) ? units : std::floor(units));
    }
    return scaled;
}

} // namespace kcf
