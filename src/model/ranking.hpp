// The basic types: items, costs and bucket orders.
#pragma once

#include "support/span.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace kcf {

using Item = std::int32_t;
using Bucket = std::int32_t;
using Cost = std::int64_t;

// A ranking of all items: each item's bucket, numbered from 0 without gaps.
using BucketOrder = std::vector<Bucket>;

// A ranking of some items, best first. buckets[i] belongs to items[i], and rises from 0 by steps
// of 0 or 1.
struct RankingView {
    Span<Item> items;
    Span<Bucket> buckets;

    int size() const { return count_of(items); }
    int bucket_count() const { return buckets.empty() ? 0 : buckets.back() + 1; }
    bool has_ties() const { return bucket_count() < size(); }
};

// Many rankings in two flat arrays.
class RankingList {
public:
    int size() const { return count_of(starts_) - 1; }
    std::size_t entry_count() const { return items_.size(); }

    RankingView operator[](int index) const {
        const std::size_t start = starts_[index];
        const std::size_t length = starts_[index + 1] - start;
        return {{items_.data() + start, length}, {buckets_.data() + start, length}};
    }

    // Entries collect until close() makes them a ranking.
    void push(Item item, Bucket bucket) {
        items_.push_back(item);
        buckets_.push_back(bucket);
    }
    void close() { starts_.push_back(items_.size()); }

    void reserve(std::size_t rankings, std::size_t entries);
    void truncate(int count) noexcept;

private:
    std::vector<Item> items_;
    std::vector<Bucket> buckets_;
    std::vector<std::size_t> starts_{0};
};

// 0, 1, ..., count - 1.
std::vector<Item> all_items(int count);

int bucket_count(const BucketOrder &order);

// The items, best first; tied items by id.
std::vector<Item> items_in_order(const BucketOrder &order);

// The order without ties that lists the items as given.
BucketOrder strict_order(const std::vector<Item> &items);

// The same order with each tie broken by id.
BucketOrder without_ties(const BucketOrder &order);

// A ranking of some of `item_count` items, with the others tied last.
BucketOrder with_missing_last(RankingView ranking, int item_count);

// The order among `items`, which become 0, 1, ...
BucketOrder projected(const BucketOrder &order, Span<Item> items);

// Each item's rank for users: 1 plus the number of items strictly ahead.
std::vector<int> competition_ranks(const BucketOrder &order);

// Smaller keys first; equal keys tie.
template <class Key>
BucketOrder order_by_key(const std::vector<Key> &keys) {
    std::vector<std::pair<Key, Item>> sorted(keys.size());
    for (Item item = 0; item < count_of(keys); ++item) {
        sorted[item] = {keys[item], item};
    }
    std::sort(sorted.begin(), sorted.end());
    BucketOrder order(keys.size());
    Bucket bucket = 0;
    for (int at = 0; at < count_of(sorted); ++at) {
        bucket += at > 0 && sorted[at - 1].first < sorted[at].first ? 1 : 0;
        order[sorted[at].second] = bucket;
    }
    return order;
}

} // namespace kcf
