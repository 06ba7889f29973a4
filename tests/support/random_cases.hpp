// Seeded random schemes and profiles, the same with every standard library.
#pragma once

#include "naive.hpp"

#include <random>
#include <utility>

namespace naive {

class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    // Both ends can come up.
    int between(int least, int most) {
        return least + static_cast<int>(engine_() % static_cast<std::uint64_t>(most - least + 1));
    }
    bool chance(double share) { return static_cast<double>(engine_() >> 11U) * 0x1p-53 < share; }

    template <class Container>
    typename Container::value_type pick(const Container &choices) {
        return choices[between(0, static_cast<int>(choices.size()) - 1)];
    }

    template <class T>
    void shuffle(std::vector<T> &values) {
        for (int last = static_cast<int>(values.size()) - 1; last > 0; --last) {
            std::swap(values[last], values[between(0, last)]);
        }
    }

private:
    std::mt19937_64 engine_;
};

// The default is complete rankings of weight 1, without ties.
struct Shape {
    int items = 5;
    int rankings = 5;
    double missing_share = 0; // of a ranking's items
    double tie_share = 0;     // of items that tie with the one before
    double scoped_share = 0;  // of rankings
    int max_weight = 1;       // above 1, a weight may also be 0
    int denominator = 1;      // of the weights
};

// Any valid scheme: a third are presets, and a quarter are strict.
Scheme random_scheme(Dice &dice);

// At least one ranking has a positive weight.
Profile random_profile(Dice &dice, const Shape &shape);

// A mix of sizes, gaps, ties and weights, without scopes.
Shape random_shape(Dice &dice, int least_items, int most_items);

// One ranking for each pair, of weight 1 to `max_weight`. Under eks, these need cuts and branching
// more often than any profile of long rankings.
Profile random_tournament(Dice &dice, int items, int max_weight);

Order random_order(Dice &dice, int items, double tie_share);

} // namespace naive
