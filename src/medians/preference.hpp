// Which of several equally good rankings to return: the one nearest to the start, if there is one,
// and then to the items' mean places. What is still even goes by the items' ids, which are a lot.
#pragma once

#include "model/instance.hpp"

#include <tuple>

namespace kcf {

// How far a ranking is from the preferred one, up to a constant. It is a sum over pairs.
struct Distance {
    Cost from_start = 0; // 2 for a pair that is reversed, and 1 for a tie made or broken
    Cost from_means = 0; // without ties, it orders rankings as squared differences of place do
    Cost from_lot = 0;   // the same, with ids for places

    Distance &operator+=(Distance other) {
        from_start += other.from_start;
        from_means += other.from_means;
        from_lot += other.from_lot;
        return *this;
    }
    Distance operator-(Distance other) const {
        return {from_start - other.from_start, from_means - other.from_means,
                from_lot - other.from_lot};
    }
    bool operator<(Distance other) const {
        return std::tie(from_start, from_means, from_lot) <
               std::tie(other.from_start, other.from_means, other.from_lot);
    }
};

// Places lie within this of the middle. Lengths up to 16 divide it, so equal means come out equal.
constexpr Cost full_length = Cost{720'720} * 32;

// Where one item would rather be.
struct Leaning {
    Cost mean_place = 0; // negative is ahead of the middle
    Bucket start = -1;   // if the start holds the item
    Item id = 0;
};

inline Distance distance_if_before(Leaning x, Leaning y) {
    const bool known = x.start >= 0 && y.start >= 0;
    return {known ? (x.start >= y.start ? 1 : 0) + (x.start > y.start ? 1 : 0) : 0,
            x.mean_place - y.mean_place, x.id - y.id};
}

inline Distance distance_if_tied(Leaning x, Leaning y) {
    return {x.start >= 0 && y.start >= 0 && x.start != y.start ? 1 : 0, 0, 0};
}

// A place is a share of its ranking's length. Each item also gets the middle from one imagined
// ranking, as heavy as the lightest real one, which shrinks the means that rest on little.
// `start` may be empty. Linear in the data.
std::vector<Leaning> find_leanings(const Instance &instance, const BucketOrder &start);

} // namespace kcf
