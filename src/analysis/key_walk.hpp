// A random walk among rankings of one score, in time that follows the compared pairs.
//
// Each item has a key, and the ranking is the order of the keys. An item draws a new key uniformly
// from all the stretches between its neighbours' keys where it costs what it does now. Items that
// are tied for a reason move together; a tie that costs no less than an order is undone.
#pragma once

#include "model/sparse_costs.hpp"
#include "support/random.hpp"

namespace kcf {

// Keeps to the costs' requirements.
BucketOrder after_key_walk(const SparseCosts &costs, const BucketOrder &order, Random &random,
                           Budget &budget);

// Roughly what that takes, for so many compared pairs.
double key_walk_work(double pairs);

} // namespace kcf
