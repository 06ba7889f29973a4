#include "solve/windows.hpp"

#include <cmath>

namespace kcf {

Windows::Windows(const BucketOrder &order, int width, int pass)
    : order_(&order), width_(width), items_(1) {
    constexpr double golden_ratio = 0.618; // spreads the cuts of successive passes evenly
    const int first_width =
        std::max(1, static_cast<int>(width * (1 - std::fmod(pass * golden_ratio, 1))));
    for (const Item item : items_in_order(order)) {
        const std::vector<Item> &window = items_.back();
        if (count_of(window) >= (items_.size() == 1 ? first_width : width) &&
            order[window.back()] != order[item]) {
            items_.emplace_back();
        }
        items_.back().push_back(item);
    }
}

BucketOrder Windows::improved(Budget &budget, const Improver &improve) const {
    // Until the windows are joined, each item's bucket is counted within its window.
    BucketOrder whole(order_->size());
    share_work(budget, count_of(items_), [&](int index, Budget &own) {
        const std::vector<Item> &items = items_[index];
        BucketOrder inner(items.size());
        std::transform(items.begin(), items.end(), inner.begin(),
                       [&](Item item) { return (*order_)[item] - (*order_)[items.front()]; });
        if (count_of(items) <= longest_in_widths * width_ && !own.exhausted()) {
            inner = improve(index, std::move(inner), own);
        }
        for (int at = 0; at < count_of(items); ++at) {
            whole[items[at]] = inner[at];
        }
    });
    Bucket first = 0;
    for (const std::vector<Item> &items : items_) {
        Bucket last = first;
        for (const Item item : items) {
            last = std::max(last, whole[item] += first);
        }
        first = last + 1;
    }
    return whole;
}

} // namespace kcf
