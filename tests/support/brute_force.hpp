// Two slow and sure ways to the optimum.
#pragma once

#include "naive.hpp"

#include <functional>

namespace naive {

// Calls visit(order, score) on every bucket order, or every strict one. Practical to 8 items.
void for_each_order(const Costs &costs, const std::function<void(const Order &, Cost)> &visit);

struct Medians {
    Cost score = 0;
    std::vector<Order> orders; // sorted
};

// What an order must keep to.
struct Constraints {
    struct Pair {
        int first;
        int second;
        bool tied; // or else strictly in this order
    };
    std::vector<Pair> pairs;
    int most_buckets = 0; // 0 is any number

    bool allows(const Order &order) const;
};

// By trying every order. There are no orders if the constraints allow none.
Medians brute_force(const Costs &costs, const Constraints &constraints = {});

// Each item's best and worst rank from 1 in some orders, as the field rank_range has them.
std::vector<double> rank_ranges(const std::vector<Order> &orders);

struct Optimum {
    Cost score = 0;
    double median_count = 0;
};

// By dynamic programming over subsets, for up to 16 items: O(3^n) with ties, else O(2^n n^2).
Optimum subset_optimum(const Costs &costs);

// The ranges of all medians, by the same programme.
std::vector<double> subset_ranges(const Costs &costs);

} // namespace naive
