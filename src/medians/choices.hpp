// What the medians of a table may do with each pair. A choice is closed only when none takes it.
//
// A ranking is a median exactly when it is one within each component and has no regret between
// components, so most pairs start with one choice. Reduced costs close more, and so does
// transitivity.
#pragma once

#include "medians/findings.hpp"
#include "model/cost_table.hpp"
#include "support/item_set.hpp"

namespace kcf {

class Choices {
public:
    // The items are numbered in the order of `median`.
    Choices(const CostTable &table, BucketOrder median,
            const std::vector<std::vector<Item>> &components, Budget &budget);

    int size() const { return count_of(median_); }
    const BucketOrder &median() const { return median_; }

    // Closes the choices whose bound is above `least`.
    void close_above(Item x, Item y, PairRegret bounds, Cost least);
    void close_transitively(Budget &budget);

    // The ranks that the closed choices leave to each item.
    std::vector<RankRange> limits(Budget &budget) const;

private:
    friend class FirstBuckets;

    ItemSet strictly_ahead(Item y) const {
        return strict_ ? never_behind_[y] : never_behind_[y] & apart_[y];
    }

    bool strict_;
    BucketOrder median_;
    std::vector<ItemSet> never_behind_; // for y, the items that y is never strictly before
    std::vector<ItemSet> apart_;        // for y, the items that it never ties with
};

// Yields each subset of some items that the open choices let come first among them, as one bucket.
// The known median's comes first.
class FirstBuckets {
public:
    FirstBuckets(const Choices &choices, ItemSet items);

    const ItemSet &items() const { return items_; }

    // Nothing at the end, or once the budget is out.
    std::optional<ItemSet> next(Budget &budget);

private:
    struct Partial {
        ItemSet bucket;
        ItemSet may_join;
        ItemSet must_join;
    };

    std::optional<ItemSet> next_single(Budget &budget);
    void branch(Partial partial, Item item);

    const Choices *choices_;
    ItemSet items_;
    Item cursor_ = 0;              // without ties
    std::vector<Partial> pending_; // with them
};

} // namespace kcf
