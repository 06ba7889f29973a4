// Each item's spread of ranks over a weighted sample of rankings.
#pragma once

#include "model/ranking.hpp"

namespace kcf {

struct Draw {
    BucketOrder order;
    double weight = 1;
};

// By item; NaN for an empty sample.
struct RankIntervals {
    std::vector<double> low;
    std::vector<double> median;
    std::vector<double> high;
    std::vector<double> top_share;
};

// The least and greatest of B draws hold a share (B - 1) / (B + 1) of all, on average. A level of 1
// asks only for those two.
double fewest_draws_for(double level);

// An interval leaves out at most (1 - level) / 2 of the weight on each side. Items tied across
// place `top` share the places that are left.
RankIntervals rank_intervals(std::vector<Draw> draws, int item_count, double level, int top);

} // namespace kcf
