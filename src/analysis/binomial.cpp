#include "analysis/binomial.hpp"

#include <cmath>

namespace kcf {
namespace {

// Up to this mean, walking the distribution from 0 is quicker than splitting it.
constexpr double largest_walked_mean = 40;

// Marsaglia's polar method.
double draw_normal(Random &random) {
    while (true) {
        const double x = 2 * random.unit() - 1;
        const double y = 2 * random.unit() - 1;
        const double square = x * x + y * y;
        if (square > 0 && square < 1) {
            return x * std::sqrt(-2 * std::log(square) / square);
        }
    }
}

// Marsaglia and Tsang's method, for a shape of at least 1.
double draw_gamma(std::int64_t shape, Random &random) {
    const double scale = static_cast<double>(shape) - 1.0 / 3;
    while (true) {
        const double normal = draw_normal(random);
        const double step = normal / std::sqrt(9 * scale);
        const double growth = step * (3 + step * (3 + step)); // (1 + step)^3 - 1, for tiny steps
        if (step > -1 && std::log(1 - random.unit()) <
                             normal * normal / 2 + scale * (3 * std::log1p(step) - growth)) {
            return scale * (1 + growth);
        }
    }
}

std::int64_t walk_distribution(std::int64_t trials, double chance, Random &random) {
    const double odds = chance / (1 - chance);
    double mass = std::exp(static_cast<double>(trials) * std::log1p(-chance));
    double rest = random.unit();
    std::int64_t count = 0;
    while (rest >= mass && mass > 0 && count < trials) {
        rest -= mass;
        mass *= odds * static_cast<double>(trials - count) / static_cast<double>(count + 1);
        ++count;
    }
    return count;
}

} // namespace

std::int64_t draw_binomial(std::int64_t trials, double chance, Random &random) {
    if (chance > 0.5) {
        return trials - draw_binomial(trials, 1 - chance, random);
    }
    const double mean = static_cast<double>(trials) * chance;
    if (mean <= largest_walked_mean) {
        return walk_distribution(trials, chance, random);
    }
    // Count how many of `trials` uniform numbers are below `chance`. The one of rank `mean` has a
    // beta distribution, and settles all those on one side of it.
    const auto rank = static_cast<std::int64_t>(mean);
    const double below = draw_gamma(rank, random);
    const double split = below / (below + draw_gamma(trials + 1 - rank, random));
    if (split <= chance) {
        return rank + draw_binomial(trials - rank, (chance - split) / (1 - split), random);
    }
    return draw_binomial(rank - 1, chance / split, random);
}

} // namespace kcf
