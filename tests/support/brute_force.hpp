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

// By trying every order.
Medians brute_force(const Costs &costs);

struct Optimum {
    Cost score = 0;
    double median_count = 0;
};

// By dynamic programming over subsets, for up to 16 items: O(3^n) with ties, else O(2^n n^2).
Optimum subset_optimum(const Costs &costs);

} // namespace naive
