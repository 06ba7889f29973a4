// A dense matrix of comparisons in an instance's ids and integers. Cell (x, y) stands for a ranking
// `x > y` of that weight, which says nothing about other items.
#pragma once

#include "model/cost_table.hpp"

#include <functional>

namespace kcf {

class WinMatrix {
public:
    // add_row(x, weights) adds x's weight over each item to an array of zeros. No cell may pass
    // `largest`.
    WinMatrix(int size, Cost largest, const std::function<void(Item, Cost *)> &add_row);

    Cost largest() const { return largest_; }
    Cost wins(Item x) const { return wins_[x]; }
    Cost losses(Item x) const { return losses_[x]; }
    Cost total_weight() const { return std::accumulate(wins_.begin(), wins_.end(), Cost{0}); }

    // Calls visitor(over, under) with x's weight over each item, and each item's weight over x.
    // Both are padded as CostTable's rows are.
    template <class Visitor>
    decltype(auto) visit_row(Item x, const Visitor &visitor) const {
        return with_cell_type(cell_bytes_for(largest_), [&](auto cell) {
            using Cell = const decltype(cell);
            const std::size_t start = static_cast<std::size_t>(x) * stride_;
            return visitor(over_.as<Cell>() + start, under_.as<Cell>() + start);
        });
    }

    Cost weight(Item x, Item y) const {
        return visit_row(x, [&](const auto *over, const auto *) -> Cost { return over[y]; });
    }

    // The weight of the comparisons that a ranking of all items reverses, and that it ties.
    struct Misses {
        Cost reversed = 0;
        Cost tied = 0;
    };
    Misses misses(const BucketOrder &order, VectorPath path) const;

    // The comparisons among `items`, which become 0, 1, ...
    WinMatrix restricted(Span<Item> items) const;

private:
    int size_;
    int stride_;
    Cost largest_;
    Cells over_;
    Cells under_;
    std::vector<Cost> wins_;
    std::vector<Cost> losses_;
};

} // namespace kcf
