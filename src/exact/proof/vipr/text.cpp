#include "exact/proof/vipr/text.hpp"

#include <utility>

namespace kcf::vipr {

Fraction fraction(Wide numerator, Wide denominator) {
    Wide divisor = denominator;
    for (Wide rest = numerator < 0 ? -numerator : numerator; rest != 0 && divisor != 1;) {
        divisor = std::exchange(rest, divisor % rest);
    }
    return divisor == 1 ? Fraction{numerator, denominator}
                        : Fraction{numerator / divisor, denominator / divisor};
}

Fraction in_costs(kernel::Multiplier multiplier) {
    const int twos = __builtin_ctzll(static_cast<std::uint64_t>(multiplier | kernel::one));
    return {multiplier >> twos, kernel::one >> twos};
}

Text &Text::operator<<(Wide number) {
    if (number == static_cast<Cost>(number)) {
        return *this << static_cast<Cost>(number);
    }
    const auto digit = static_cast<int>(number % 10);
    return *this << number / 10 << std::abs(digit);
}

Text &Text::operator<<(Fraction number) {
    *this << number.numerator;
    return number.denominator == 1 ? *this : *this << '/' << number.denominator;
}

} // namespace kcf::vipr
