#include "formats/scores.hpp"

#include <cmath>
#include <cstdlib>

namespace kcf {

double round_score(double score, int digits) {
    double power = 1;
    for (int place = 0; place < std::abs(digits); ++place) {
        power *= 10;
    }
    const auto unscaled = [&](double steps) { return digits < 0 ? steps * power : steps / power; };
    const double size = std::abs(score);
    const double steps = std::floor(digits < 0 ? size / power : size * power);
    if (steps >= 0x1p52) {
        return score; // it has no digits that far down
    }
    // One correctly rounded operation gives the very double that the decimal midpoint reads as.
    return std::copysign(unscaled(size >= unscaled(steps + 0.5) ? steps + 1 : steps), score);
}

void scores_to_keys(std::vector<Entry> &scores, bool lower_is_better, const InputOptions &options) {
    for (Entry &entry : scores) {
        const double score = options.digits ? round_score(entry.key, *options.digits) : entry.key;
        entry.key = lower_is_better ? score : -score;
    }
}

void add_scored_ranking(Profile &profile, std::vector<Entry> &scores, bool lower_is_better,
                        const RankingInfo &info, const InputOptions &options) {
    const auto is_missing = [](const Entry &entry) { return std::isnan(entry.key); };
    scores.erase(std::remove_if(scores.begin(), scores.end(), is_missing), scores.end());
    scores_to_keys(scores, lower_is_better, options);
    profile.add_ranking(scores, info, options.duplicates);
}

} // namespace kcf
