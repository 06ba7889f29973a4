// The numbers in some columns of a table, read once.
#pragma once

#include "formats/table/table.hpp"

namespace kcf {

class Numbers {
public:
    Numbers() = default;

    // Settles the decimal mark by the cells that can be read one way only. Throws for a cell that
    // is no number, or could be two. With `places`, a cell such as "2nd choice" is a number too.
    Numbers(const Table &table, const Columns &columns, bool places);

    Numbers(const Numbers &) = delete;
    Numbers &operator=(const Numbers &) = delete;
    Numbers(Numbers &&) = default;
    Numbers &operator=(Numbers &&) = default;
    ~Numbers() = default;

    // NaN for a gap.
    double at(int row, int column) const { return values_[column][row]; }

    bool has_percent() const { return has_percent_; }

    // Throws for a gap, and for a number that is no weight.
    double weight(const Table &table, int row, int column) const;

private:
    std::vector<const double *> values_; // by column
    std::vector<std::vector<double>> owned_;
    bool has_percent_ = false;
};

// One cell that is not a gap, under a mark that may be unsettled.
CellNumber number_in(const Table &table, int row, int column, DecimalMark mark, bool places);

// By the option `decimal`, or else by the cells of these columns.
DecimalMark decimal_mark(const Table &table, const Columns &columns);

} // namespace kcf
