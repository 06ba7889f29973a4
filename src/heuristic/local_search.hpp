// Moves one item at a time to its best bucket or gap, until no move lowers the score. This is the
// neighbourhood of BioConsert (Cohen-Boulakia et al., 2011), and insertion in linear ordering.
//
// One item's costs are a running sum along the ranking, which does not vectorise. So each vector
// lane takes a different item, and one walk along the ranking prices a whole block of items.
// Large tables take that walk in another way (long_walk.hpp).
#pragma once

#include "heuristic/long_walk.hpp"

namespace kcf {

// A ranking of a table's items, and its regret.
struct Candidate {
    BucketOrder order;
    Cost regret = forbidden;
};

inline bool has_less_regret(const Candidate &one, const Candidate &other) {
    return one.regret < other.regret;
}

class LocalSearch {
public:
    LocalSearch(const CostTable &table, Budget &budget);

    // Leaves a local optimum, unless the budget ran out. `drifts` passes also take moves that
    // change nothing, to cross plateaus. Ties that a strict table forbids are broken by id, and a
    // start that breaks a requirement is mended first.
    Candidate descend(const BucketOrder &start, Budget &budget, int drifts = 0);

private:
    struct Proposal {
        Item item;
        Item anchor; // the item to pass or join
    };

    void load(const BucketOrder &order);
    BucketOrder order() const;
    Slot slot_of(Item item) const;
    Proposal way_to(Item item, Slot own, Slot best) const;

    // Returns the sum of all items' costs in their own slots, unless the budget ran out.
    template <class Cell, class Sum>
    std::optional<Cost> run(int drifts, Budget &budget);

    // Prices one block of items. Returns the sum of their costs in their own slots.
    template <class Cell, class Sum>
    Cost propose(Item first, bool drift, VectorPath path);
    Cost propose_by_long_walk(Item first, bool drift, Budget &budget);

    template <class Cell>
    bool try_move(Proposal proposal, bool drift, Work &work);

    template <class Cell>
    bool try_allowed_moves(Item item, Work &work);

    void move(int from, int to, bool joins);

    const CostTable *table_;
    int sum_bytes_;
    std::optional<Cost> regret_offset_;
    bool prefer_late_ = false;         // among equally good slots
    std::vector<Item> items_;          // by position
    std::vector<std::uint8_t> closes_; // whether a position is the last of its bucket
    std::vector<int> position_;
    std::vector<Proposal> proposals_;
};

} // namespace kcf
