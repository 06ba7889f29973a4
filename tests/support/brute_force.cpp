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

class SubsetProgramme {
public:
    explicit SubsetProgramme(const Costs &costs)
        : costs_(&costs), correction_(bucket_corrections(costs)), leading_(correction_.size()) {
        best.assign(correction_.size(), {std::numeric_limits<Cost>::max(), 0});
        best[0] = {0, 1};
        for (unsigned set = 1; set < best.size(); ++set) {
            for_each_first(set, [&](unsigned bucket, Cost cost) {
                if (cost < best[set].score) {
                    best[set] = {cost, 0};
                }
                best[set].median_count +=
                    cost == best[set].score ? best[set ^ bucket].median_count : 0;
            });
        }
    }

    // Calls visit(bucket, the least cost of the set with that bucket first).
    template <class Visitor>
    void for_each_first(unsigned set, const Visitor &visit) {
        const auto offer = [&](unsigned bucket) {
            visit(bucket, leading_[bucket] + correction_[bucket] + best[set ^ bucket].score);
        };
        for (unsigned members = set; members != 0; members &= members - 1) {
            const unsigned single = members & -members;
            leading_[single] = sum_over(costs_->before[__builtin_ctz(single)], set);
            offer(single);
        }
        for (unsigned bucket = set & -set; bucket != 0 && !costs_->strict;
             bucket = (bucket - set) & set) {
            if (const unsigned rest = bucket & (bucket - 1); rest != 0) {
                leading_[bucket] = leading_[rest] + leading_[bucket ^ rest];
                offer(bucket);
            }
        }
    }

    std::vector<Optimum> best; // by set

private:
    const Costs *costs_;
    std::vector<Cost> correction_;
    std::vector<Cost> leading_; // each member of a bucket before all of the set
};

} // namespace

void for_each_order(const Costs &costs, const Visit &visit) {
    Order order(costs.size());
    extend(costs, order, 0, 0, 0, visit);
}

bool Constraints::allows(const Order &order) const {
    return (most_buckets == 0 || *std::max_element(order.begin(), order.end()) < most_buckets) &&
           std::all_of(pairs.begin(), pairs.end(), [&](Pair pair) {
               return pair.tied ? order[pair.first] == order[pair.second]
                                : order[pair.first] < order[pair.second];
           });
}

std::vector<double> rank_ranges(const std::vector<Order> &orders) {
    std::vector<double> ends;
    for (std::size_t item = 0; item < orders.front().size(); ++item) {
        std::vector<double> ranks;
        for (const Order &order : orders) {
            const auto is_ahead = [&](int bucket) { return bucket < order[item]; };
            ranks.push_back(1.0 + std::count_if(order.begin(), order.end(), is_ahead));
        }
        ends.push_back(*std::min_element(ranks.begin(), ranks.end()));
        ends.push_back(*std::max_element(ranks.begin(), ranks.end()));
    }
    return ends;
}

Medians brute_force(const Costs &costs, const Constraints &constraints) {
    Medians medians{std::numeric_limits<Cost>::max(), {}};
    for_each_order(costs, [&](const Order &order, Cost cost) {
        if (cost > medians.score || !constraints.allows(order)) {
            return;
        }
        if (cost < medians.score) {
            medians = {cost, {}};
        }
        medians.orders.push_back(order);
    });
    std::sort(medians.orders.begin(), medians.orders.end());
    return medians;
}

Optimum subset_optimum(const Costs &costs) {
    return SubsetProgramme(costs).best.back();
}

std::vector<double> subset_ranges(const Costs &costs) {
    SubsetProgramme programme(costs);
    const std::vector<Optimum> &best = programme.best;
    std::vector<double> ends;
    for (int item = 0; item < costs.size(); ++item) {
        ends.insert(ends.end(), {1.0 * costs.size(), 1});
    }
    std::vector<bool> ends_a_median(best.size());
    ends_a_median.back() = true;
    for (auto set = static_cast<unsigned>(best.size() - 1); set > 0; --set) {
        const double rank = 1 + costs.size() - __builtin_popcount(set);
        if (ends_a_median[set]) {
            programme.for_each_first(set, [&](unsigned bucket, Cost cost) {
                for (unsigned rest = cost == best[set].score ? bucket : 0; rest != 0;
                     rest &= rest - 1) {
                    const int item = __builtin_ctz(rest);
                    ends[2 * item] = std::min(ends[2 * item], rank);
                    ends[2 * item + 1] = std::max(ends[2 * item + 1], rank);
                    ends_a_median[set ^ bucket] = true;
                }
            });
        }
    }
    return ends;
}

} // namespace naive
