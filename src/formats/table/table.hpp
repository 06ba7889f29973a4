// A sheet whose header and body are known: names its columns, and places errors in it.
#pragma once

#include "formats/table/head.hpp"

namespace kcf {

using Columns = std::vector<int>;

inline bool holds(const Columns &columns, int column) {
    return std::find(columns.begin(), columns.end(), column) != columns.end();
}

class Table {
public:
    Table(const CellGrid &cells, Intake &intake);

    Intake &intake() const { return intake_; }
    const InputOptions &options() const { return intake_.options(); }
    const Gaps &gaps() const { return gaps_; }

    // Rows are those of the body, from 0.
    int row_count() const { return end_ - head_.body; }
    int width() const { return sheet_.width(); }
    int line(int row) const { return sheet_.line(head_.body + row); }
    std::string_view cell(int row, int column) const {
        return sheet_.cell(head_.body + row, column);
    }

    bool has_header() const { return head_.body > head_.first; }
    int header_line() const { return sheet_.line(head_.first); }

    // Empty without a header.
    std::string_view heading(int column) const { return heading_in(name_row_, column); }

    // The heading, or else the column's number.
    std::string name(int column) const;

    // Of a header of two rows, names columns by the one that tells these apart best.
    void choose_headings(const Columns &columns);

    // The columns that an option's list names, in its order.
    Columns select(std::string_view option, std::string_view list) const;
    int select_one(std::string_view option, std::string_view list) const;

    // The columns of the option `label`, if it is given; `none` gives no column.
    std::optional<Columns> given_label() const;

    // Those of the option `columns`, or else all that hold anything; either way without `taken`.
    Columns data_columns(const Columns &taken) const;

    // A row's cells in these columns as one text.
    std::string label(int row, const Columns &columns) const;

    // The first cells of a column that are not gaps.
    std::vector<std::string_view> sample(int column) const;

    // Refuses a row that ends before one of these columns, since its cells may have slipped.
    void require_cells(const Columns &columns) const;

    Error error(int row, int column, const std::string &cause, Fault fault = Fault::input) const;

    // Runs body(), and puts a cell's place before the message of a failure. A column of -1 stands
    // for the whole row.
    template <class Body>
    auto at(int row, int column, const Body &body) const {
        try {
            return body();
        } catch (const Error &failure) {
            throw error(row, column, failure.what(), failure.fault());
        }
    }

private:
    std::string_view heading_in(int row, int column) const {
        return has_header() ? sheet_.cell(row, column) : std::string_view();
    }
    Columns named(std::string_view name) const;
    Columns numbered(std::string_view option, std::string_view text) const;
    std::string known_columns() const;

    void note_head();
    void find_end();
    void allow_row_names();
    void check_rows() const;

    Intake &intake_;
    Gaps gaps_;
    Sheet sheet_;
    Head head_;
    int name_row_ = 0;
    int end_ = 0;
};

bool all_numbers(const std::vector<std::string_view> &cells);
bool all_whole(const std::vector<std::string_view> &cells);
bool all_distinct(std::vector<std::string_view> cells);

} // namespace kcf
