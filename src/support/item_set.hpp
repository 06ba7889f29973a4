// A set of the numbers 0 .. size - 1, as bits. Up to a size of 64 it allocates nothing.
#pragma once

#include "support/random.hpp"

#include <algorithm>

namespace kcf {

// Sets that are combined or compared have the same size.
class ItemSet {
public:
    explicit ItemSet(int size = 0) : high_(std::max(0, size - 1) / word_bits) {}

    template <class Predicate>
    static ItemSet where(int size, const Predicate &is_member) {
        ItemSet set(size);
        for (int first = 0; first < size; first += word_bits) {
            Word bits = 0;
            for (int item = std::min(size, first + word_bits) - 1; item >= first; --item) {
                bits = 2 * bits + (is_member(item) ? 1 : 0);
            }
            set.word(first / word_bits) = bits;
        }
        return set;
    }

    bool contains(int item) const { return (word(item / word_bits) & bit_of(item)) != 0; }
    void insert(int item) { word(item / word_bits) |= bit_of(item); }
    void erase(int item) { word(item / word_bits) &= ~bit_of(item); }

    // The least member that is at least `from`, or -1.
    int next(int from = 0) const {
        for (int at = from / word_bits; at < word_count(); ++at, from = 0) {
            if (const Word bits = word(at) & ~(bit_of(from) - 1); bits != 0) {
                return word_bits * at + __builtin_ctzll(bits);
            }
        }
        return -1;
    }

    // The greatest member below `end` that `other` lacks, or -1.
    int last_outside(const ItemSet &other, int end) const {
        for (int at = (end + word_bits - 1) / word_bits - 1; at >= 0; --at, end = 0) {
            if (const Word bits = word(at) & ~other.word(at) & (2 * bit_of(end + 63) - 1);
                bits != 0) {
                return word_bits * at + 63 - __builtin_clzll(bits);
            }
        }
        return -1;
    }

    bool empty() const { return next() < 0; }
    int count() const {
        int members = 0;
        for (int at = 0; at < word_count(); ++at) {
            members += __builtin_popcountll(word(at));
        }
        return members;
    }

    template <class Visitor>
    void for_each(const Visitor &visit) const {
        for (int at = 0; at < word_count(); ++at) {
            for (Word bits = word(at); bits != 0; bits &= bits - 1) {
                visit(word_bits * at + __builtin_ctzll(bits));
            }
        }
    }

    bool intersects(const ItemSet &other) const {
        return (low_ & other.low_) != 0 ||
               !std::equal(high_.begin(), high_.end(), other.high_.begin(),
                           [](Word one, Word two) { return (one & two) == 0; });
    }

    bool operator==(const ItemSet &other) const {
        return low_ == other.low_ && high_ == other.high_;
    }
    ItemSet &operator&=(const ItemSet &other) {
        return combine(other, [](Word one, Word two) { return one & two; });
    }
    ItemSet &operator|=(const ItemSet &other) {
        return combine(other, [](Word one, Word two) { return one | two; });
    }
    ItemSet &operator-=(const ItemSet &other) {
        return combine(other, [](Word kept, Word gone) { return kept & ~gone; });
    }
    friend ItemSet operator&(ItemSet one, const ItemSet &other) { return std::move(one &= other); }
    friend ItemSet operator|(ItemSet one, const ItemSet &other) { return std::move(one |= other); }
    friend ItemSet operator-(ItemSet one, const ItemSet &other) { return std::move(one -= other); }

    struct Hash {
        std::size_t operator()(const ItemSet &set) const {
            Word hash = 0;
            for (int at = 0; at < set.word_count(); ++at) {
                hash = mix_bits(hash + set.word(at));
            }
            return hash;
        }
    };

private:
    using Word = std::uint64_t;
    static constexpr int word_bits = 64;

    static Word bit_of(int item) { return Word{1} << static_cast<unsigned>(item % word_bits); }
    int word_count() const { return 1 + static_cast<int>(high_.size()); }
    Word word(int at) const { return at == 0 ? low_ : high_[at - 1]; }
    Word &word(int at) { return at == 0 ? low_ : high_[at - 1]; }

    template <class Operation>
    ItemSet &combine(const ItemSet &other, Operation operation) {
        low_ = operation(low_, other.low_);
        std::transform(high_.begin(), high_.end(), other.high_.begin(), high_.begin(), operation);
        return *this;
    }

    Word low_ = 0;
    std::vector<Word> high_;
};

} // namespace kcf
