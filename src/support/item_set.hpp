// A set of the numbers 0 .. size - 1, as bits.
#pragma once

#include "support/random.hpp"

#include <algorithm>
#include <functional>

namespace kcf {

class ItemSet {
public:
    explicit ItemSet(int size = 0) : words_((size + 63) / 64) {}

    bool contains(int item) const { return (words_[item / 64] & bit_of(item)) != 0; }
    void insert(int item) { words_[item / 64] |= bit_of(item); }
    void erase(int item) { words_[item / 64] &= ~bit_of(item); }

    // The least member that is at least `from`, or -1.
    int next(int from = 0) const {
        for (std::size_t at = from / 64; at < words_.size(); ++at, from = 0) {
            const std::uint64_t word = words_[at] & ~(bit_of(from) - 1);
            if (word != 0) {
                return static_cast<int>(64 * at) + __builtin_ctzll(word);
            }
        }
        return -1;
    }
    bool empty() const { return next() < 0; }

    template <class Visitor>
    void for_each(const Visitor &visit) const {
        for (int item = next(); item >= 0; item = next(item + 1)) {
            visit(item);
        }
    }

    bool operator==(const ItemSet &other) const { return words_ == other.words_; }
    ItemSet operator&(const ItemSet &other) const { return combined(other, std::bit_and<>()); }
    ItemSet operator|(const ItemSet &other) const { return combined(other, std::bit_or<>()); }
    ItemSet operator-(const ItemSet &other) const {
        return combined(other, [](std::uint64_t kept, std::uint64_t gone) { return kept & ~gone; });
    }

    struct Hash {
        std::size_t operator()(const ItemSet &set) const {
            std::uint64_t hash = 0;
            for (const std::uint64_t word : set.words_) {
                hash = mix_bits(hash + word);
            }
            return hash;
        }
    };

private:
    static std::uint64_t bit_of(int item) {
        return std::uint64_t{1} << static_cast<unsigned>(item % 64);
    }

    template <class Operation>
    ItemSet combined(const ItemSet &other, Operation operation) const {
        ItemSet result = *this;
        std::transform(words_.begin(), words_.end(), other.words_.begin(), result.words_.begin(),
                       operation);
        return result;
    }

    std::vector<std::uint64_t> words_;
};

} // namespace kcf
