#include "model/ranking.hpp"

namespace kcf {
namespace {

// For each bucket, and one past the last, the number of items ahead of it.
std::vector<int> bucket_starts(const BucketOrder &order) {
    std::vector<int> starts(bucket_count(order) + 1);
    for (const Bucket bucket : order) {
        ++starts[bucket + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    return starts;
}

} // namespace

void RankingList::reserve(std::size_t rankings, std::size_t entries) {
    starts_.reserve(rankings + 1);
    items_.reserve(entries);
    buckets_.reserve(entries);
}

void RankingList::truncate(int count) noexcept {
    starts_.erase(starts_.begin() + count + 1, starts_.end());
    const auto entries = static_cast<std::ptrdiff_t>(starts_.back());
    items_.erase(items_.begin() + entries, items_.end());
    buckets_.erase(buckets_.begin() + entries, buckets_.end());
}

std::vector<Item> all_items(int count) {
    std::vector<Item> items(count);
    std::iota(items.begin(), items.end(), 0);
    return items;
}

int bucket_count(const BucketOrder &order) {
    return order.empty() ? 0 : *std::max_element(order.begin(), order.end()) + 1;
}

std::vector<Item> items_in_order(const BucketOrder &order) {
    std::vector<int> next = bucket_starts(order);
    std::vector<Item> items(order.size());
    for (Item item = 0; item < count_of(order); ++item) {
        items[next[order[item]]++] = item;
    }
    return items;
}

BucketOrder strict_order(const std::vector<Item> &items) {
    BucketOrder order(items.size());
    for (int at = 0; at < count_of(items); ++at) {
        order[items[at]] = at;
    }
    return order;
}

BucketOrder without_ties(const BucketOrder &order) {
    return strict_order(items_in_order(order));
}

BucketOrder with_missing_last(RankingView ranking, int item_count) {
    BucketOrder order(item_count, ranking.bucket_count());
    for (int at = 0; at < ranking.size(); ++at) {
        order[ranking.items[at]] = ranking.buckets[at];
    }
    return order;
}

BucketOrder projected(const BucketOrder &order, Span<Item> items) {
    std::vector<Bucket> keys(items.size());
    std::transform(items.begin(), items.end(), keys.begin(),
                   [&](Item item) { return order[item]; });
    return order_by_key(keys);
}

std::vector<int> competition_ranks(const BucketOrder &order) {
    const std::vector<int> starts = bucket_starts(order);
    std::vector<int> ranks(order.size());
    for (Item item = 0; item < count_of(order); ++item) {
        ranks[item] = starts[order[item]] + 1;
    }
    return ranks;
}

} // namespace kcf
