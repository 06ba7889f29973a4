// A random walk among rankings of one score. A solver returns the same one of several equally good
// rankings every time, and counting that choice would pass for certainty.
#pragma once

#include "model/cost_table.hpp"
#include "support/random.hpp"

namespace kcf {

// Moves items and whole buckets to random places that cost the same, in O(n^2). Ties that cost no
// less than an order are undone, since they would give indifferent items all the better rank.
BucketOrder after_equal_moves(const CostTable &table, BucketOrder order, Random &random,
                              Budget &budget);

} // namespace kcf
