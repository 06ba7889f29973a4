#include "exact/proof/proof.hpp"

namespace kcf::kernel {

Proof::Proof(const CostTable &table, bool recording)
    : size_(table.size()), strict_(table.strict()), recording_(recording),
      of_pair_([&table](Item x, Item y) {
          const Requirements &required = table.requirements();
          const Forced only = required.empty() ? Forced::no : required.between(x, y);
          const auto unless = [&](Forced choice) { return only == choice ? 0 : forbidden; };
          return only == Forced::no ? table.regret(x, y)
                                    : PairRegret{unless(Forced::before), unless(Forced::after),
                                                 unless(Forced::tied)};
      }),
      of_order_([&table](const BucketOrder &order, Budget &budget) {
          return table.requirements().allows(order) ? regret(table, order, budget) : forbidden;
      }) {}

Proof::Proof(const SparseCosts &costs, bool recording)
    : size_(costs.size()), strict_(costs.strict()), recording_(recording),
      of_pair_([&costs](Item x, Item y) {
          const std::optional<Link> link = costs.find(x, y);
          return link ? costs.regret(*link) : PairRegret{0, 0, costs.strict() ? forbidden : 0};
      }),
      of_order_([&costs](const BucketOrder &order, Budget &budget) {
          return regret(costs, order, budget);
      }) {}

Cost Proof::offer(const BucketOrder &order, Budget &budget) {
    std::vector<bool> used(size_);
    for (const Bucket bucket : order) {
        if (bucket < 0 || bucket >= size_ || (strict_ && used[bucket])) {
            return forbidden;
        }
        used[bucket] = true;
    }
    const Cost regret = count_of(order) == size_ ? of_order_(order, budget) : forbidden;
    const std::lock_guard lock(mutex_);
    if (regret < best_regret_) {
        best_ = order;
        best_regret_ = regret;
    }
    return regret;
}

BucketOrder Proof::best() const {
    const std::lock_guard lock(mutex_);
    return best_;
}

std::shared_ptr<const Reason> Proof::reason(const Node &node) const {
    refuse_if(node.split_ && node.split_->proof != this, "a node belongs to another proof");
    const std::lock_guard lock(mutex_);
    return node.split_ ? node.split_->reason.sides[node.side_] : root_;
}

std::array<Node, 2> Proof::branch(const Node &node, Item x, Item y) const {
    const Reason split{0, nullptr, {{x, y, true}}, {reason(node), reason(node)}};
    const auto shared = std::make_shared<Node::Split>(Node::Split{this, node, split});
    return {Node(shared, 0), Node(shared, 1)};
}

// The lesser bound of a split's two sides holds for its parent, and so on towards the root.
void Proof::raise(const Node &node, Reason reason) {
    const std::lock_guard lock(mutex_);
    for (const Node *at = &node;; at = &at->split_->parent) {
        auto &known = at->split_ ? at->split_->reason.sides[at->side_] : root_;
        if (reason.bound <= known->bound) {
            return;
        }
        known = std::make_shared<const Reason>(std::move(reason));
        if (!at->split_) {
            return;
        }
        const Reason &split = at->split_->reason;
        reason = recording_ ? split : Reason{};
        reason.bound = std::min(split.sides[0]->bound, split.sides[1]->bound);
    }
}

} // namespace kcf::kernel
