// Makes a new sequence of items from two, for the memetic search.
#pragma once

#include "model/ranking.hpp"
#include "support/random.hpp"

namespace kcf {

struct Sequence {
    std::vector<Item> items;    // by position
    std::vector<int> positions; // by item
};

// Usually keeps the first parent, with one stretch put in the second parent's order; that changes
// few pairs, so local search repairs it quickly. Sometimes uses the cycle crossover of Oliver,
// Smith and Holland (1987) instead. A few random swaps follow.
std::vector<Item> offspring(const Sequence &one, const Sequence &other, Random &random);

} // namespace kcf
