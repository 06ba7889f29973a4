#include "analysis/rank_intervals.hpp"

#include <cmath>
#include <utility>

namespace kcf {
namespace {

// Keeps the noise in (1 - 0.9) / 2 from moving a quantile by one draw.
constexpr double tolerance = 1e-9;

using WeightedRank = std::pair<int, double>;

// The first rank at which the running weight passes `weight`.
template <class Iterator>
int rank_past(Iterator at, const Iterator &end, double weight) {
    double passed = at->second;
    while (passed <= weight && at + 1 != end) {
        ++at;
        passed += at->second;
    }
    return at->first;
}

void add_top_shares(const std::vector<int> &ranks, double weight, int top,
                    std::vector<double> &shares) {
    std::vector<int> sharing(ranks.size() + 1);
    for (const int rank : ranks) {
        ++sharing[rank];
    }
    for (Item item = 0; item < count_of(ranks); ++item) {
        const double places_left = top + 1 - ranks[item];
        shares[item] += weight * std::clamp(places_left / sharing[ranks[item]], 0.0, 1.0);
    }
}

// Many draws of few ranks are counted instead of sorted, and equal ranks become one.
void sort_by_rank(std::vector<WeightedRank> &ranks, std::vector<double> &weights) {
    const auto [best, worst] = std::minmax_element(ranks.begin(), ranks.end());
    const int first = best->first;
    const int width = worst->first - first + 1;
    if (width / 8 > count_of(ranks)) {
        std::sort(ranks.begin(), ranks.end());
        return;
    }
    weights.assign(width, 0);
    for (const auto &[rank, weight] : ranks) {
        weights[rank - first] += weight;
    }
    ranks.clear();
    for (int at = 0; at < width; ++at) {
        if (weights[at] > 0) {
            ranks.emplace_back(first + at, weights[at]);
        }
    }
}

} // namespace

double fewest_draws_for(double level) {
    return level < 1 ? std::ceil((1 + level) / (1 - level) * (1 - tolerance)) : 1;
}

RankIntervals rank_intervals(std::vector<Draw> draws, int item_count, double level, int top) {
    const std::vector<double> unknown(item_count, NAN);
    RankIntervals found{unknown, unknown, unknown, unknown};
    if (draws.empty()) {
        return found;
    }
    double total = 0;
    found.top_share.assign(item_count, 0);
    std::vector<std::vector<int>> ranks;
    for (Draw &draw : draws) {
        ranks.push_back(competition_ranks(std::exchange(draw.order, {})));
        add_top_shares(ranks.back(), draw.weight, top, found.top_share);
        total += draw.weight;
    }

    const double tail = total * (1 - level) / 2 * (1 + tolerance);
    std::vector<WeightedRank> sorted;
    std::vector<double> weights;
    for (Item item = 0; item < item_count; ++item) {
        sorted.resize(draws.size());
        for (int draw = 0; draw < count_of(draws); ++draw) {
            sorted[draw] = {ranks[draw][item], draws[draw].weight};
        }
        sort_by_rank(sorted, weights);
        const int median = rank_past(sorted.begin(), sorted.end(), total / 2 * (1 - tolerance));
        found.median[item] = median;
        found.low[item] = std::min(median, rank_past(sorted.begin(), sorted.end(), tail));
        found.high[item] = std::max(median, rank_past(sorted.rbegin(), sorted.rend(), tail));
        found.top_share[item] /= total;
    }
    return found;
}

} // namespace kcf
