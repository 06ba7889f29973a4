#include "brute_force.hpp"

#include <algorithm>
#include <limits>

namespace naive {
namespace {

using Visit = std::function<void(const Order &, Cost)>;

// What `item` costs against the items before it in number.
Cost cost_of_item(const Costs &costs, const Order &order, int item) {
    Cost cost = 0;
    for (int other = 0; other < item; ++other) {
        if (order[other] == order[item]) {
            cost += costs.tied[other][item];
        } else {
            cost +=
                order[other] < order[item] ? costs.before[other][item] : costs.before[item][other];
        }
    }
    return cost;
}

// Puts `item` into each bucket and each gap of the order of the items before it.
// NOLINTNEXTLINE(misc-no-recursion): it is as deep as there are items.
void extend(const Costs &costs, Order &order, int item, int buckets, Cost cost,
            const Visit &visit) {
    if (item == costs.size()) {
        visit(order, cost);
        return;
    }
    for (int bucket = 0; bucket <= buckets; ++bucket) {
        order[item] = bucket;
        if (!costs.strict && bucket < buckets) {
            extend(costs, order, item + 1, buckets, cost + cost_of_item(costs, order, item), visit);
        }
        for (int other = 0; other < item; ++other) {
            order[other] += order[other] >= bucket ? 1 : 0;
        }
        extend(costs, order, item + 1, buckets + 1, cost + cost_of_item(costs, order, item), visit);
        for (int other = 0; other < item; ++other) {
            order[other] -= order[other] > bucket ? 1 : 0;
        }
    }
}

Cost sum_over(const std::vector<Cost> &row, unsigned set) {
    Cost sum = 0;
    for (; set != 0; set &= set - 1) {
        sum += row[__builtin_ctz(set)];
    }
    return sum;
}

// For each set, the cost of tying it, less the cost of putting each member before each other.
std::vector<Cost> bucket_corrections(const Costs &costs) {
    std::vector<Cost> correction(std::size_t{1} << static_cast<unsigned>(costs.size()));
    for (unsigned set = 1; set < correction.size(); ++set) {
        const int x = __builtin_ctz(set);
        const unsigned rest = set & (set - 1);
        correction[set] = correction[rest];
        for (unsigned others = rest; others != 0; others &= others - 1) {
            const int y = __builtin_ctz(others);
            correction[set] += costs.tied[x][y] - costs.before[x][y] - costs.before[y][x];
        }
    }
    return correction;
}

} // namespace

void for_each_order(const Costs &costs, const Visit &visit) {
    Order order(costs.size());
    extend(costs, order, 0, 0, 0, visit);
}

Medians brute_force(const Costs &costs) {
    Medians medians{std::numeric_limits<Cost>::max(), {}};
    for_each_order(costs, [&](const Order &order, Cost cost) {
        if (cost < medians.score) {
            medians = {cost, {}};
        }
        if (cost == medians.score) {
            medians.orders.push_back(order);
        }
    });
    std::sort(medians.orders.begin(), medians.orders.end());
    return medians;
}

Optimum subset_optimum(const Costs &costs) {
    const std::vector<Cost> correction = bucket_corrections(costs);
    std::vector<Optimum> best(correction.size(), {std::numeric_limits<Cost>::max(), 0});
    best[0] = {0, 1};
    std::vector<Cost> leading(best.size()); // each member of a bucket before all of `set`
    for (unsigned set = 1; set < best.size(); ++set) {
        const auto try_first = [&](unsigned bucket) {
            const Optimum &rest = best[set ^ bucket];
            const Cost cost = leading[bucket] + correction[bucket] + rest.score;
            if (cost < best[set].score) {
                best[set] = {cost, rest.median_count};
            } else if (cost == best[set].score) {
                best[set].median_count += rest.median_count;
            }
        };
        for (unsigned members = set; members != 0; members &= members - 1) {
            const unsigned single = members & -members;
            leading[single] = sum_over(costs.before[__builtin_ctz(single)], set);
            try_first(single);
        }
        for (unsigned bucket = set & -set; bucket != 0 && !costs.strict;
             bucket = (bucket - set) & set) {
            if (const unsigned rest = bucket & (bucket - 1); rest != 0) {
                leading[bucket] = leading[rest] + leading[bucket ^ rest];
                try_first(bucket);
            }
        }
    }
    return best.back();
}

} // namespace naive
