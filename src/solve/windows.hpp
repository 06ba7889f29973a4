// A ranking cut into windows of neighbouring items. A window can be reordered without changing any
// pair outside it, so the windows are independent problems.
#pragma once

#include "model/ranking.hpp"
#include "support/budget.hpp"

namespace kcf {

class Windows {
public:
    // A window ends with a bucket, so it can pass the width. Past this many widths it is left
    // alone.
    static constexpr int longest_in_widths = 2;

    // Each `pass` cuts at other places. The order outlives this.
    Windows(const BucketOrder &order, int width, int pass);

    const std::vector<std::vector<Item>> &items() const { return items_; }

    // The ranking with each window as improve(index, its order, its budget) returns it, in
    // parallel.
    using Improver = std::function<BucketOrder(int, BucketOrder, Budget &)>;
    BucketOrder improved(Budget &budget, const Improver &improve) const;

private:
    const BucketOrder *order_;
    int width_;
    std::vector<std::vector<Item>> items_;
};

} // namespace kcf
