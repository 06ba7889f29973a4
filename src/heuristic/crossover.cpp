#include "heuristic/crossover.hpp"

#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::crossover;

// Every item keeps the position that it has in one of the parents.
std::vector<Item> cross_cycles(const Sequence &one, const Sequence &other, Random &random) {
    std::vector<Item> child = one.items;
    std::vector<std::uint8_t> seen(child.size());
    for (int start = 0; start < count_of(child); ++start) {
        const Sequence &donor = seen[start] == 0 && random.below(2) == 0 ? other : one;
        for (int at = start; seen[at] == 0; at = one.positions[other.items[at]]) {
            seen[at] = 1;
            child[at] = donor.items[at];
        }
    }
    return child;
}

std::vector<Item> cross_stretch(const Sequence &one, const Sequence &other, Random &random) {
    const int size = count_of(one.items);
    const auto length = static_cast<int>(
        size * (shortest_stretch + (longest_stretch - shortest_stretch) * random.unit()));
    const int start =
        random.below(size + length) - length; // the ends are covered as often as the middle
    const int first = std::max(0, start);
    const int end = std::min(size, start + length);
    std::vector<Item> stretch(size + 1);
    int count = 0;
    for (const Item item : other.items) {
        stretch[count] = item;
        count +=
            static_cast<unsigned>(one.positions[item] - first) < static_cast<unsigned>(end - first)
                ? 1
                : 0;
    }
    std::vector<Item> child = one.items;
    std::copy_n(stretch.begin(), count, child.begin() + first);
    return child;
}

} // namespace

std::vector<Item> offspring(const Sequence &one, const Sequence &other, Random &random) {
    std::vector<Item> child = random.unit() < cycle_share ? cross_cycles(one, other, random)
                                                          : cross_stretch(one, other, random);
    for (int swap = 0; swap < swaps; ++swap) {
        const int from = random.below(count_of(child));
        std::swap(child[from], child[random.below(count_of(child))]);
    }
    return child;
}

} // namespace kcf
