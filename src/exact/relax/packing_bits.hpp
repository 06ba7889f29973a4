// Finds an item that two rows of bits share, 256 items a step and without a branch.
#pragma once

#include "model/ranking.hpp"
#include "support/vector_path.hpp"

#include <array>
#include <cstring>

namespace kcf {

// The items first .. end - 1, or all the others.
struct ItemRange {
    Item first;
    Item end;
    bool outside = false;
};

class CommonItems {
public:
    using Word = std::uint64_t;
    static constexpr int step = 256; // rows are padded to a multiple of this
    static constexpr int most_items = 64 * step;
    static constexpr Item none = -1;

    KCF_KERNEL static Word bits_below(int count) {
        return count >= 64 ? ~Word{0} : (Word{1} << std::max(count, 0)) - 1;
    }

    // The items of `range` in both rows, and in one of `either` and `other` if those are given.
    KCF_KERNEL CommonItems(const Word *one, const Word *two, ItemRange range,
                           const Word *either = nullptr, const Word *other = nullptr)
        : one_(one), two_(two), either_(either), other_(other) {
        // Each lane keeps its own mask, so that the loop needs no sum across a vector.
        using Lanes = Word __attribute__((vector_size(sizeof lanes_)));
        Lanes found{};
        Lanes bit = Lanes{1, 1, 1, 1} << (range.first / step % 64);
        for (int at = range.first / step * 4; 64 * at < range.end; at += 4, bit += bit) {
            Lanes left;
            Lanes right;
            std::memcpy(&left, one + at, sizeof left);
            std::memcpy(&right, two + at, sizeof right);
            found |= bit & ~__builtin_convertvector((left & right) == 0, Lanes);
        }
        std::memcpy(lanes_.data(), &found, sizeof found);
    }

    KCF_KERNEL bool may_have_any() const {
        return (lanes_[0] | lanes_[1] | lanes_[2] | lanes_[3]) != 0;
    }

    // One of them in `range`, at random, or `none`.
    KCF_KERNEL Item pick(ItemRange range, Word dice) const {
        // The words that may hold part of the range, or that are wholly left out of it.
        const int low = (range.first + (range.outside ? 63 : 0)) / 64;
        const int high = (range.end + (range.outside ? 0 : 63)) / 64;
        const Word flip = range.outside ? ~Word{0} : 0;
        const Word start = low / 4 + ((dice & 0xffffU) * std::max(high - low, 0) >> 18U);
        for (unsigned turn = 0; turn < 4; ++turn) {
            const auto lane = static_cast<int>(((dice >> 32U) + turn) % 4);
            const Word span = bits_below((high + 3 - lane) / 4) & ~bits_below((low + 3 - lane) / 4);
            for (Word left = lanes_[lane] & (span ^ flip); left != 0;) {
                const int vector = next_bit(left, range.outside ? dice : start);
                const int at = 4 * vector + lane;
                const Word inside =
                    bits_below(range.end - 64 * at) & ~bits_below(range.first - 64 * at);
                const Word items = one_[at] & two_[at] & (inside ^ flip) &
                                   (either_ == nullptr ? ~Word{0} : either_[at] | other_[at]);
                if (items != 0) {
                    return 64 * at + next_bit(items, dice >> 16U);
                }
                left ^= Word{1} << vector;
            }
        }
        return none;
    }

private:
    // The first set bit from `start` on, going round.
    KCF_KERNEL static int next_bit(Word bits, Word start) {
        const Word turned = bits >> start % 64 | bits << -start % 64;
        return static_cast<int>((__builtin_ctzll(turned) + start) % 64);
    }

    const Word *one_;
    const Word *two_;
    const Word *either_;
    const Word *other_;
    std::array<Word, 4> lanes_{}; // bit v of lane l: the rows' words 4v + l share an item
};

} // namespace kcf
