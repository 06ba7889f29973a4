// The medians among the rankings of at most K buckets. The tree that proves the best score is
// searched again, keeping what is as good, and its leaves are the medians.
#pragma once

#include "medians/block_study.hpp"

namespace kcf {

// The stretch holds all the table's items, and its order is such a median. Settles their ranges as
// far as the budget goes, and lists up to `limit`.
Enumeration study_tiers(const CostTable &table, Stretch &stretch, int tiers, int limit,
                        double memory_limit, Budget &budget);

} // namespace kcf
