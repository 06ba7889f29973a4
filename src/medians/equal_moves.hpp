// Moves of one item, or of one whole bucket, that leave the score as it is. They keep to the
// table's requirements, and to `most_buckets` unless that is 0.
#pragma once

#include "model/cost_table.hpp"
#include "support/random.hpp"

namespace kcf {

class EqualMoves {
public:
    // Slot 2b is a new bucket just ahead of bucket b, and slot 2b + 1 is bucket b.
    using Slot = int;
    static bool is_gap(Slot slot) { return slot % 2 == 0; }

    EqualMoves(const CostTable &table, BucketOrder order, int most_buckets);

    const BucketOrder &order() const { return order_; }
    int bucket_size(Item item) const { return sizes_[order_[item]]; }

    // Picks up the item, or its whole bucket, and returns the slots that cost what its own does,
    // in order and with its own among them. O(n) for each item picked up.
    const std::vector<Slot> &pick_up(Item item, bool with_bucket, Budget &budget);

    const std::vector<Item> &movers() const { return movers_; }
    Slot own_slot() const { return 2 * home_ + (leaves_home_empty_ ? 0 : 1); }

    // The order with the movers in that slot, which put_down() also makes the present one.
    BucketOrder order_with(Slot slot) const;
    void put_down(Slot slot);

private:
    void sum_by_bucket();
    std::pair<Slot, Slot> allowed_slots() const;

    const CostTable *table_;
    BucketOrder order_;
    int most_buckets_;
    std::vector<int> sizes_;

    std::vector<Item> movers_;
    Bucket home_ = 0;
    bool leaves_home_empty_ = false;

    // What the movers pay for being behind each bucket, and in it, rather than ahead of it.
    std::vector<Cost> behind_;
    std::vector<Cost> within_;
    std::vector<Slot> slots_;
};

// A random walk of O(n^2). A solver returns the same one of several equally good rankings every
// time, and counting that choice would pass for certainty. Ties that cost no less than an order are
// undone, since they would give indifferent items all the better rank.
BucketOrder after_equal_moves(const CostTable &table, BucketOrder order, Random &random,
                              Budget &budget, int most_buckets = 0);

} // namespace kcf
