#include "medians/findings.hpp"

namespace kcf {

Findings::Findings(const BucketOrder &consensus, WitnessHook hook)
    : rank(competition_ranks(consensus)), seen(consensus.size()),
      limit(consensus.size(), {0, count_of(consensus) - 1}), on_witness(std::move(hook)) {
    for (Item item = 0; item < count_of(rank); ++item) {
        --rank[item];
        seen[item] = {rank[item], rank[item]};
    }
    if (on_witness) {
        on_witness(consensus);
    }
}

Stretch::Stretch(Findings &findings, std::vector<Item> items)
    : findings_(&findings), items_(std::move(items)), first_(count_of(findings.rank)) {
    for (const Item item : items_) {
        first_ = std::min(first_, findings.rank[item]);
    }
}

Stretch Stretch::part(int first, int end) const {
    return {*findings_, {items_.begin() + first, items_.begin() + end}};
}

BucketOrder Stretch::order() const {
    std::vector<int> ranks(items_.size());
    std::transform(items_.begin(), items_.end(), ranks.begin(),
                   [&](Item item) { return findings_->rank[item]; });
    return order_by_key(ranks);
}

Distance Stretch::distance(const BucketOrder &order, Budget &budget) const {
    Distance total;
    for (Item y = 0; y < size(); ++y) {
        for (Item x = 0; x < y; ++x) {
            const Leaning one = leaning(order[x] < order[y] ? x : y);
            const Leaning other = leaning(order[x] < order[y] ? y : x);
            total += order[x] == order[y] ? distance_if_tied(one, other)
                                          : distance_if_before(one, other);
        }
        budget.spend(3 * static_cast<Work>(y));
    }
    return total;
}

void Stretch::choose(const BucketOrder &order) {
    witness(order);
    const std::vector<int> ranks = competition_ranks(order);
    for (Item item = 0; item < size(); ++item) {
        findings_->rank[items_[item]] = first_ + ranks[item] - 1;
    }
}

void Stretch::witness(const BucketOrder &order) {
    const std::vector<int> ranks = competition_ranks(order);
    bool is_news = false;
    for (Item item = 0; item < size(); ++item) {
        is_news = widen(item, ranks[item] - 1) || is_news;
    }
    if (is_news && findings_->on_witness) {
        show(order);
    }
}

bool Stretch::widen(Item item, int rank) {
    RankRange &range = findings_->seen[items_[item]];
    const RankRange before = range;
    range = {std::min(range.best, first_ + rank), std::max(range.worst, first_ + rank)};
    return !(range == before);
}

void Stretch::show(const BucketOrder &order) const {
    std::vector<int> keys = findings_->rank;
    for (Item item = 0; item < size(); ++item) {
        keys[items_[item]] = first_ + order[item];
    }
    findings_->on_witness(order_by_key(keys));
}

void Stretch::narrow(Item item, RankRange limit) {
    RankRange &range = findings_->limit[items_[item]];
    range = {std::max(range.best, first_ + limit.best),
             std::min(range.worst, first_ + limit.worst)};
}

bool Stretch::is_settled(Item item, End end) const {
    return end == End::best ? seen(item).best <= limit(item).best
                            : seen(item).worst >= limit(item).worst;
}

bool Stretch::is_settled() const {
    return std::all_of(items_.begin(), items_.end(),
                       [&](Item item) { return findings_->seen[item] == findings_->limit[item]; });
}

bool Stretch::may_cross(int cut, Item item, End end) const {
    const RankRange reached = findings_->seen[items_[item]];
    const RankRange possible = findings_->limit[items_[item]];
    return end == End::best ? possible.best < cut && cut <= reached.best
                            : reached.worst < cut && cut <= possible.worst;
}

bool Stretch::is_urgent(Item item, End end) const {
    return !is_settled(item, end) &&
           (first_ + seen(item).best < Findings::leading_places ||
            may_cross(Findings::leading_places, item, end) || may_cross_top(item, end));
}

bool Stretch::is_urgent() const {
    for (Item item = 0; item < size(); ++item) {
        if (is_urgent(item)) {
            return true;
        }
    }
    return false;
}

} // namespace kcf
