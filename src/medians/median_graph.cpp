#include "medians/median_graph.hpp"

namespace kcf {

MedianGraph::MedianGraph(Completions &completions, Stretch &stretch, int first, bool counts)
    : completions_(&completions), stretch_(&stretch), first_(first), counts_(counts),
      layers_(stretch.size() + 1) {
    const int size = completions.choices().size();
    const int end = first + stretch.size();
    all_ = ItemSet::where(size, [&](Item item) { return first <= item && item < end; });
    later_ = ItemSet::where(size, [&](Item item) { return end <= item; });
    auto &[left, top] = *layers_[0].nodes.try_emplace(all_).first;
    top = {&left, nullptr, {}, BigCount(counts ? 1 : 0)};
    layers_[0].in_order.push_back(&top);
}

MedianGraph::~MedianGraph() {
    completions_->hold_sets(-node_count_);
}

std::optional<ItemSet> MedianGraph::next_bucket(FirstBuckets &buckets, Budget &budget) {
    std::optional<ItemSet> bucket = buckets.next(budget);
    while (bucket && !completions_->can_lead(*bucket, buckets.items() | later_, budget)) {
        bucket = completions_->is_stopped(budget) ? std::nullopt : buckets.next(budget);
    }
    return bucket;
}

Distance MedianGraph::distance_as_first(const ItemSet &bucket, const ItemSet &rest) const {
    Distance total;
    bucket.for_each([&](Item x) {
        const Leaning own = stretch_->leaning(x - first_);
        rest.for_each(
            [&](Item y) { total += distance_if_before(own, stretch_->leaning(y - first_)); });
        for (Item y = bucket.next(x + 1); y >= 0; y = bucket.next(y + 1)) {
            total += distance_if_tied(own, stretch_->leaning(y - first_));
        }
    });
    return total;
}

void MedianGraph::link(const Node &from, const ItemSet &bucket, Budget &budget) {
    const int size = bucket.count();
    farthest_ = std::max(farthest_, placed_ + size);
    Layer &layer = layers_[placed_ + size];
    const auto [entry, is_new] = layer.nodes.try_emplace(*from.left - bucket);
    Node &node = entry->second;
    Distance distance = from.distance;
    if (stretch_->may_choose()) {
        distance += distance_as_first(bucket, entry->first);
        budget.spend(2 * static_cast<Work>(size) * (stretch_->size() - placed_));
    }
    if (is_new) {
        node.left = &entry->first;
        layer.in_order.push_back(&node);
        completions_->hold_sets(1);
        ++node_count_;
    }
    if (is_new || distance < node.distance) {
        node.previous = &from;
        node.distance = distance;
    }
    if (counts_) {
        node.paths += from.paths;
    }
    bucket.for_each([&](Item item) {
        stretch_->witness(item - first_, placed_, [&] { return order_through(from, bucket); });
    });
    budget.spend(is_new ? 200 : 80);
}

// Every node has a way on, so an item that no node still holds has been seen at its worst.
void MedianGraph::narrow_limits() {
    ItemSet waiting(completions_->choices().size());
    for (int layer = placed_; layer <= farthest_; ++layer) {
        for (const Node *node : layers_[layer].in_order) {
            waiting |= *node->left;
        }
    }
    for (Item item = 0; item < stretch_->size(); ++item) {
        const RankRange seen = stretch_->seen(item);
        stretch_->narrow(item, {std::min(seen.best, placed_),
                                waiting.contains(first_ + item) ? stretch_->size() : seen.worst});
    }
}

bool MedianGraph::advance(Budget &budget) {
    for (const Node *node : layers_[placed_].in_order) {
        FirstBuckets buckets(completions_->choices(), *node->left);
        ++followed_;
        while (!completions_->is_stopped(budget)) {
            const std::optional<ItemSet> bucket = next_bucket(buckets, budget);
            if (!bucket) {
                break;
            }
            link(*node, *bucket, budget);
        }
        if (completions_->is_stopped(budget)) {
            return false;
        }
    }
    followed_ = 0;
    for (++placed_; layers_[placed_].in_order.empty();) {
        ++placed_;
    }
    narrow_limits();
    budget.spend(4 * static_cast<Work>(stretch_->size()));
    if (is_finished() && stretch_->may_choose()) {
        stretch_->choose(order_through(*layers_.back().in_order.front(), std::nullopt));
    }
    return true;
}

// The nearest path to the node, then the bucket, and then any way to the end.
BucketOrder MedianGraph::order_through(const Node &node, std::optional<ItemSet> bucket) {
    std::vector<int> keys(stretch_->size());
    int key = 0;
    const auto place = [&](const ItemSet &items, int at) {
        items.for_each([&](Item item) { keys[item - first_] = at; });
    };
    for (const Node *at = &node; at->previous != nullptr; at = at->previous) {
        place(*at->previous->left - *at->left, --key);
    }
    if (bucket) {
        Control control;
        Budget unlimited(control);
        key = 0;
        for (ItemSet left = *node.left; bucket;) {
            place(*bucket, key++);
            FirstBuckets buckets(completions_->choices(), left -= *bucket);
            bucket = next_bucket(buckets, unlimited);
        }
    }
    return order_by_key(keys);
}

BigCount MedianGraph::count() const {
    BigCount total;
    for (int layer = placed_; layer <= farthest_; ++layer) {
        const std::vector<Node *> &nodes = layers_[layer].in_order;
        for (std::size_t at = layer == placed_ ? followed_ : 0; at < nodes.size(); ++at) {
            total += nodes[at]->paths;
        }
    }
    return total;
}

std::vector<BucketOrder> MedianGraph::list(int limit, Budget &budget) {
    std::vector<BucketOrder> listed{stretch_->order()};
    BucketOrder order(stretch_->size());
    std::vector<FirstBuckets> path{{completions_->choices(), all_}};
    while (!path.empty() && count_of(listed) < limit && !completions_->is_stopped(budget)) {
        const std::optional<ItemSet> bucket = next_bucket(path.back(), budget);
        if (!bucket) {
            path.pop_back();
            continue;
        }
        bucket->for_each([&](Item item) { order[item - first_] = count_of(path) - 1; });
        ItemSet rest = path.back().items() - *bucket;
        if (!rest.empty()) {
            path.emplace_back(completions_->choices(), std::move(rest));
        } else if (order != listed.front()) {
            listed.push_back(order);
        }
        budget.spend(60);
    }
    return listed;
}

} // namespace kcf
