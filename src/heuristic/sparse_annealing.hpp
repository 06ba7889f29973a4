// Simulated annealing on sparse costs, by the heat bath method.
//
// Each item has a key, and the ranking is the order of the keys, so a move shifts no other item.
// An item's d neighbours cut the keys into d + 1 gaps, and within a gap it costs the same anywhere.
// A step prices every gap, draws one with a chance in proportion to exp(-cost / temperature), and
// takes a random key in it. Where ties are allowed, a neighbour's own key is a choice too. A gap's
// width does not count towards its chance: wide gaps are no better, and favouring them costs about
// 4% more upsets. Narrow gaps therefore keep shrinking, so an Annealer is for a few dozen sweeps.
#pragma once

#include "model/sparse_costs.hpp"
#include "support/random.hpp"

namespace kcf {

// The temperature as a run goes from 0 to 1. It falls geometrically from where the large margins
// freeze to where the small ones do. Past the end, only moves that lose nothing are left.
class Cooling {
public:
    explicit Cooling(const SparseCosts &costs);
    double at(double progress) const;

private:
    double first_;
    double last_;
};

class Annealer {
public:
    // Moves only `items`, whose `position`s are consecutive. `order` ranks them and keeps to the
    // requirements, as every move does. No tie may be required.
    Annealer(const SparseCosts &costs, Span<Item> items, const std::vector<int> &position,
             const BucketOrder &order, Budget &budget);

    // Moves all the items.
    Annealer(const SparseCosts &costs, const BucketOrder &order, Budget &budget)
        : Annealer(costs, all_items(costs.size()), all_items(costs.size()), order, budget) {}

    // Gives each item one step.
    void sweep(double temperature, Random &random, Budget &budget);

    BucketOrder order(Budget &budget) const;

    // Roughly, for planning: when no item is held still.
    static double work_per_sweep(const SparseCosts &costs);

private:
    using Key = std::int32_t;

    struct Neighbour {
        Item item;
        float lead; // infinite for a required pair
    };
    struct Scratch;

    template <bool strict>
    void step(Item item, float coldness, std::uint64_t dice, Scratch &scratch);

    bool strict_;
    bool has_requirements_;
    std::vector<int> starts_{0};
    std::vector<Neighbour> neighbours_;
    std::vector<float> ties_; // by neighbour
    std::vector<Key> keys_;
    int largest_degree_ = 0;
    Work sweep_work_ = 0;
    bool backwards_ = false;
};

} // namespace kcf
