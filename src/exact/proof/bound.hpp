// A node's lower bound from rows Ab <= l with multipliers m >= 0. Each of its rankings has
//
//     regret  >=  regret + m(Ab - l)  >=  the sum over pairs of their least reduced cost, less ml,
//
// where a choice's reduced cost is its regret plus its share of mA. A pair in no row adds nothing.
#pragma once

#include "exact/proof/proof.hpp"

namespace kcf::kernel {

// For one thread: add rows, call finish(), and then ask. Any subset of the rows gives a bound.
class Bound {
public:
    // `pairs` is a guess at how many the rows mention, for speed alone.
    explicit Bound(Proof &proof, Node node = {}, std::size_t pairs = 0);

    // Multipliers that are not positive are ignored.
    void add(Triangle row, Multiplier multiplier);
    void add(const Row &row, Multiplier multiplier);

    // Raises the node's bound in the proof. Returns this sum's own bound, which is `forbidden` if
    // the node's decisions contradict each other.
    Cost finish();
    Multiplier unrounded() const { return total_; }

    // Bounds among the node's rankings that put x before y, after it, and with it.
    PairRegret bounds_if(Item x, Item y) const;
    Cost bound_if(Decision decision) const;

    // Fixing by reduced cost: the node's child that also keeps to `decisions`. The opposite of each
    // must have a bound_if() of `cutoff` or more.
    Node narrow(std::vector<Decision> decisions, Cost cutoff) const;

private:
    struct Entry {
        Item low;
        Item high;
        unsigned barred = 0;              // bits for: low first, high first, tied
        std::array<Multiplier, 2> load{}; // on b(low, high) and b(high, low)
    };
    std::size_t slot_of(Item x, Item y) const;
    Entry &entry(Item x, Item y);
    bool admit(Multiplier multiplier, Cost mass);
    std::array<Multiplier, 3> reduced_costs(const Entry &pair) const;

    Proof *proof_;
    Node node_;
    std::size_t all_pairs_ = std::size_t{1} * proof_->size() * (proof_->size() - 1) / 2;
    std::vector<Entry> entries_;
    std::vector<std::uint32_t> slots_; // places in entries_, from 1: by pair, or a hash table
    std::shared_ptr<Reason::Sum> sum_;
    Multiplier total_ = 0;
    Cost mass_ = 0;
    bool finished_ = false;
};

} // namespace kcf::kernel
