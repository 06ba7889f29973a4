#include "heuristic/copeland.hpp"

namespace kcf {
namespace {

// An order of a pair is robust when it is strictly the cheapest of the three choices.
template <class Cell>
int losses_less_wins(const Cell *leads, const Cell *ties, int size, bool strict, VectorPath path) {
    return vectorised(path, [=]() KCF_KERNEL {
        int total = 0;
        for (Item y = 0; y < size; ++y) {
            const Cell lead = leads[y];
            const Cell tie = ties[y];
            const int loses = int{lead < 0} & (int{strict} | int{lead < tie});
            const int wins = int{lead > 0} & (int{strict} | int{tie > 0});
            total += loses - wins;
        }
        return total;
    });
}

} // namespace

BucketOrder copeland(const CostRows &rows, bool strict, Budget &budget) {
    std::vector<int> keys(rows.size());
    with_cell_type(cell_bytes_for(rows.largest()), [&](auto cell) {
        using Cell = decltype(cell);
        const auto count = [&](Item x, const void *leads, const void *ties) {
            keys[x] = losses_less_wins(static_cast<const Cell *>(leads),
                                       static_cast<const Cell *>(rows.strict() ? leads : ties),
                                       rows.size(), rows.strict(), budget.vector_path());
        };
        rows.for_each_row(all_items(rows.size()), budget, count);
    });
    const BucketOrder order = order_by_key(keys);
    return strict ? without_ties(order) : order;
}

} // namespace kcf
