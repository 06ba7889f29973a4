#include "exact/proof/proof.hpp"

namespace kcf::kernel {

Proof::Proof(const CostTable &table, bool recording, int most_buckets)
    : size_(table.size()), strict_(table.strict()), recording_(recording),
      most_buckets_(most_buckets), of_pair_([&table](Item x, Item y) {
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

Proof::Proof(const SparseCosts &costs, bool recording, int most_buckets)
    : size_(costs.size()), strict_(costs.strict()), recording_(recording),
      most_buckets_(most_buckets), of_pair_([&costs](Item x, Item y) {
          const std::optional<Link> link = costs.find(x, y);
          return link ? costs.regret(*link) : PairRegret{0, 0, costs.strict() ? forbidden : 0};
      }),
      of_order_([&costs](const BucketOrder &order, Budget &budget) {
          return regret(costs, order, budget);
      }) {}

Cost Proof::offer(const BucketOrder &order, Budget &budget) {
    std::vector<bool> used(size_);
    int buckets = 0;
    for (const Bucket bucket : order) {
        if (bucket < 0 || bucket >= size_) {
            return forbidden;
        }
        buckets += used[bucket] ? 0 : 1;
        used[bucket] = true;
    }
    if (count_of(order) != size_ || (strict_ && buckets < size_) ||
        (most_buckets_ != 0 && buckets > most_buckets_)) {
        return forbidden;
    }
    const Cost regret = of_order_(order, budget);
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

Cost Proof::best_regret() const {
    const std::lock_guard lock(mutex_);
    return best_regret_;
}

std::shared_ptr<const Reason> Proof::reason(const Node &node) const {
    if (node.split_ && node.split_->proof != this) {
        refuse("a node belongs to another proof");
    }
    const std::lock_guard lock(mutex_);
    return node.split_ ? node.split_->reason.sides[node.side_] : root_;
}

std::array<Node, 2> Proof::branch(const Node &node, Item x, Item y) const {
    const std::shared_ptr<const Reason> known = reason(node);
    std::array<Node, 2> children;
    children[0].split_ = children[1].split_ = std::make_shared<Node::Split>(
        Node::Split{this, node, {0, nullptr, {{x, y, true}}, {known, known}}});
    children[1].side_ = 1;
    return children;
}

// The lesser bound of a split's two sides holds for its parent, and so on towards the root.
void Proof::raise(Node node, Reason reason) {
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
