// The trusted kernel. A Proof knows one problem's best ranking and its bound over all rankings.
// Solvers only suggest: they may be wrong in any way without making proven() true in error.
#pragma once

#include "exact/proof/row.hpp"
#include "model/sparse_costs.hpp"

#include <array>
#include <mutex>

namespace kcf::kernel {

// A row's weight in a bound, in units of 2^-28 of a cost.
__extension__ using Multiplier = __int128;
constexpr Multiplier one = Multiplier{1} << 28U;

inline Cost rounded_up(Multiplier scaled) {
    return static_cast<Cost>(std::clamp<Multiplier>((scaled + one - 1) / one, 0, forbidden));
}

// b(x, y) = value
struct Decision {
    Item x;
    Item y;
    bool value;
};

// Why no ranking of a node has less regret than `bound`; the rest is filled only when recording.
// A leaf has a sum, a branch one decision and two sides, and a narrowing a sum that justifies its
// decisions and sides[1].
struct Reason {
    struct Sum {
        std::vector<std::pair<Triangle, Multiplier>> triangles;
        std::vector<std::pair<Row, Multiplier>> rows;
    };
    Cost bound = 0;
    std::shared_ptr<const Sum> sum{};
    std::vector<Decision> decisions{};
    std::array<std::shared_ptr<const Reason>, 2> sides{};
};

// The rankings that keep to some decisions. A cheap handle; Node{} is the root of any proof.
class Node {
public:
    Node() = default;

private:
    friend class Proof;
    friend class Bound;
    struct Split;
    Node(std::shared_ptr<Split> split, int side) : split_(std::move(split)), side_(side) {}
    std::shared_ptr<Split> split_;
    int side_ = 0;
};

struct Node::Split {
    const class Proof *proof;
    Node parent;
    Reason reason; // its decisions hold on side 1, and the opposite of the only one on side 0
};

// Threads may share a Proof.
class Proof {
public:
    // The costs outlive this. With `recording`, reasons keep all that a written proof needs.
    explicit Proof(const CostTable &table, bool recording = false);
    explicit Proof(const SparseCosts &costs, bool recording = false);

    // Recomputes and returns the ranking's regret, `forbidden` if it is not allowed. Keeps the
    // best.
    Cost offer(const BucketOrder &order, Budget &budget);
    BucketOrder best() const;
    Cost best_regret() const { return best_regret_; }

    // No ranking of the node has less regret. It follows from the node's own Bounds, its
    // children's, and its parent's when it was made. reason() is for the writer of proofs.
    Cost bound(const Node &node = {}) const { return reason(node)->bound; }
    std::shared_ptr<const Reason> reason(const Node &node = {}) const;
    bool proven() const { return best_regret() < forbidden && bound() >= best_regret(); }

    // The children with b(x, y) = 0 and 1. A node may be branched any number of times, as in
    // probes and dives, and any child dropped: the best pair of children counts.
    std::array<Node, 2> branch(const Node &node, Item x, Item y) const;

    int size() const { return size_; }
    bool strict() const { return strict_; }
    bool recording() const { return recording_; }
    // A choice that the pair may not take is `forbidden`.
    PairRegret regret_of(Item x, Item y) const { return of_pair_(x, y); }

private:
    friend class Bound;
    friend class Packings;
    friend void solve_by_subsets(Proof &proof, Budget &budget);
    void raise(const Node &node, Reason reason);

    int size_;
    bool strict_;
    bool recording_;
    std::function<PairRegret(Item, Item)> of_pair_;
    std::function<Cost(const BucketOrder &, Budget &)> of_order_;

    mutable std::mutex mutex_;
    BucketOrder best_;
    std::atomic<Cost> best_regret_{forbidden};
    std::shared_ptr<const Reason> root_ = std::make_shared<const Reason>();
};

} // namespace kcf::kernel
