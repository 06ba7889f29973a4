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
int rank_past(Iterator at, Iterator end, double weight) {
    for (double passed = at->second; passed <= weight && at + 1 != end; passed += at->second) {
        ++at;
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

} // namespace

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
    std::vector<WeightedRank> sorted(draws.size());
    for (Item item = 0; item < item_count; ++item) {
        for (int draw = 0; draw < count_of(draws); ++draw) {
            sorted[draw] = {ranks[draw][item], draws[draw].weight};
        }
        std::sort(sorted.begin(), sorted.end());
        const int median = rank_past(sorted.begin(), sorted.end(), total / 2 * (1 - tolerance));
        found.median[item] = median;
        found.low[item] = std::min(median, rank_past(sorted.begin(), sorted.end(), tail));
        found.high[item] = std::max(median, rank_past(sorted.rbegin(), sorted.rend(), tail));
        found.top_share[item] /= total;
    }
    return found;
}

} // namespace kcf
