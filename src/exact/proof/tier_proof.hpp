// The trusted kernel for a consensus of at most K buckets, where each item takes a tier from 0 to
// K - 1. It holds open nodes that together cover every such ranking below the cutoff. A solver can
// only split a node or suggest shares for it, so it may be wrong in any way.
//
// For a pair (x, y), take any shares s(a) for the tiers a of x, and give each tier b of y the least
// of regret(a, b) - s(a). Whatever tiers they take, the two shares sum to no more than the pair's
// regret. So each item's least total share, summed over the items, is a lower bound.
#pragma once

#include "exact/proof/proof.hpp"

#include <map>

namespace kcf::kernel {

// The tiers that an item may still take.
struct TierSpan {
    int first;
    int last;

    int width() const { return last - first + 1; }
};

struct TierNode {
    std::vector<TierSpan> spans;
    std::vector<Item> free; // the items that have a choice, by id
    std::vector<Cost> own;  // for item x in tier a, at xK + a: its regret with those that have none
    Cost settled = 0;       // the regret among the items without a choice
    Cost bound = 0;
};

struct TierShares {
    std::vector<std::pair<Item, Item>> pairs; // of free items, sorted, the smaller id first
    std::vector<Multiplier> shares;           // for each pair, one for each tier of its first item
};

class TierProof {
public:
    using NodeId = std::int64_t;

    // The table has ties, and outlives this. With `keeps_equals`, the nodes also cover the rankings
    // that are as good as the best. The root, unless no ranking is allowed, is node 0.
    TierProof(const CostTable &table, int tiers, bool keeps_equals);

    int tiers() const { return tiers_; }
    PairRegret regret_of(Item x, Item y) const { return rankings_.regret_of(x, y); }

    Cost offer(const BucketOrder &order, Budget &budget) {
        return bucket_count(order) > tiers_ ? forbidden : rankings_.offer(order, budget);
    }
    BucketOrder best() const { return rankings_.best(); }
    Cost best_regret() const { return rankings_.best_regret(); }
    Cost cutoff() const { return best_regret() + (keeps_equals_ ? 1 : 0); }
    Cost bound() const;

    // Null once the node is closed. Threads may work on different nodes.
    const TierNode *node(NodeId id) const;

    // Raises the node's bound, and takes from each span the ends that would reach the cutoff.
    void tighten(NodeId id, const TierShares &shares, Budget &budget);

    // The node keeps the item's tiers up to `tier`, and the new one gets the others.
    NodeId split(NodeId id, Item item, int tier, Budget &budget);

    // Offers and returns the one ranking of a node without free items, and closes the node.
    BucketOrder finish(NodeId id, Budget &budget);

private:
    TierNode &open_node(NodeId id);
    void close(NodeId id);
    bool propagate(TierNode &node) const;
    void settle(TierNode &node, Item item) const;
    bool leaves_gap(const TierNode &node) const;
    void narrow(NodeId id, Budget &budget);

    const CostTable *table_;
    int tiers_;
    bool keeps_equals_;
    Proof rankings_;
    mutable std::mutex mutex_;
    std::map<NodeId, TierNode> open_;
    NodeId last_id_ = 0;
};

} // namespace kcf::kernel
