#include "medians/tier_medians.hpp"

#include "exact/tree/tier_tree.hpp"

namespace kcf {
namespace {

// A median is one that was seen, or lies within the spans of the open nodes.
void narrow_limits(const TierTree &tree, int tiers, Stretch &stretch) {
    const std::vector<kernel::TierSpan> spans = tree.open_spans(stretch.size());
    std::vector<int> surely_ahead(tiers + 1); // of each tier
    std::vector<int> maybe_ahead(tiers + 1);
    for (int item = 0; item < stretch.size() && !tree.is_finished(); ++item) {
        ++surely_ahead[spans[item].last + 1];
        ++maybe_ahead[spans[item].first + 1];
    }
    std::partial_sum(surely_ahead.begin(), surely_ahead.end(), surely_ahead.begin());
    std::partial_sum(maybe_ahead.begin(), maybe_ahead.end(), maybe_ahead.begin());
    for (Item item = 0; item < stretch.size(); ++item) {
        RankRange limit = stretch.seen(item);
        if (const kernel::TierSpan span = spans[item]; !tree.is_finished()) {
            limit = {std::min(limit.best, surely_ahead[span.first]),
                     std::max(limit.worst, maybe_ahead[span.last] - (span.width() > 1 ? 1 : 0))};
        }
        stretch.narrow(item, limit);
    }
}

} // namespace

Enumeration study_tiers(const CostTable &table, Stretch &stretch, int tiers, int limit,
                        double memory_limit, Budget &budget) {
    Enumeration found{stretch.items(), BigCount(1), StopReason::memory_limit, {stretch.order()}};
    if (!TierTree::fits(table.size(), tiers, memory_limit)) {
        return found;
    }
    kernel::TierProof proof(table, tiers, true);
    proof.offer(found.listed.front(), budget);
    Distance nearest =
        stretch.may_choose() ? stretch.distance(found.listed.front(), budget) : Distance{};
    TierTree tree(proof, memory_limit, [&](const BucketOrder &median, Budget &own) {
        if (median == found.listed.front()) {
            return;
        }
        found.count += BigCount(1);
        if (count_of(found.listed) < limit) {
            found.listed.push_back(median);
        }
        stretch.witness(median);
        own.spend(100 + 10 * static_cast<Work>(median.size()));
        if (const Distance distance =
                stretch.may_choose() ? stretch.distance(median, own) : nearest;
            distance < nearest) {
            nearest = distance;
            stretch.choose(median);
        }
    });
    tree.run(unlimited_work, budget);
    narrow_limits(tree, tiers, stretch);
    if (!tree.out_of_memory()) {
        found.stop_reason = tree.is_finished() ? StopReason::proven : budget.reason();
    }
    return found;
}

} // namespace kcf
