#include "heuristic/sparse_orders.hpp"

#include "reduce/sparse_partition.hpp"

#include <queue>
#include <tuple>

namespace kcf {
namespace {

// What an item loses by going first: required pairs, then margins.
using Loss = std::pair<int, Cost>;

void add(Loss &loss, Cost margin, int sign) {
    loss.first += margin >= forbidden ? sign : 0;
    loss.second += margin >= forbidden ? 0 : sign * margin;
}

// Without ties, a pair needs an arc only in its cheaper direction, and only if a ranking has that.
// With ties, a pair that the two do not order alike has arcs both ways.
SparseCosts arcs_of_both(const SparseCosts &costs, const BucketOrder &one, const BucketOrder &other,
                         Budget &budget) {
    std::vector<ComparedPair> pairs;
    costs.for_each_pair([&](Item x, Item y, Link link) {
        const bool ahead = one[x] < one[y] && other[x] < other[y];
        const bool behind = one[x] > one[y] && other[x] > other[y];
        if (!costs.strict()) {
            pairs.push_back({x, y, (ahead ? 1 : 0) - (behind ? 1 : 0), ahead ? 1 : -1});
        } else if (const bool forward = costs.regret(link).after > 0; forward ? !behind : !ahead) {
            pairs.push_back({x, y, forward ? 1 : -1});
        }
    });
    budget.spend(10 * static_cast<Work>(costs.link_count()));
    return {costs.size(), pairs, costs.strict(), budget};
}

} // namespace

BucketOrder greedy_order(const SparseCosts &costs, const BucketOrder &preferred, Budget &budget) {
    using Entry = std::tuple<Loss, Bucket, Item>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    std::vector<Loss> losses(costs.size());
    for (Item x = 0; x < costs.size(); ++x) {
        costs.for_each_link(
            x, [&](Link link, Item /*y*/) { add(losses[x], costs.regret(link).before, 1); });
        queue.emplace(losses[x], preferred[x], x);
    }
    BucketOrder order(costs.size(), -1);
    for (Bucket next = 0; next < costs.size();) {
        const Item x = std::get<2>(queue.top());
        queue.pop();
        if (order[x] >= 0) {
            continue;
        }
        order[x] = next++;
        costs.for_each_link(x, [&](Link link, Item y) {
            if (const Cost margin = costs.regret(link).after; margin > 0 && order[y] < 0) {
                add(losses[y], margin, -1);
                queue.emplace(losses[y], preferred[y], y);
            }
        });
        budget.spend(150 + 40 * costs.degree(x));
    }
    return order;
}

Candidate best_of_both(const SparseCosts &costs, const Candidate &one, const Candidate &other,
                       Budget &budget) {
    const Candidate &better = one.regret < other.regret ? one : other;
    if (std::max(one.regret, other.regret) >= forbidden || one.order == other.order) {
        return better;
    }
    const std::vector<std::vector<Item>> components =
        find_components(arcs_of_both(costs, one.order, other.order, budget), budget);
    if (components.size() == 1 || budget.control().interrupted()) {
        return better;
    }
    const std::vector<int> group = groups_of(components, costs.size());
    std::vector<Cost> gain_of_one(components.size());
    costs.for_each_pair([&](Item x, Item y, Link link) {
        if (group[x] == group[y]) {
            gain_of_one[group[x]] += costs.paid(link, other.order[x], other.order[y]) -
                                     costs.paid(link, one.order[x], one.order[y]);
        }
    });
    std::vector<std::pair<int, Bucket>> keys(costs.size());
    for (Item item = 0; item < costs.size(); ++item) {
        keys[item] = {group[item], (gain_of_one[group[item]] > 0 ? one : other).order[item]};
    }
    budget.spend(100 * static_cast<Work>(costs.size()) + 5 * static_cast<Work>(costs.link_count()));
    Candidate mixed{order_by_key(keys)};
    mixed.regret = regret(costs, mixed.order, budget);
    return mixed;
}

} // namespace kcf
