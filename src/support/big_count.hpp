// A whole number of any size, for counting rankings.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace kcf {

class BigCount {
public:
    // The value is below a billion.
    explicit BigCount(std::uint32_t value = 0) : limbs_(value == 0 ? 0 : 1, value) {}

    bool is_zero() const { return limbs_.empty(); }
    std::size_t limb_count() const { return limbs_.size(); }

    BigCount &operator+=(const BigCount &other);
    BigCount &operator*=(const BigCount &other);
    bool operator<(const BigCount &other) const;

    std::string text() const;
    double value() const; // infinite past the range of a double

private:
    std::vector<std::uint32_t> limbs_; // base 10^9, lowest first, with no leading zero
};

} // namespace kcf
