// Moves of one item, or of one whole bucket, that leave the score as it is. They keep to the
// table's requirements, and to `most_buckets` unless that is 0.
#pragma once

#include "model/cost_table.hpp"
#include "support/random.hpp"

namespace kcf {

class EqualMoves {
public:
    // Slot 2p is a new bucket just ahead of position p, and slot 2p + 1 the bucket that starts at
    // p.
    using Slot = int;
    static bool is_gap(Slot slot) { return slot % 2 == 0; }

    EqualMoves(const CostTable &table, const BucketOrder &order, int most_buckets);

    BucketOrder order() const { return order_by_key(rank_); }
    const std::vector<Item> &items() const { return items_; } // by position
    int rank(Item item) const { return rank_[item]; }         // how many are strictly ahead
    int bucket_size(Item item) const { return end_of(rank_[item]) - rank_[item]; }

    // Picks up the item, or its whole bucket, and returns the slots that cost what its own does,
    // in order and with its own among them. It looks no further once the cost is far from that.
    const std::vector<Slot> &pick_up(Item item, bool with_bucket, Budget &budget);

    Span<Item> movers() const { return {&items_[home_], static_cast<std::size_t>(mover_count_)}; }
    Slot own_slot() const { return 2 * home_ + (leaves_home_empty() ? 0 : 1); }

    // Calls visit(item, its slot) for the other items from one slot to another.
    template <class Visitor>
    void for_each_other(Slot first, Slot last, const Visitor &visit) const {
        const int end = is_gap(last) ? last / 2 : end_of(last / 2);
        for (int at = first / 2; at < end; ++at) {
            if (at < home_ || at >= home_ + mover_count_) {
                visit(items_[at], 2 * rank_[items_[at]] + 1);
            }
        }
    }

    // Calls visit(item, its new rank) for the items whose rank may change if the movers go there.
    template <class Visitor>
    void for_each_change(Slot slot, const Visitor &visit) const {
        const Slot own = own_slot();
        for_each_other(std::min(slot, own), std::max(slot, own), [&](Item item, Slot its) {
            visit(item, its / 2 + mover_count_ * ((slot < its ? 1 : 0) - (own < its ? 1 : 0)));
        });
        for (const Item mover : movers()) {
            visit(mover, slot / 2 - (slot / 2 > home_ ? mover_count_ : 0));
        }
    }

    BucketOrder order_with(Slot slot) const;
    void put_down(Slot slot);

private:
    bool leaves_home_empty() const { return home_ + mover_count_ == home_end_; }
    int end_of(int first) const;
    std::pair<Slot, Slot> allowed_slots() const;

    // Returns how many positions it read.
    template <class Cell>
    int find_slots();

    const CostTable *table_;
    std::vector<Item> items_;
    std::vector<int> rank_;
    int spare_buckets_; // how many more there may be

    // The movers stand first in their bucket.
    int home_ = 0;
    int home_end_ = 0;
    int mover_count_ = 0;
    std::vector<Slot> slots_;
    std::vector<std::pair<Item, int>> changes_;
};

// A random walk of O(n^2). A solver returns the same one of several equally good rankings every
// time, and counting that choice would pass for certainty. Ties that cost no less than an order are
// undone, since they would give indifferent items all the better rank.
BucketOrder after_equal_moves(const CostTable &table, const BucketOrder &order, Random &random,
                              Budget &budget, int most_buckets = 0);

} // namespace kcf
