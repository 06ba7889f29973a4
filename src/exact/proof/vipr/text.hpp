// The words and exact numbers of a VIPR file.
#pragma once

#include "exact/proof/proof.hpp"

#include <charconv>
#include <string>
#include <string_view>

namespace kcf::vipr {

using Wide = kernel::Multiplier;

// In its lowest terms, as checkers expect.
struct Fraction {
    Wide numerator;
    Wide denominator;
};
Fraction fraction(Wide numerator, Wide denominator);
Fraction in_costs(kernel::Multiplier multiplier);

class Text {
public:
    Text &operator<<(std::string_view words) {
        all.append(words);
        return *this;
    }
    Text &operator<<(char letter) {
        all.push_back(letter);
        return *this;
    }
    Text &operator<<(int number) { return *this << Cost{number}; }
    Text &operator<<(Cost number) {
        std::array<char, 20> digits{};
        const char *end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
        all.append(digits.data(), end - digits.data());
        return *this;
    }
    Text &operator<<(Wide number);
    Text &operator<<(Fraction number);

    std::string all;
};

} // namespace kcf::vipr
