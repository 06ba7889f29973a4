// A permutation test of whether voters who rank at random agree as well as these do.
//
// Noise keeps each voter's weight, length and ties, and deals its items out anew: among those that
// it holds where missing means unknown, and otherwise from its whole scope. Noise is the hardest
// input there is, so the profile and the noise alike are measured by the score of their own Borda
// ranking, and equal scores by how far the items' summed places are spread. The test is exact with
// any measure that treats both alike.
#pragma once

#include "analysis/electorate.hpp"
#include "support/budget.hpp"

namespace kcf {

struct NoiseTest {
    int most_draws;
    Work most_work;
    double memory_limit;
    std::uint64_t seed;
};

// (1 + the draws that agree at least as well) / (1 + the draws). NaN if fewer than 19 fit, since
// nothing could then reach 5%.
double noise_p(const Instance &instance, const Electorate &electorate, const NoiseTest &test,
               Control &control);

} // namespace kcf
