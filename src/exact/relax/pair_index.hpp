// A number for each pair of items, at first 0.
#pragma once

#include "model/ranking.hpp"
#include "support/budget.hpp"
#include "support/cells.hpp"

#include <unordered_map>

namespace kcf {

struct Pair {
    Item first;
    Item second;
};

class PairIndex {
public:
    // A hash table, for any number of items.
    PairIndex() = default;

    // An array of all pairs, which is faster. Unusable if the call is interrupted.
    PairIndex(int item_count, Budget &budget) : all_(sizeof(int) * slot_of({0, item_count})) {
        for (Item second = 0; second < item_count && !budget.control().interrupted(); ++second) {
            std::fill_n(all_.as<int>() + slot_of({0, second}), second, 0);
            budget.spend(second / 2);
        }
    }

    // The smaller id is first.
    int &operator[](Pair pair) {
        return all_.empty() ? some_[slot_of(pair)] : all_.as<int>()[slot_of(pair)];
    }

    // For a pair that has a number.
    int at(Pair pair) const {
        return all_.empty() ? some_.at(slot_of(pair)) : all_.as<int>()[slot_of(pair)];
    }

    // `used` holds every pair whose number is not 0.
    void clear(const std::vector<Pair> &used) {
        some_.clear();
        for (const Pair pair : all_.empty() ? Span<Pair>() : Span<Pair>(used)) {
            all_.as<int>()[slot_of(pair)] = 0;
        }
    }

private:
    static std::size_t slot_of(Pair pair) {
        return static_cast<std::size_t>(pair.second) * (pair.second - 1) / 2 + pair.first;
    }

    Cells all_;
    std::unordered_map<std::size_t, int> some_;
};

} // namespace kcf
