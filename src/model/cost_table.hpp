// What each pair costs, relative to putting x before y:
//
//     lead(x, y) = before(y, x) - before(x, y)      tie(x, y) = tied(x, y) - before(x, y)
//
// Solvers minimise regret: the sum over pairs of the cost chosen less the cheapest of the three.
// It differs from the score by a constant, which is itself a lower bound.
#pragma once

#include "model/requirements.hpp"
#include "support/budget.hpp"
#include "support/cells.hpp"

#include <optional>

namespace kcf {

// The three costs of a pair, less the cheapest.
struct PairRegret {
    Cost before;
    Cost after;
    Cost tied; // `forbidden` in a strict table
};
constexpr Cost forbidden = Cost{1} << 60U;

// Calls visitor(Cell{}) with the signed integer type of `cell_bytes` bytes.
template <class Visitor>
decltype(auto) with_cell_type(int cell_bytes, const Visitor &visitor) {
    switch (cell_bytes) {
    case 1:
        return visitor(std::int8_t{});
    case 2:
        return visitor(std::int16_t{});
    case 4:
        return visitor(std::int32_t{});
    default:
        return visitor(std::int64_t{});
    }
}

// The narrowest cell that holds -largest .. largest.
int cell_bytes_for(Cost largest);

// A forced pair costs every allowed ranking the same, so its lead and tie may be anything. These
// make the forced choice the one cheapest, by `margin`, which gives it no regret and lets
// components and frontiers follow from the entries alone. They enforce nothing: whatever moves
// items or decides pairs keeps to the table's requirements().
inline std::pair<Cost, Cost> forced_entries(Forced forced, Cost margin) {
    if (forced == Forced::tied) {
        return {0, -margin};
    }
    return forced == Forced::before ? std::pair(margin, margin) : std::pair(-margin, Cost{0});
}

class CostTable {
public:
    // Rows are padded with zeros to a multiple of this many cells, for whole vectors.
    static constexpr int row_alignment = 64;

    CostTable() = default;

    // A table for entries of at most `largest` in size, whose rows the caller must fill. A strict
    // table has no ties.
    CostTable(int size, Cost largest, bool strict);

    static CostTable zeros(int size, Cost largest, bool strict);
    static int stride_for(int size) {
        return (size + row_alignment - 1) / row_alignment * row_alignment;
    }

    static double bytes_needed(int size, Cost largest, bool strict);

    int size() const { return size_; }
    int stride() const { return stride_; }

    // For counting work: what it takes to fetch one row, of leads and of ties, if the table is too
    // large for the caches.
    Work row_delay() const {
        const Work bytes = Work{stride()} * cell_bytes() * (strict() ? 1 : 2);
        return bytes * size() > 16'000'000 ? bytes / 12 : 0;
    }

    bool strict() const { return ties_.empty(); }
    Cost largest() const { return largest_; }
    int cell_bytes() const { return cell_bytes_; }

    // The caller has given these pairs their forced_entries().
    void require(Requirements requirements) { requirements_ = std::move(requirements); }
    const Requirements &requirements() const { return requirements_; }

    template <class Visitor>
    decltype(auto) visit(const Visitor &visitor) const {
        return with_cell_type(cell_bytes_, visitor);
    }

    template <class Cell>
    Cell *lead_row(Item x) const {
        return leads_.as<Cell>() + static_cast<std::size_t>(x) * stride_;
    }
    template <class Cell>
    Cell *tie_row(Item x) const {
        return ties_.as<Cell>() + static_cast<std::size_t>(x) * stride_;
    }

    Cost lead(Item x, Item y) const {
        return visit([&](auto cell) -> Cost { return lead_row<decltype(cell)>(x)[y]; });
    }
    Cost tie(Item x, Item y) const {
        return visit([&](auto cell) -> Cost { return tie_row<decltype(cell)>(x)[y]; });
    }

    PairRegret regret(Item x, Item y) const {
        const Cost after = lead(x, y);
        const Cost tied = strict() ? forbidden : tie(x, y);
        const Cost least = std::min({Cost{0}, after, tied});
        return {-least, after - least, strict() ? forbidden : tied - least};
    }

    // Sets both (x, y) and (y, x); `tie` is ignored in a strict table.
    void set(Item x, Item y, Cost lead, Cost tie);

    // The sub-matrix on `items`, which become 0, 1, ... Nothing if the call was interrupted.
    std::optional<CostTable> restricted(Span<Item> items, Budget &budget) const;

    // The table in which each set of twins is one item. Nothing if it needs more than `most_bytes`,
    // or the call was interrupted.
    std::optional<CostTable> merged(const std::vector<std::vector<Item>> &twins, double most_bytes,
                                    Budget &budget) const;

    // The table in which each group of items is one item; `group` numbers them from 0. Nothing if
    // the call was interrupted.
    std::optional<CostTable> contracted(const std::vector<int> &group, Budget &budget) const;

    // Proposition 2: whether before(x, y) + before(y, x) <= 2 tied(x, y) throughout, so that some
    // median is strict.
    bool has_strict_median() const;
    void drop_ties() { ties_ = {}; }

private:
    // Calls visit(x, matrix) for each row, where the matrix is 0 for leads and 1 for ties. Returns
    // false if the call was interrupted.
    template <class Visitor>
    bool for_each_row(int rows, Work work_per_row, Budget &budget, const Visitor &visit) const;

    template <class Cell>
    Cell *row(Item x, int matrix) const {
        return matrix == 0 ? lead_row<Cell>(x) : tie_row<Cell>(x);
    }

    void store_row(Item x, int matrix, const Cost *entries) const;

    int size_ = 0;
    int stride_ = 0;
    int cell_bytes_ = 1;
    Cost largest_ = 0;
    Cells leads_;
    Cells ties_;
    Requirements requirements_;
};

// Copies the columns `items` of a row, and pads the copy to `stride`.
template <class Cell>
void gather_row(const Cell *from, Span<Item> items, Cell *to, int stride) {
    std::transform(items.begin(), items.end(), to, [&](Item item) { return from[item]; });
    std::fill(to + items.size(), to + stride, Cell{0});
}

// The regret of a ranking of the table's items; it has no ties if the table is strict. O(n^2).
Cost regret(const CostTable &table, const BucketOrder &order, Budget &budget);

} // namespace kcf
