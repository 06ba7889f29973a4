// A matrix of comparisons as the user gave it: cell (row, column) is the weight of the row's item
// over the column's. Whole numbers are kept in the narrowest type that holds them.
#pragma once

#include "model/ranking.hpp"
#include "support/cells.hpp"

namespace kcf {

class GivenMatrix {
public:
    // Reads size x size weights by rows, and ignores the diagonal.
    GivenMatrix(int size, const double *weights);

    // The offset of the first cell that is no valid weight, or -1. With one, nothing else is set.
    std::int64_t bad_cell() const { return bad_cell_; }

    int size() const { return size_; }
    bool is_whole() const { return cell_bytes_ > 0; }
    double greatest() const { return greatest_; }
    double least_positive() const { return least_positive_; }
    std::int64_t filled_cells() const { return filled_cells_; }

    // The greatest common divisor of the cells, if they are whole.
    Cost common_factor() const { return common_factor_; }

    // The sum of an item's row and column.
    double weight_of(int row) const { return totals_[row]; }
    double total_weight() const;

    // Depends on a row's cells, and not on their order.
    std::uint64_t row_hash(int row) const { return row_hashes_[row]; }

    void read_row(int row, std::vector<double> &weights) const;

private:
    void survey(const double *weights);
    void store(const double *weights);

    template <class Visitor>
    void visit(const Visitor &visitor) const;

    int size_;
    int cell_bytes_ = 0; // 0 for doubles
    std::int64_t bad_cell_ = -1;
    std::int64_t filled_cells_ = 0;
    double greatest_ = 0;
    double least_positive_ = 0;
    Cost common_factor_ = 0;
    std::vector<double> totals_;
    std::vector<std::uint64_t> row_hashes_;
    Cells cells_;
};

} // namespace kcf
