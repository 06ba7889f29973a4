// Cost tables for the tests of the solvers, beside the naive costs that they came from.
#pragma once

#include "analysis_cases.hpp"
#include "brute_force.hpp"
#include "exact/proof/row.hpp"
#include "heuristic/local_search.hpp"
#include "model/cost_rows.hpp"

#include <gtest/gtest.h>

namespace solver_cases {

using analysis_cases::Case;
using kcf::Cost;

inline kcf::Budget &unlimited() {
    static kcf::Control control;
    static kcf::Budget budget(control);
    return budget;
}

inline naive::Cost cheapest(const naive::Costs &costs, int x, int y) {
    const naive::Cost ordered = std::min(costs.before[x][y], costs.before[y][x]);
    return costs.strict ? ordered : std::min(ordered, costs.tied[x][y]);
}

inline int sum_at(const std::vector<kcf::kernel::Term> &terms, const naive::Order &order) {
    int sum = 0;
    for (const auto [x, y, coefficient] : terms) {
        sum += order[x] < order[y] ? coefficient : 0;
    }
    return sum;
}

// Over all rankings of that many items.
inline int greatest_sum(int size, const std::vector<kcf::kernel::Term> &terms,
                        bool strict = false) {
    int greatest = INT32_MIN;
    const Case empty{{size, {}, 1}, naive::preset(strict ? "eks" : "igks", 2, 5)};
    naive::for_each_order(empty.costs(), [&](const naive::Order &order, Cost /*score*/) {
        greatest = std::max(greatest, sum_at(terms, order));
    });
    return greatest;
}

// Built from the naive costs, so a solver's test does not rest on the library's cost rows.
struct Table {
    explicit Table(const Case &from) : costs(from.costs()) {
        Cost largest = 0;
        for_each_pair([&](int x, int y) {
            largest = std::max({largest, costs.before[x][y], costs.before[y][x], costs.tied[x][y]});
            floor += cheapest(costs, x, y);
        });
        table = kcf::CostTable::zeros(costs.size(), largest, costs.strict);
        for_each_pair([&](int x, int y) {
            table.set(x, y, costs.before[y][x] - costs.before[x][y],
                      costs.tied[x][y] - costs.before[x][y]);
        });
    }

    template <class Visitor>
    void for_each_pair(const Visitor &visit) const {
        for (int y = 0; y < costs.size(); ++y) {
            for (int x = 0; x < y; ++x) {
                visit(x, y);
            }
        }
    }

    Cost regret(const naive::Order &order) const {
        Cost total = -floor;
        for_each_pair([&](int x, int y) {
            const Cost ordered = order[x] < order[y] ? costs.before[x][y] : costs.before[y][x];
            total += order[x] == order[y] ? costs.tied[x][y] : ordered;
            EXPECT_FALSE(costs.strict && order[x] == order[y]);
        });
        return total;
    }

    Cost least_regret() const { return naive::subset_optimum(costs).score - floor; }

    kcf::Candidate random_start(naive::Dice &dice) const {
        const naive::Order order = naive::random_order(dice, costs.size(), costs.strict ? 0 : 0.3);
        return {order, regret(order)};
    }

    naive::Costs costs;
    Cost floor = 0;
    kcf::CostTable table;
};

// A fence with some arcs changed: posts point up, and rails point down to the other posts. Its
// relaxation is fractional, and odd-cycle cuts often do not close the gap. Weights are near
// `scale`.
inline Case random_fence(naive::Dice &dice, int items, bool strict, Cost scale = 1) {
    Case fence{{items, {}, 1}, naive::preset(strict ? "eks" : "igks", 2, 5)};
    const std::vector<int> name = naive::random_order(dice, items, 0);
    const auto add = [&](int ahead, int behind) {
        std::vector<int> place(items, naive::missing);
        place[name[ahead]] = 0;
        place[name[behind]] = 1;
        fence.profile.rankings.push_back(
            {place, scale * dice.between(2, 3) + (scale > 1 ? dice.between(0, 999) : 0)});
    };
    const int posts = items / 2;
    for (int low = 0; low < posts; ++low) {
        for (int high = posts; high < items; ++high) {
            if (high - posts == low || dice.chance(0.1)) {
                add(low, high);
            } else if (dice.chance(0.85)) {
                add(high, low);
            }
        }
    }
    return fence;
}

} // namespace solver_cases
