// Seeded random numbers (SplitMix64). The standard distributions and std::shuffle differ between
// standard libraries, and results must not.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace kcf {

inline std::uint64_t mix_bits(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31U);
}

class Random {
public:
    // Each stream of a seed is a sequence of its own, for one of several parallel tasks.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
        : state_(mix_bits(seed + mix_bits(stream + 1))) {}

    std::uint64_t next() { return mix_bits(state_ += 0x9e3779b97f4a7c15ULL); }

    // Uniform on 0 .. count - 1.
    int below(int count) {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
    }

    // Uniform on [0, 1).
    double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    template <class T>
    void shuffle(std::vector<T> &values) {
        for (int left = static_cast<int>(values.size()); left > 1; --left) {
            std::swap(values[left - 1], values[below(left)]);
        }
    }

private:
    std::uint64_t state_;
};

} // namespace kcf
