#include "model/tier_chains.hpp"

namespace kcf {
namespace {

// For each item, how many more follow it in its longest chain. `items` are in an allowed order.
std::vector<int> chain_lengths(const Requirements &requirements, const std::vector<Item> &items) {
    std::vector<int> lengths(items.size());
    for (auto item = items.rbegin(); item != items.rend(); ++item) {
        for (const auto [other, forced] : requirements.of(*item)) {
            if (forced == Forced::before) {
                lengths[*item] = std::max(lengths[*item], lengths[other] + 1);
            }
        }
    }
    return lengths;
}

} // namespace

std::vector<RequiredPair> longest_chain(const Requirements &requirements, int item_count) {
    const std::vector<int> lengths =
        chain_lengths(requirements, items_in_order(requirements.repaired(all_items(item_count))));
    std::vector<RequiredPair> chain;
    auto item =
        static_cast<Item>(std::max_element(lengths.begin(), lengths.end()) - lengths.begin());
    for (; lengths[item] > 0; item = chain.back().second) {
        const Span<Requirements::Link> links = requirements.of(item);
        const auto *next = std::find_if(links.begin(), links.end(), [&](Requirements::Link link) {
            return link.forced == Forced::before && lengths[link.other] == lengths[item] - 1;
        });
        chain.push_back({item, next->other});
    }
    return chain;
}

BucketOrder cut_into_tiers(const BucketOrder &order, int tiers, const Requirements &requirements) {
    if (bucket_count(order) <= tiers) {
        return order;
    }
    const std::vector<Item> items = items_in_order(order);
    const std::vector<int> lengths = chain_lengths(requirements, items);
    std::vector<int> tier = competition_ranks(order);
    for (const Item item : items) {
        const auto by_size = static_cast<int>(Cost{tier[item] - 1} * tiers / count_of(order));
        tier[item] = std::min(by_size, tiers - 1 - lengths[item]);
        for (const auto [other, forced] : requirements.of(item)) {
            if (forced == Forced::after) {
                tier[item] = std::max(tier[item], tier[other] + 1);
            }
        }
    }
    return order_by_key(tier);
}

} // namespace kcf
