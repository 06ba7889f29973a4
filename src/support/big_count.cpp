#include "support/big_count.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <limits>

namespace kcf {
namespace {

constexpr std::uint64_t base = 1'000'000'000;
constexpr std::size_t digits_per_limb = 9;

// Adds `factor` times `limbs`, shifted up by `shift` limbs.
void add_multiple(std::vector<std::uint32_t> &sum, const std::vector<std::uint32_t> &limbs,
                  std::uint64_t factor, std::size_t shift) {
    std::uint64_t carry = 0;
    for (std::size_t at = 0; at < limbs.size() || carry != 0; ++at) {
        sum.resize(std::max(sum.size(), shift + at + 1));
        carry += sum[shift + at] + (at < limbs.size() ? factor * limbs[at] : 0);
        sum[shift + at] = static_cast<std::uint32_t>(carry % base);
        carry /= base;
    }
}

} // namespace

BigCount &BigCount::operator+=(const BigCount &other) {
    add_multiple(limbs_, other.limbs_, 1, 0);
    return *this;
}

BigCount &BigCount::operator*=(const BigCount &other) {
    std::vector<std::uint32_t> product;
    for (std::size_t at = 0; at < other.limbs_.size(); ++at) {
        add_multiple(product, limbs_, other.limbs_[at], at);
    }
    limbs_ = std::move(product);
    return *this;
}

bool BigCount::operator<(const BigCount &other) const {
    if (limbs_.size() != other.limbs_.size()) {
        return limbs_.size() < other.limbs_.size();
    }
    return std::lexicographical_compare(limbs_.rbegin(), limbs_.rend(), other.limbs_.rbegin(),
                                        other.limbs_.rend());
}

std::string BigCount::text() const {
    std::string text;
    for (auto limb = limbs_.rbegin(); limb != limbs_.rend(); ++limb) {
        const std::string digits = std::to_string(*limb);
        text.append(text.empty() ? 0 : digits_per_limb - digits.size(), '0').append(digits);
    }
    return text.empty() ? "0" : text;
}

double BigCount::value() const {
    return parse_number(text()).value_or(std::numeric_limits<double>::infinity());
}

} // namespace kcf
