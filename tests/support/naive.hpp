// The model as its definition reads, in integers, sharing no code with the library.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace naive {

using Cost = std::int64_t;
using Six = std::array<Cost, 6>;

// Each item's bucket, from 0 without gaps.
using Order = std::vector<int>;

constexpr int missing = -1;
constexpr int out_of_scope = -2;

// The penalties are these integers over `denominator`.
struct Scheme {
    Six before{};
    Six tied{};
    bool strict = false;
    int denominator = 1;
    Cost vote = 0; // W of `anywhere`, a multiple of 64; then `before` has nothing for one item held
};

struct Ranking {
    std::vector<int> place; // by item: smaller is better, or `missing`, or `out_of_scope`
    Cost weight = 1;
};

// The weights are the rankings' integers over `denominator`.
struct Profile {
    int item_count = 0;
    std::vector<Ranking> rankings;
    int denominator = 1;
};

// gpdp, uksp, igks or eks, with the tie penalty p_numerator / p_denominator.
Scheme preset(const std::string &name, int p_numerator = 1, int p_denominator = 1);

// `anywhere`, with the tie penalty and the weight W in tenths.
Scheme anywhere(int p_tenths, int w_tenths);

// The weight of the rankings with x before y, y before x, both tied, only x, only y, and neither.
Six counts(const Profile &profile, int x, int y);

// Visits every pair in every ranking.
Cost score(const Profile &profile, const Scheme &scheme, const Order &consensus);

// A score in the user's numbers.
double value(const Profile &profile, const Scheme &scheme, Cost score);

// What each pair costs with x before y, and tied.
struct Costs {
    std::vector<std::vector<Cost>> before;
    std::vector<std::vector<Cost>> tied;
    bool strict = false;

    int size() const { return static_cast<int>(before.size()); }
};
Costs costs(const Profile &profile, const Scheme &scheme);

// Any numbers of which smaller is better, such as ranks, as an order.
Order order_of(const std::vector<double> &keys);

// The whole case as text, for the message of a failed test.
std::string show(const Profile &profile, const Scheme &scheme);

} // namespace naive
