// The convex hull of the rankings of a few items, and cuts that part a point from it.
//
// Wolfe's method (1976) finds the hull's nearest point. It keeps a few rankings whose hull holds
// the present guess, adds the ranking that lies furthest towards the point, and moves to the
// nearest point of their affine hull, dropping each ranking whose weight reaches 0 on the way. The
// furthest ranking comes from a dynamic programme over subsets. The way from the nearest point to
// the given one, scaled and rounded to small whole numbers, is the left side of a cut.
#pragma once

#include "support/budget.hpp"

#include <array>
#include <optional>

namespace kcf {

constexpr int most_local_items = 8;
constexpr int largest_coefficient = 4;

// A number for each b(x, y), at pair_place(x, y).
using ByPair = std::array<float, most_local_items * most_local_items>;

constexpr int pair_place(int x, int y) {
    return x * most_local_items + y;
}

// The ways to take a set from so many items, and a first bucket from that.
constexpr Work bucket_choices(int size) {
    Work count = 1;
    for (; size > 0; --size) {
        count *= 3;
    }
    return count;
}

// The sum of the coefficients times b is at most `limit`.
struct SmallCut {
    ByPair coefficients{};
    int limit = 0;

    // How far the point lies beyond the cut.
    float depth(const ByPair &point) const;
};

// A cut on the items 0 .. size - 1 that the point violates, if one is found. If `strict`, it has no
// coefficient below 0, and so holds with ties too.
std::optional<SmallCut> cut_off(const ByPair &point, int size, bool strict, Budget &budget);

} // namespace kcf
