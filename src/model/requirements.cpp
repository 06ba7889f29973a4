#include "model/requirements.hpp"

#include "support/error.hpp"

#include <tuple>

namespace kcf {
namespace {

// Walks from an item along pairs, to the items that may not come before it.
class Walk {
public:
    explicit Walk(int item_count) : came_from_(item_count, {-1, Forced::no}) {}

    // Returns the items reached, nearest first and `source` foremost.
    const std::vector<Item> &from(const Requirements &given, Item source, bool ties_only) {
        for (const Item item : reached_) {
            came_from_[item].other = -1;
        }
        reached_.assign(1, source);
        came_from_[source].other = source;
        for (std::size_t next = 0; next < reached_.size(); ++next) {
            for (const auto [other, forced] : given.of(reached_[next])) {
                const bool leads_on = ties_only ? forced == Forced::tied : forced != Forced::after;
                if (leads_on && came_from_[other].other < 0) {
                    came_from_[other] = {reached_[next], forced};
                    reached_.push_back(other);
                }
            }
        }
        return reached_;
    }

    bool has_reached(Item item) const { return came_from_[item].other >= 0; }

    std::vector<RequiredPair> path_to(Item item) const {
        std::vector<RequiredPair> path;
        for (; item != reached_.front(); item = came_from_[item].other) {
            path.push_back({came_from_[item].other, item, came_from_[item].forced == Forced::tied});
        }
        return {path.rbegin(), path.rend()};
    }

private:
    std::vector<Requirements::Link> came_from_;
    std::vector<Item> reached_;
};

} // namespace

Requirements::Requirements(int item_count, std::vector<RequiredPair> pairs)
    : pairs_(std::move(pairs)) {
    if (empty()) {
        return;
    }
    const auto key = [](const RequiredPair &pair) {
        const bool swapped = pair.tied && pair.second < pair.first;
        return std::tuple(swapped ? pair.second : pair.first, swapped ? pair.first : pair.second,
                          pair.tied);
    };
    std::sort(pairs_.begin(), pairs_.end(),
              [&](const auto &one, const auto &other) { return key(one) < key(other); });
    pairs_.erase(
        std::unique(pairs_.begin(), pairs_.end(),
                    [&](const auto &one, const auto &other) { return key(one) == key(other); }),
        pairs_.end());

    starts_.assign(item_count + 2, 0);
    for (const RequiredPair &pair : pairs_) {
        ++starts_[pair.first + 2];
        ++starts_[pair.second + 2];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    links_.resize(starts_.back());
    for (const auto [first, second, tied] : pairs_) {
        links_[starts_[first + 1]++] = {second, tied ? Forced::tied : Forced::before};
        links_[starts_[second + 1]++] = {first, tied ? Forced::tied : Forced::after};
    }
    for (Item item = 0; item < item_count; ++item) {
        std::sort(links_.data() + starts_[item], links_.data() + starts_[item + 1],
                  [](Link one, Link other) {
                      return std::pair(one.other, one.forced) <
                             std::pair(other.other, other.forced);
                  });
    }
}

bool Requirements::has_ties() const {
    return std::any_of(pairs_.begin(), pairs_.end(), [](RequiredPair pair) { return pair.tied; });
}

Forced Requirements::between(Item x, Item y) const {
    const Span<Link> links = of(x);
    const Link *found =
        std::partition_point(links.begin(), links.end(), [&](Link link) { return link.other < y; });
    return found != links.end() && found->other == y ? found->forced : Forced::no;
}

int Requirements::least_buckets() const {
    // Among the items that tie everything, each moves down just as far as it must.
    return empty() ? 1 : bucket_count(repaired(BucketOrder(starts_.size() - 2)));
}

bool Requirements::allows(const BucketOrder &order) const {
    return std::all_of(pairs_.begin(), pairs_.end(), [&](RequiredPair pair) {
        return pair.tied ? order[pair.first] == order[pair.second]
                         : order[pair.first] < order[pair.second];
    });
}

BucketOrder Requirements::repaired(BucketOrder order) const {
    if (allows(order)) {
        return order;
    }
    // In closed pairs, an item has more items ahead of it than any of those has.
    std::vector<int> ahead(order.size());
    std::vector<Bucket> own = order;
    for (const auto [first, second, tied] : pairs_) {
        ahead[second] += tied ? 0 : 1;
        if (tied) {
            own[first] = own[second] = std::min(own[first], own[second]);
        }
    }
    // The bucket that an item stands behind, how many steps behind it, and where it came from.
    std::vector<std::tuple<Bucket, int, Bucket>> keys(order.size());
    for (const Item item : items_in_order(order_by_key(ahead))) {
        std::pair<Bucket, int> place(own[item], 0);
        for (const auto [other, forced] : of(item)) {
            if (forced == Forced::after) {
                place = std::max(place, {std::get<0>(keys[other]), std::get<1>(keys[other]) + 1});
            }
        }
        keys[item] = {place.first, place.second, own[item]};
    }
    return order_by_key(keys);
}

Requirements Requirements::restricted(Span<Item> items) const {
    if (empty()) {
        return {};
    }
    std::vector<std::pair<Item, Item>> new_ids;
    new_ids.reserve(items.size());
    for (const Item item : items) {
        new_ids.emplace_back(item, count_of(new_ids));
    }
    std::sort(new_ids.begin(), new_ids.end());
    std::vector<RequiredPair> kept;
    for (const auto &[item, id] : new_ids) {
        for (const auto [other, forced] : of(item)) {
            const auto found =
                std::lower_bound(new_ids.begin(), new_ids.end(), std::pair(other, 0));
            if (forced != Forced::after && found != new_ids.end() && found->first == other) {
                kept.push_back({id, found->second, forced == Forced::tied});
            }
        }
    }
    return {count_of(items), std::move(kept)};
}

Requirements Requirements::contracted(const std::vector<int> &group) const {
    std::vector<RequiredPair> kept;
    for (const auto [first, second, tied] : pairs_) {
        if (group[first] != group[second]) {
            kept.push_back({group[first], group[second], tied});
        }
    }
    return {bucket_count(group), std::move(kept)};
}

std::vector<RequiredPair> find_contradiction(int item_count,
                                             const std::vector<RequiredPair> &pairs) {
    const Requirements given(item_count, pairs);
    Walk walk(item_count);
    for (Item item = 0; item < item_count; ++item) {
        walk.from(given, item, false);
        for (const auto [other, forced] : given.of(item)) {
            if (forced == Forced::after && walk.has_reached(other)) {
                std::vector<RequiredPair> cycle = walk.path_to(other);
                cycle.push_back({other, item, false});
                return cycle;
            }
        }
    }
    return {};
}

Requirements closed_requirements(int item_count, const std::vector<RequiredPair> &pairs) {
    const Requirements given(item_count, pairs);
    Walk level(item_count);
    Walk onward(item_count);
    std::vector<RequiredPair> closed;
    for (Item item = 0; item < item_count; ++item) {
        level.from(given, item, true);
        for (const Item other : onward.from(given, item, false)) {
            if (!level.has_reached(other) || item < other) {
                closed.push_back({item, other, level.has_reached(other)});
            }
        }
        if (closed.size() > max_required_pairs) {
            throw Error(Fault::limit, "the requirements decide more than " +
                                          std::to_string(max_required_pairs) + " pairs");
        }
    }
    return {item_count, std::move(closed)};
}

} // namespace kcf
