// Binomial draws in O(log trials). std::binomial_distribution differs between standard libraries,
// and results must not.
#pragma once

#include "support/random.hpp"

namespace kcf {

std::int64_t draw_binomial(std::int64_t trials, double chance, Random &random);

} // namespace kcf
