// A sheet whose header and body are known: names its columns, and places errors in it.
#pragma once

#include "formats/table/cell_values.hpp"
#include "formats/table/sheet.hpp"
#include "formats/words.hpp"

namespace kcf {

template <class Values, class Value>
bool holds(const Values &values, const Value &value) {
    return std::find(values.begin(), values.end(), value) != values.end();
}

// Titles, headers and the kind of a column show within this many rows.
constexpr int sampled_rows = 1000;

// Rows before `first` are a title, and those from `first` up to `body` are the header.
struct Head {
    int first = 0;
    int body = 0;
    int indent = 0; // 1 if the header lacks a cell above the rows' names, as R writes it
};

class Table {
public:
    // Leaves out the rows of the option `footer`, and refuses a row that is too long.
    Table(const Sheet &sheet, const Head &head, Intake &intake);

    Intake &intake() const { return intake_; }
    const InputOptions &options() const { return intake_.options(); }
    const Gaps &gaps() const { return gaps_; }

    // Rows are those of the body, from 0.
    int row_count() const { return end_ - head_.body; }
    int width() const { return sheet_.width(); }
    int length(int row) const { return sheet_.length(head_.body + row); }
    int extent(int row) const { return sheet_.extent(head_.body + row); }
    int line(int row) const { return sheet_.line(head_.body + row); }
    bool follows_gap(int row) const { return sheet_.follows_gap(head_.body + row); }
    std::string_view cell(int row, int column) const {
        return sheet_.cell(head_.body + row, column);
    }
    CellTexts cells(int row) const { return sheet_.cells(head_.body + row); }
    std::vector<int> first_rows() const { return all_items(std::min(row_count(), sampled_rows)); }

    // The column's values, if it came as numbers.
    const double *numbers(int column) const {
        const double *values = sheet_.numbers(column);
        return values == nullptr ? nullptr
                                 : values + (head_.body - sheet_.header_rows().value_or(0));
    }

    bool has_header() const { return head_.body > head_.first; }
    int header_line() const { return sheet_.line(head_.first); }

    // Empty without a header.
    std::string_view heading(int column) const { return heading_in(name_row_, column); }

    // The heading, or else the column's number.
    std::string name(int column) const;
    std::vector<std::string> names(const Columns &columns) const;

    // For a message, such as: columns "a" and "b".
    std::string mention(const Columns &columns) const;

    // Of a header of several rows, names columns by the one that tells these apart best.
    void choose_headings(const Columns &columns);

    // The columns that an option's list names, in its order.
    Columns select(std::string_view option, std::string_view list) const;
    int select_one(std::string_view option, std::string_view list) const;

    // Those that one part of it names, which may be none.
    Columns find(std::string_view option, const ListPart &part) const;
    Error no_column(std::string_view option, std::string_view name) const;

    // In quotes if the whole list is one heading that holds commas.
    std::string protected_list(std::string_view list) const;

    // The columns of the option `label`, if it is given; `none` gives no column.
    std::optional<Columns> given_label() const;

    // Those of the option `columns`, or else all that hold anything; either way without `taken`.
    Columns data_columns(const Columns &taken, bool may_be_none = false) const;
    bool is_empty(int column) const { return sheet_.last_filled(column) < head_.first; }

    // A row's cells in these columns as one text, which may be kept in `storage`.
    std::string_view label(int row, const Columns &columns, std::string &storage) const;

    // The first cells of these columns that are not gaps.
    CellTexts sample(const Columns &columns) const;
    CellTexts sample(int column) const { return sample(Columns{column}); }

    // Refuses a row that ends before one of these columns, since its cells may have slipped.
    void require_cells(const Columns &columns) const;

    // A row of -1 is the header, and a column of -1 the whole row.
    Error error(int row, int column, const std::string &cause, Fault fault = Fault::input) const;

    // Runs body(), and puts a cell's place before the message of a failure.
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
        return has_header() && column >= head_.indent ? sheet_.cell(row, column - head_.indent)
                                                      : std::string_view();
    }
    Columns named(std::string_view name) const;
    Columns numbered(std::string_view option, std::string_view text) const;
    std::string known_columns() const;

    void note_head();
    void find_end();
    void check_rows() const;

    Intake &intake_;
    Gaps gaps_;
    const Sheet &sheet_;
    Head head_;
    int name_row_;
    int end_ = 0;
};

} // namespace kcf
