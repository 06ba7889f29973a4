// The rows of a table that are not empty, with each cell trimmed. It takes memory in proportion to
// its cells, and points into the text or the columns that it was made from.
#pragma once

#include "formats/intake.hpp"

namespace kcf {

using Columns = std::vector<int>;
using CellTexts = std::vector<std::string_view>;

class Sheet {
public:
    // To be filled cell by cell.
    explicit Sheet(char separator) : separator_(separator) {}

    // Both refuse text that is not UTF-8.
    Sheet(const CellGrid &cells, const Intake &intake);
    Sheet(const ColumnSet &columns, const Intake &intake);

    void reserve(std::size_t rows, std::size_t cells);
    void add_cell(std::string_view text) { cells_.push_back(text); }
    void add_copy(std::string text) { add_cell(copies_.emplace_back(std::move(text))); }
    void end_row(int line);

    // 0 if the cells came apart.
    char separator() const { return separator_; }

    // For a sheet made from columns, which knows them: 1 or 0.
    std::optional<int> header_rows() const { return header_rows_; }

    int row_count() const { return row_count_; }

    // Up to the last column that holds anything.
    int width() const { return count_of(last_filled_); }

    std::string_view cell(int row, int column) const {
        if (header_rows_) {
            return column_cell(row, column);
        }
        return column < rows_[row].extent ? cells_[rows_[row].start + column] : std::string_view();
    }

    // Those of these columns in the rows from `first` up to `end`; and a row's up to its extent.
    CellTexts cells(int first, int end, const Columns &columns) const;
    CellTexts cells(int row) const { return cells(row, row + 1, all_items(extent(row))); }

    // A column's values below its heading, if it came as numbers.
    const double *numbers(int column) const {
        return header_rows_ ? columns_[column].numbers : nullptr;
    }

    int line(int row) const { return header_rows_ ? row + 1 - *header_rows_ : rows_[row].line; }

    // How many cells the row has, blank ones included; and how many up to its last filled one.
    int length(int row) const { return header_rows_ ? width() : rows_[row].length; }
    int extent(int row) const { return header_rows_ ? width() : rows_[row].extent; }

    bool follows_gap(int row) const { return !header_rows_ && rows_[row].follows_gap; }

    // The last row in which the column holds anything, or -1.
    int last_filled(int column) const { return last_filled_[column]; }

private:
    struct Row {
        std::size_t start;
        int line;
        int length;
        int extent;
        bool follows_gap;
    };

    // Numbers become text only if something asks for it.
    struct Column {
        const double *numbers = nullptr;
        std::string_view heading;
        mutable std::vector<std::string_view> cells;
    };

    std::string_view column_cell(int row, int column) const;

    char separator_ = 0;
    int row_count_ = 0;
    std::vector<int> last_filled_;
    mutable std::deque<std::string> copies_;

    std::vector<std::string_view> cells_;
    std::vector<Row> rows_;
    std::size_t row_start_ = 0;
    bool after_gap_ = false;

    std::optional<int> header_rows_;
    std::vector<Column> columns_;
};

} // namespace kcf
