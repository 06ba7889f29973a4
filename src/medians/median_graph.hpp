// The medians of a segment, as the paths of a graph whose nodes are the sets of items left. The
// graph is built from the top down, a place at a time, so that it settles the first ranks even if
// it is never finished. Finished, it gives every range, the count and the preferred median.
#pragma once

#include "medians/completions.hpp"
#include "support/big_count.hpp"

namespace kcf {

class MedianGraph {
public:
    // Every median has the table's items first .. first + stretch.size() - 1 in those places. They
    // are the stretch's. The completions and the stretch outlive this.
    MedianGraph(Completions &completions, Stretch &stretch, int first, bool counts);
    MedianGraph(const MedianGraph &) = delete;
    MedianGraph &operator=(const MedianGraph &) = delete;
    ~MedianGraph();

    // Follows all the ways to fill the next place, and tells the stretch what that shows. Returns
    // false if it was stopped, and then must not be called again.
    bool advance(Budget &budget);
    bool is_finished() const { return placed_ == stretch_->size(); }

    // Of the medians; a lower bound unless it is finished.
    BigCount count() const;

    // Up to `limit` medians of the stretch, its present order first. Needs no advance().
    std::vector<BucketOrder> list(int limit, Budget &budget);

private:
    struct Node {
        const ItemSet *left = nullptr;
        const Node *previous = nullptr; // on the nearest path from the top
        Distance distance;
        BigCount paths;
    };
    struct Layer {
        std::unordered_map<ItemSet, Node, ItemSet::Hash> nodes;
        std::vector<Node *> in_order; // a hash table's own order differs between libraries
    };

    std::optional<ItemSet> next_bucket(FirstBuckets &buckets, Budget &budget);
    Distance distance_as_first(const ItemSet &bucket, const ItemSet &rest) const;
    void link(const Node &from, const ItemSet &bucket, Budget &budget);
    void narrow_limits();
    BucketOrder order_through(const Node &node, std::optional<ItemSet> bucket);

    Completions *completions_;
    Stretch *stretch_;
    int first_;
    bool counts_;
    ItemSet all_;
    ItemSet later_;             // the items of later segments
    std::vector<Layer> layers_; // by the number of items placed
    int placed_ = 0;            // all earlier layers are followed
    int farthest_ = 0;
    double node_count_ = 0;
    std::size_t followed_ = 0; // of the present layer's nodes, in part at least
};

} // namespace kcf
