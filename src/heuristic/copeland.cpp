#include "heuristic/copeland.hpp"

#include "heuristic/row_buffer.hpp"

namespace kcf {
namespace {

// An order of a pair is robust when it is strictly the cheapest of the three choices.
template <class Cell>
int losses_less_wins(const RowBuffer<Cell> &row, int size, bool strict, VectorPath path) {
    const Cell *leads = row.leads.data();
    const Cell *ties = row.ties.data();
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
        RowBuffer<decltype(cell)> row(rows);
        for (Item x = 0; x < rows.size() && !budget.exhausted(); ++x) {
            budget.spend(row.fill(rows, x) + rows.size() / 4);
            keys[x] = losses_less_wins(row, rows.size(), rows.strict(), budget.vector_path());
        }
    });
    const BucketOrder order = order_by_key(keys);
    return strict ? without_ties(order) : order;
}

} // namespace kcf
