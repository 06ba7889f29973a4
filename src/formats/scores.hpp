// Turns scores into a ranking, for every call and format that takes numbers.
#pragma once

#include "formats/input_options.hpp"

namespace kcf {

// Rounds to `digits` decimal places (tens, hundreds and so on if negative) as a spreadsheet does:
// by the number's decimal form, with halves away from zero. So 2.675 gives 2.68.
double round_score(double score, int digits);

// Turns each entry's score into a key: rounded, and smaller if better.
void scores_to_keys(std::vector<Entry> &scores, bool lower_is_better, const InputOptions &options);

// Adds one ranking. Each entry's key is the item's score, or NaN if it is missing. Equal scores
// tie, after rounding. `scores` is used up; as with Profile::add_ranking(), the caller holds a
// Transaction and adds the place to a message.
void add_scored_ranking(Profile &profile, std::vector<Entry> &scores, bool lower_is_better,
                        const RankingInfo &info, const InputOptions &options);

} // namespace kcf
