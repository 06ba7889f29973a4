#include "model/win_matrix.hpp"

namespace kcf {
namespace {

// Copies rows first .. end - 1 to the same columns. A few rows at a time stay in the cache.
template <class Cell>
void transpose_rows(const Cell *from, Cell *to, int first, int end, int size, std::size_t stride) {
    for (int y = 0; y < size; ++y) {
        for (int x = first; x < end; ++x) {
            to[y * stride + x] = from[x * stride + y];
        }
    }
}

} // namespace

WinMatrix::WinMatrix(int size, Cost largest, const std::function<void(Item, Cost *)> &add_row)
    : size_(size), stride_(CostTable::stride_for(size)), largest_(largest),
      over_(static_cast<std::size_t>(CostTable::bytes_needed(size, largest, true))),
      under_(static_cast<std::size_t>(CostTable::bytes_needed(size, largest, true))), wins_(size),
      losses_(stride_) {
    constexpr int rows_at_a_time = 32;
    std::vector<Cost> row(stride_);
    with_cell_type(cell_bytes_for(largest), [&](auto cell) {
        using Cell = decltype(cell);
        const auto stride = static_cast<std::size_t>(stride_);
        for (Item x = 0; x < size; ++x) {
            add_row(x, row.data());
            wins_[x] = vectorised(widest_vector_path(),
                                  [stride, from = row.data(), losses = losses_.data(),
                                   to = over_.as<Cell>() + x * stride]() KCF_KERNEL {
                                      Cost total = 0;
                                      for (std::size_t y = 0; y < stride; ++y) {
                                          const Cost weight = from[y];
                                          from[y] = 0;
                                          to[y] = static_cast<Cell>(weight);
                                          losses[y] += weight;
                                          total += weight;
                                      }
                                      return total;
                                  });
            std::fill_n(under_.as<Cell>() + x * stride + size, stride - size, Cell{0});
            if ((x + 1) % rows_at_a_time == 0 || x + 1 == size) {
                transpose_rows(over_.as<Cell>(), under_.as<Cell>(), x - x % rows_at_a_time, x + 1,
                               size, stride);
            }
        }
    });
}

WinMatrix::Misses WinMatrix::misses(const BucketOrder &order, VectorPath path) const {
    Misses found;
    for (Item x = 0; x < size_; ++x) {
        visit_row(x, [&](const auto *over, const auto *) {
            vectorised(path, [&, over, size = size_, buckets = order.data()]() KCF_KERNEL {
                const Bucket own = buckets[x];
                Misses row;
                for (Item y = 0; y < size; ++y) {
                    row.reversed += over[y] & -(buckets[y] < own ? 1 : 0);
                    row.tied += over[y] & -(buckets[y] == own ? 1 : 0);
                }
                found.reversed += row.reversed;
                found.tied += row.tied;
            });
        });
    }
    return found;
}

WinMatrix WinMatrix::restricted(Span<Item> items) const {
    return {count_of(items), largest_, [&](Item x, Cost *row) {
                visit_row(items[x], [&](const auto *over, const auto *) {
                    std::transform(items.begin(), items.end(), row,
                                   [&](Item y) { return over[y]; });
                });
            }};
}

} // namespace kcf
