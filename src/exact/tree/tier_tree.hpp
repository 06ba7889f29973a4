// Branch and bound over the items' tiers. It can be run a little at a time.
#pragma once

#include "exact/relax/tier_shares.hpp"

#include <set>

namespace kcf {

class TierTree {
public:
    // Is shown each ranking that the tree comes down to. If the proof keeps equals, those are all
    // the rankings that are as good as its best, once each.
    using LeafVisitor = std::function<void(const BucketOrder &, Budget &)>;

    // The proof is new but for its rankings, and outlives this.
    TierTree(kernel::TierProof &proof, double memory_limit, LeafVisitor on_leaf = {});

    static bool fits(int item_count, int tiers, double memory_limit);

    // Works until no node is open, the budget is out, or a step ends after `quota`.
    void run(Work quota, Budget &budget);

    bool is_finished() const { return open_.empty(); }
    bool out_of_memory() const { return bytes_ > memory_limit_; }
    std::int64_t nodes() const { return nodes_; }

    // Each item's cheapest tier at the node that is next, or nothing. It need not be allowed.
    BucketOrder suggestion() const;

    // The tiers that each item has at some open node.
    std::vector<kernel::TierSpan> open_spans(int item_count) const;

private:
    using NodeId = kernel::TierProof::NodeId;
    struct Open {
        double estimate = 0;
        NodeId id = 0;
        std::shared_ptr<TierAscent> ascent{};
        bool has_stalled = false;

        bool operator<(const Open &other) const {
            return std::tie(estimate, other.id) < std::tie(other.estimate, id);
        }
    };

    Open take_next();
    void keep(Open node, Budget &budget);
    bool can_narrow(const Open &node) const;
    void tighten(Open &node, Budget &budget);
    void climb(Open &node, Budget &budget);
    std::pair<Item, int> choose_split(const Open &node) const;

    kernel::TierProof *proof_;
    double memory_limit_;
    LeafVisitor on_leaf_;
    std::set<Open> open_;
    double bytes_ = 0;
    std::int64_t nodes_ = 1;
};

} // namespace kcf
