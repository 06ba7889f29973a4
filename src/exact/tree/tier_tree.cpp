#include "exact/tree/tier_tree.hpp"

#include "support/trace.hpp"
#include "support/tuning.hpp"

#include <cmath>

namespace kcf {
namespace {

using namespace tuning::tier_tree;

// What rounding may hide in an estimate.
constexpr double tolerance = 1e-3;

} // namespace

TierTree::TierTree(kernel::TierProof &proof, double memory_limit, LeafVisitor on_leaf)
    : proof_(&proof), memory_limit_(memory_limit / 2), on_leaf_(std::move(on_leaf)) {
    if (proof.node(0) != nullptr) {
        open_.insert(Open{});
    }
}

bool TierTree::fits(int item_count, int tiers, double memory_limit) {
    return 8 * TierAscent::bytes_needed(item_count, tiers) <= memory_limit;
}

TierTree::Open TierTree::take_next() {
    // Where all the best rankings are wanted, bounds are level and the newest node is the deepest.
    const bool is_crowded = bytes_ > std::min(most_open_bytes, memory_limit_ / 2);
    Open node =
        std::move(open_.extract(is_crowded ? std::prev(open_.end()) : open_.begin()).value());
    bytes_ -= node.ascent ? node.ascent->bytes() : 0;
    return node;
}

void TierTree::keep(Open node, Budget &budget) {
    const kernel::TierNode *inner = proof_->node(node.id);
    if (inner != nullptr && inner->free.empty()) {
        const bool is_wanted = inner->settled < proof_->cutoff();
        const BucketOrder order = proof_->finish(node.id, budget);
        if (is_wanted && on_leaf_) {
            on_leaf_(order, budget);
        }
    } else if (inner != nullptr) {
        bytes_ += node.ascent ? node.ascent->bytes() : 0;
        node.estimate = on_leaf_ ? count_of(inner->free) : node.estimate;
        open_.insert(std::move(node));
    }
}

bool TierTree::can_narrow(const Open &node) const {
    const kernel::TierNode &inner = *proof_->node(node.id);
    const double room = static_cast<double>(proof_->cutoff() - 1) - node.estimate + tolerance;
    const auto losers = std::count_if(inner.free.begin(), inner.free.end(), [&](Item item) {
        return std::max(node.ascent->excess(item, inner.spans[item].first),
                        node.ascent->excess(item, inner.spans[item].last)) > room;
    });
    return static_cast<double>(losers) > narrowing_share * count_of(inner.free);
}

void TierTree::tighten(Open &node, Budget &budget) {
    const kernel::TierShares shares = node.ascent->shares(budget);
    if (budget.control().interrupted()) {
        return;
    }
    proof_->tighten(node.id, shares, budget);
    if (const kernel::TierNode *inner = proof_->node(node.id)) {
        node.ascent = std::make_shared<TierAscent>(*proof_, *inner, node.ascent.get(), budget);
    }
}

void TierTree::climb(Open &node, Budget &budget) {
    const auto is_open = [&] {
        const kernel::TierNode *inner = proof_->node(node.id);
        return inner != nullptr && !inner->free.empty() && !budget.control().interrupted();
    };
    if (!is_open()) {
        return;
    }
    node.ascent =
        std::make_shared<TierAscent>(*proof_, *proof_->node(node.id), node.ascent.get(), budget);
    node.has_stalled = false;
    for (double before = -HUGE_VAL; is_open() && !node.has_stalled && !budget.exhausted();) {
        for (int sweep = 0; sweep < sweeps_per_round && node.ascent->has_pairs(); ++sweep) {
            node.ascent->sweep(budget);
        }
        node.estimate = node.ascent->bound();
        const double gap = static_cast<double>(proof_->cutoff() - 1) - node.estimate;
        node.has_stalled =
            !node.ascent->has_pairs() ||
            node.estimate - before < stall_share * std::max(gap, on_leaf_ ? 1 : tolerance);
        before = node.estimate;
        if (node.has_stalled || budget.exhausted() || can_narrow(node)) {
            tighten(node, budget);
        }
    }
}

// The item whose tiers are most in doubt, at the cut that leaves its cheap tiers on both sides.
std::pair<Item, int> TierTree::choose_split(const Open &node) const {
    const kernel::TierNode &inner = *proof_->node(node.id);
    std::pair<Item, int> chosen;
    double most = -1;
    const double unit =
        1e-3 + 0.01 * std::max(0.0, static_cast<double>(proof_->cutoff()) - node.estimate) /
                   count_of(inner.free);
    for (const Item item : inner.free) {
        const kernel::TierSpan span = inner.spans[item];
        const auto weight = [&](int tier) {
            return unit / (unit + node.ascent->excess(item, tier));
        };
        double behind = 0;
        for (int tier = span.first; tier <= span.last; ++tier) {
            behind += weight(tier);
        }
        double ahead = 0;
        for (int tier = span.first; tier < span.last; ++tier) {
            ahead += weight(tier);
            behind -= weight(tier);
            if (ahead * behind > most) {
                most = ahead * behind;
                chosen = {item, tier};
            }
        }
    }
    return chosen;
}

void TierTree::run(Work quota, Budget &budget) {
    const Work start = budget.spent();
    while (!open_.empty() && !budget.exhausted() && !out_of_memory() &&
           budget.spent() - start < quota) {
        std::vector<Open> nodes{take_next()};
        const bool is_hopeless = proof_->node(nodes[0].id)->bound >= proof_->cutoff();
        if (nodes[0].has_stalled && !is_hopeless) {
            const auto [item, tier] = choose_split(nodes[0]);
            nodes.push_back(nodes[0]);
            nodes[1].id = proof_->split(nodes[0].id, item, tier, budget);
            nodes_ += 2;
        }
        const auto climb_one = [&](int at, Budget &own) { climb(nodes[at], own); };
        if (is_hopeless) {
            proof_->tighten(nodes[0].id, {}, budget);
        } else if (nodes.size() > 1 && nodes[0].ascent->bytes() > least_threaded_bytes) {
            share_work(budget, 2, climb_one);
        } else {
            for (int at = 0; at < count_of(nodes); ++at) {
                climb_one(at, budget);
            }
        }
        for (Open &node : nodes) {
            keep(std::move(node), budget);
        }
    }
}

BucketOrder TierTree::suggestion() const {
    if (open_.empty() || !open_.begin()->has_stalled) {
        return {};
    }
    const Open &node = *open_.begin();
    const kernel::TierNode &inner = *proof_->node(node.id);
    std::vector<int> tiers;
    for (const kernel::TierSpan span : inner.spans) {
        const auto item = static_cast<Item>(tiers.size());
        int &cheapest = tiers.emplace_back(span.first);
        for (int tier = span.first + 1; tier <= span.last; ++tier) {
            cheapest = node.ascent->excess(item, tier) < node.ascent->excess(item, cheapest)
                           ? tier
                           : cheapest;
        }
    }
    return order_by_key(tiers);
}

std::vector<kernel::TierSpan> TierTree::open_spans(int item_count) const {
    std::vector<kernel::TierSpan> hull(item_count, {proof_->tiers(), -1});
    for (const Open &node : open_) {
        const std::vector<kernel::TierSpan> &spans = proof_->node(node.id)->spans;
        for (Item item = 0; item < item_count; ++item) {
            hull[item] = {std::min(hull[item].first, spans[item].first),
                          std::max(hull[item].last, spans[item].last)};
        }
    }
    return hull;
}

} // namespace kcf
