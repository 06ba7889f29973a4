// The rows of a grid of cells that are not empty, with each cell trimmed.
#pragma once

#include "formats/intake.hpp"
#include "formats/read.hpp"

namespace kcf {

class Sheet {
public:
    // Refuses text that is not UTF-8.
    Sheet(const CellGrid &cells, const Intake &intake);

    int row_count() const { return count_of(rows_); }

    // Up to the last column that holds anything.
    int width() const { return width_; }

    std::string_view cell(int row, int column) const { return cells_[index(row, column)]; }
    int line(int row) const { return rows_[row].line; }

    // How many cells the row has, blank ones included; and how many up to its last filled one.
    int length(int row) const { return rows_[row].length; }
    int extent(int row) const { return rows_[row].extent; }

    bool follows_gap(int row) const { return rows_[row].follows_gap; }

    // Moves a row's cells one column to the right. The row is shorter than the sheet is wide.
    void indent(int row);

private:
    struct Row {
        int line;
        int length;
        int extent;
        bool follows_gap;
    };

    std::size_t index(int row, int column) const {
        return static_cast<std::size_t>(row) * stride_ + column;
    }

    std::vector<std::string_view> cells_;
    std::vector<Row> rows_;
    int stride_;
    int width_ = 0;
};

} // namespace kcf
