#include "exact/proof/tier_proof.hpp"

namespace kcf::kernel {
namespace {

// With fewer than 2^32 pairs, no sum of such shares reaches 2^126.
constexpr Multiplier largest_share = Multiplier{1} << 90U;

Cost regret_in(PairRegret pair, int tier_of_x, int tier_of_y) {
    return tier_of_x == tier_of_y ? pair.tied : tier_of_x < tier_of_y ? pair.before : pair.after;
}

} // namespace

TierProof::TierProof(const CostTable &table, int tiers, bool keeps_equals)
    : table_(&table), tiers_(tiers), keeps_equals_(keeps_equals), rankings_(table) {
    if (table.strict() || tiers < 1) {
        refuse("tiers need a table with ties");
    }
    open_[0] = {std::vector<TierSpan>(table.size(), {0, tiers - 1}), all_items(table.size()),
                std::vector<Cost>(static_cast<std::size_t>(table.size()) * tiers)};
    Control control;
    Budget budget(control);
    narrow(0, budget);
}

Cost TierProof::bound() const {
    const std::lock_guard lock(mutex_);
    Cost least = best_regret();
    for (const auto &[id, node] : open_) {
        least = std::min(least, node.bound);
    }
    return least;
}

const TierNode *TierProof::node(NodeId id) const {
    const std::lock_guard lock(mutex_);
    const auto found = open_.find(id);
    return found == open_.end() ? nullptr : &found->second;
}

TierNode &TierProof::open_node(NodeId id) {
    const std::lock_guard lock(mutex_);
    return open_.at(id);
}

void TierProof::close(NodeId id) {
    const std::lock_guard lock(mutex_);
    open_.erase(id);
}

// Narrows the spans until each tier of each item has a partner that the requirements allow.
bool TierProof::propagate(TierNode &node) const {
    const auto is_empty = [](TierSpan span) { return span.width() < 1; };
    for (bool changed = true; changed;) {
        if (std::any_of(node.spans.begin(), node.spans.end(), is_empty)) {
            return false;
        }
        changed = false;
        const auto keep_apart = [&](TierSpan &ahead, TierSpan &behind, int gap) {
            changed = changed || behind.first < ahead.first + gap || ahead.last > behind.last - gap;
            behind.first = std::max(behind.first, ahead.first + gap);
            ahead.last = std::min(ahead.last, behind.last - gap);
        };
        for (const auto [first, second, tied] : table_->requirements().pairs()) {
            keep_apart(node.spans[first], node.spans[second], tied ? 0 : 1);
            if (tied) {
                keep_apart(node.spans[second], node.spans[first], 0);
            }
        }
    }
    return true;
}

void TierProof::settle(TierNode &node, Item item) const {
    const int tier = node.spans[item].first;
    node.settled += node.own[static_cast<std::size_t>(item) * tiers_ + tier];
    node.free.erase(std::find(node.free.begin(), node.free.end(), item));
    for (const Item other : node.free) {
        const PairRegret pair = table_->regret(item, other);
        for (int its = node.spans[other].first; its <= node.spans[other].last; ++its) {
            node.own[static_cast<std::size_t>(other) * tiers_ + its] += regret_in(pair, tier, its);
        }
    }
}

// Every ranking has one numbering that leaves no tier empty ahead of an item. Only that one counts.
bool TierProof::leaves_gap(const TierNode &node) const {
    std::vector<bool> is_used(tiers_);
    int last = 0;
    for (const TierSpan span : node.spans) {
        is_used[span.first] = is_used[span.first] || span.width() == 1;
        last = std::max(last, span.first);
    }
    return std::count(is_used.begin(), is_used.begin() + last, false) > count_of(node.free);
}

// Draws the consequences of narrower spans.
void TierProof::narrow(NodeId id, Budget &budget) {
    TierNode &node = open_node(id);
    if (!propagate(node)) {
        return close(id);
    }
    for (const Item item : std::vector<Item>(node.free)) {
        if (node.spans[item].width() == 1) {
            settle(node, item);
            budget.spend(8 * static_cast<Work>(node.free.size()));
        }
    }
    budget.spend(100 +
                 4 * static_cast<Work>(node.spans.size() + table_->requirements().pairs().size()));
    node.bound = std::max(node.bound, node.settled);
    if (node.bound >= cutoff() || leaves_gap(node)) {
        close(id);
    }
}

void TierProof::tighten(NodeId id, const TierShares &shares, Budget &budget) {
    TierNode &node = open_node(id);
    std::vector<Multiplier> totals(node.own.size());
    const auto totals_of = [&](Item item) {
        return &totals[static_cast<std::size_t>(item) * tiers_];
    };
    std::transform(node.own.begin(), node.own.end(), totals.begin(),
                   [](Cost own) { return own * one; });

    std::size_t used = 0;
    std::pair<Item, Item> previous{-1, -1};
    for (const auto &[x, y] : shares.pairs) {
        const TierSpan of_x = node.spans.at(x);
        const TierSpan of_y = node.spans.at(y);
        if (std::pair(x, y) <= previous || x >= y || of_x.width() == 1 || of_y.width() == 1 ||
            used + of_x.width() > shares.shares.size()) {
            refuse("shares for a pair that is repeated or not free");
        }
        previous = {x, y};
        const auto share = [&](int a) {
            return std::clamp(shares.shares[used + a - of_x.first], -largest_share, largest_share);
        };
        const PairRegret pair = regret_of(x, y);
        for (int a = of_x.first; a <= of_x.last; ++a) {
            totals_of(x)[a] += share(a);
        }
        for (int b = of_y.first; b <= of_y.last; ++b) {
            Multiplier least = largest_share;
            for (int a = of_x.first; a <= of_x.last; ++a) {
                least = std::min(least, regret_in(pair, a, b) * one - share(a));
            }
            totals_of(y)[b] += least;
        }
        used += of_x.width();
        budget.spend(15 + 2 * of_x.width() * of_y.width());
    }

    const auto least_of = [&](Item item) {
        const TierSpan span = node.spans[item];
        return *std::min_element(totals_of(item) + span.first, totals_of(item) + span.last + 1);
    };
    Multiplier sum = node.settled * one;
    for (const Item item : node.free) {
        sum += least_of(item);
    }
    node.bound = std::max(node.bound, rounded_up(sum));
    const Multiplier most = (cutoff() - 1) * one;
    for (const Item item : node.free) {
        const Multiplier others = sum - least_of(item);
        TierSpan &span = node.spans[item];
        while (span.width() > 0 && others + totals_of(item)[span.first] > most) {
            ++span.first;
        }
        while (span.width() > 0 && others + totals_of(item)[span.last] > most) {
            --span.last;
        }
    }
    narrow(id, budget);
}

TierProof::NodeId TierProof::split(NodeId id, Item item, int tier, Budget &budget) {
    TierNode &node = open_node(id);
    if (tier < node.spans.at(item).first || tier >= node.spans[item].last) {
        refuse("a split outside an item's tiers");
    }
    TierNode other = node;
    other.spans[item].first = tier + 1;
    NodeId other_id = 0;
    {
        const std::lock_guard lock(mutex_);
        open_.emplace(other_id = ++last_id_, std::move(other));
    }
    node.spans[item].last = tier;
    budget.spend(200 + static_cast<Work>(node.own.size()));
    narrow(id, budget);
    narrow(other_id, budget);
    return other_id;
}

BucketOrder TierProof::finish(NodeId id, Budget &budget) {
    const TierNode &node = open_node(id);
    if (!node.free.empty()) {
        refuse("a node with free items is no ranking");
    }
    BucketOrder order(node.spans.size());
    std::transform(node.spans.begin(), node.spans.end(), order.begin(),
                   [](TierSpan span) { return span.first; });
    offer(order, budget);
    close(id);
    return order;
}

} // namespace kcf::kernel
