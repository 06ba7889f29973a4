#include "analysis/agreement.hpp"

#include <cmath>

namespace kcf {
namespace {

double pairs_among(double count) {
    return count * (count - 1) / 2;
}

double tied_pairs(RankingView ranking) {
    double pairs = 0;
    for (int at = 1, level = 0; at < ranking.size() && ranking.has_ties(); ++at) {
        level = ranking.buckets[at] == ranking.buckets[at - 1] ? level + 1 : 0;
        pairs += level;
    }
    return pairs;
}

// Each pair costs the mean of its two orders, in which leans cancel.
double chance_distance(const Scheme &scheme, const Instance &instance, int index) {
    const RankingView ranking = instance.rankings[index];
    const std::vector<Item> *gaps = instance.scope_gaps(index);
    const double held = ranking.size();
    const double in_scope = gaps != nullptr ? held + count_of(*gaps) : instance.item_count;
    const double missing = instance.pairwise ? 0 : in_scope - held;
    const double tied = tied_pairs(ranking);
    const PerStance<double> &before = scheme.before;
    return (pairs_among(held) - tied) * before[y_first] / 2 + tied * before[both_tied] +
           held * missing * (before[only_x] + before[only_y]) / 2 +
           pairs_among(missing) * before[neither];
}

double corrected(double cost, double chance_cost) {
    return chance_cost > 0 ? 1 - cost / chance_cost : NAN;
}

// A third for two items, and nearly 1 for many: k items settle k - 1 of their k + 1 gaps.
double credence(int held) {
    return (std::max(held, 2) - 1.0) / (std::max(held, 2) + 1.0);
}

} // namespace

double agreement(const Profile &profile, const Scheme &scheme, const Instance &instance,
                 double score) {
    if (instance.weight_unit.rounded) {
        std::vector<double> terms(profile.ranking_count());
        for (int index = 0; index < profile.ranking_count(); ++index) {
            terms[index] = profile.info(index).weight *
                           chance_distance(scheme, instance, instance.merged_into[index]);
        }
        for (const ProfileMatrix &matrix : profile.matrices()) {
            terms.push_back(matrix.cells->total_weight() * scheme.before[y_first] / 2);
        }
        return corrected(score, steady_sum(std::move(terms)));
    }
    const Cost compared = instance.matrix ? instance.matrix->total_weight() : 0;
    double units = static_cast<double>(compared) * scheme.before[y_first] / 2;
    for (int index = 0; index < instance.rankings.size(); ++index) {
        units +=
            static_cast<double>(instance.weights[index]) * chance_distance(scheme, instance, index);
    }
    const Unit &unit = instance.weight_unit;
    return corrected(score, units * unit.numerator / unit.denominator);
}

Agreements agreements(const Scheme &scheme, const Instance &instance,
                      const std::vector<double> &distances) {
    Agreements found{distances, distances};
    for (int index = 0; index < count_of(distances); ++index) {
        const int merged = instance.merged_into[index];
        found.plain[index] = corrected(distances[index], chance_distance(scheme, instance, merged));
        found.shrunk[index] = found.plain[index] * (credence(instance.rankings[merged].size()) /
                                                    credence(instance.item_count));
    }
    return found;
}

} // namespace kcf
