// Rids an instance of the order of its input: numbers the items by lot, and merges equal rankings.
// Both steps take gaps in the profile's ids, and need the instance's input weights.
#pragma once

#include "model/instance.hpp"

namespace kcf {

// Sets `profile_item` and `by_label`. The lot is a shuffle of the sorted labels, seeded with a mean
// of the rankings' hashes by weight. It stays the same if rankings are reordered or split, or all
// their weights are scaled, and is a fresh one after any other change.
void number_items(const Profile &profile, const ScopeGaps &gaps, std::optional<std::uint64_t> seed,
                  Instance &instance);

// Sets the rankings, their weights and gaps, and `merged_into`.
void merge_rankings(const Profile &profile, const ScopeGaps &gaps, Instance &instance);

} // namespace kcf
