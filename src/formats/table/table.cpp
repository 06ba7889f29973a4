#include "formats/table/table.hpp"

#include "formats/table/headings.hpp"
#include "formats/words.hpp"
#include "support/text.hpp"

#include <set>

namespace kcf {

Table::Table(const CellGrid &cells, Intake &intake)
    : intake_(intake), gaps_(intake.options()), sheet_(cells, intake) {
    if (sheet_.row_count() == 0) {
        throw intake.error(0, "it is empty");
    }
    head_ = find_head(sheet_, gaps_, intake);
    name_row_ = head_.first;
    note_head();
    find_end();
    allow_row_names();
    check_rows();
}

void Table::note_head() {
    if (head_.first > 0) {
        intake_.note(sheet_.line(0), "left out as a title: " + counted(head_.first, "row") +
                                         " from " + quoted(sheet_.cell(0, sheet_.extent(0) - 1)));
    }
    if (head_.body > head_.first + 1) {
        intake_.note(sheet_.line(head_.first + 1), "this row is taken as a part of the header");
    }
}

void Table::find_end() {
    const int footer = options().footer.value_or(0);
    end_ = sheet_.row_count() - std::min(footer, sheet_.row_count());
    if (row_count() <= 0) {
        throw intake_.error(0, footer > 0 ? "`footer` leaves no row of data"
                                          : "it has a header, but no row of data");
    }
    if (footer > 0) {
        intake_.note(sheet_.line(end_), "`footer` leaves out " + counted(footer, "row"));
    }
    const int last = end_ - 1;
    const std::string_view text = sheet_.cell(last, 0);
    const bool remark = options().format != Format::names && width() > 1 &&
                        sheet_.extent(last) == 1 && sheet_.follows_gap(last) && !is_number(text);
    if (!options().footer && row_count() > 1 && (remark || names_a_summary(text))) {
        throw intake_.error(sheet_.line(last),
                            "the last row, " + quoted(text) +
                                ", looks like a total or a remark; set `footer` to the number of "
                                "rows to leave out, or to 0 to keep it");
    }
}

// R's write.table() gives the column of row names no heading.
void Table::allow_row_names() {
    const int header = head_.first;
    if (head_.body != header + 1 || sheet_.length(header) + 1 != width() ||
        names_items(heading(0))) {
        return;
    }
    for (int row = head_.body; row < end_; ++row) {
        if (sheet_.length(row) != width()) {
            return;
        }
    }
    // A decimal comma in a file of commas also adds a cell to each row.
    for (int column = 1; column + 1 < width(); ++column) {
        if (all_whole(sample(column)) && all_whole(sample(column + 1))) {
            return;
        }
    }
    sheet_.indent(header);
    intake_.note(header_line(),
                 "the header is one cell short, so it is taken to start at column 2");
}

void Table::check_rows() const {
    if (!has_header() && options().format == Format::names) {
        return;
    }
    const int first = head_.first;
    const int length =
        std::max(sheet_.length(first), sheet_.length(std::max(first, head_.body - 1)));
    for (int row = head_.body; row < end_; ++row) {
        if (sheet_.extent(row) > length) {
            throw intake_.error(sheet_.line(row),
                                "this row has " + counted(sheet_.extent(row), "cell") +
                                    ", but line " + std::to_string(sheet_.line(first)) + " has " +
                                    std::to_string(length) +
                                    "; put a cell that holds the separator in quotes");
        }
        int same = 0;
        for (; same < width() && sheet_.cell(row, same) == heading(same); ++same) {
        }
        if (same == width()) {
            throw intake_.error(sheet_.line(row), "this row repeats the header");
        }
    }
}

std::string Table::name(int column) const {
    return heading(column).empty() ? std::to_string(column + 1) : std::string(heading(column));
}

void Table::choose_headings(const Columns &columns) {
    std::size_t most = 0;
    for (int row = head_.first; row < head_.body; ++row) {
        std::set<std::string_view> distinct;
        for (const int column : columns) {
            distinct.insert(sheet_.cell(row, column));
        }
        distinct.erase("");
        if (distinct.size() > most) {
            most = distinct.size();
            name_row_ = row;
        }
    }
}

Columns Table::data_columns(const Columns &taken) const {
    const bool given = !options().columns.empty();
    Columns columns = given ? select("columns", options().columns) : all_items(width());
    const auto left_out = [&](int column) {
        int row = head_.first;
        for (; row < end_ && sheet_.cell(row, column).empty(); ++row) {
        }
        return row == end_ || holds(taken, column);
    };
    columns.erase(std::remove_if(columns.begin(), columns.end(), left_out), columns.end());
    if (columns.empty()) {
        throw intake_.error(0, width() == 1 ? "it has one column only; cells are separated by "
                                              "commas, semicolons or tabs"
                                            : "no column of data is left beside the labels");
    }
    return columns;
}

std::string Table::label(int row, const Columns &columns) const {
    std::string text;
    for (const int column : columns) {
        if (!cell(row, column).empty()) {
            text.append(text.empty() ? "" : " / ").append(cell(row, column));
        }
    }
    return text;
}

std::vector<std::string_view> Table::sample(int column) const {
    std::vector<std::string_view> cells;
    for (int row = 0; row < std::min(row_count(), sampled_rows); ++row) {
        if (!gaps_.is_gap(cell(row, column))) {
            cells.push_back(cell(row, column));
        }
    }
    return cells;
}

void Table::require_cells(const Columns &columns) const {
    const int needed = *std::max_element(columns.begin(), columns.end()) + 1;
    for (int row = head_.body; row < end_; ++row) {
        if (sheet_.length(row) < needed) {
            throw intake_.error(sheet_.line(row),
                                "this row has " + counted(sheet_.length(row), "cell") +
                                    ", but the data reaches column " + std::to_string(needed) +
                                    "; keep the separators around a blank cell");
        }
    }
}

Error Table::error(int row, int column, const std::string &cause, Fault fault) const {
    std::string place = intake_.place(line(row));
    if (column >= 0) {
        place += ", column " + std::to_string(column + 1) +
                 (heading(column).empty() ? "" : " (" + quoted(heading(column)) + ")");
    }
    return {fault, place + ": " + cause};
}

bool all_numbers(const std::vector<std::string_view> &cells) {
    return std::all_of(cells.begin(), cells.end(), is_number);
}

bool all_whole(const std::vector<std::string_view> &cells) {
    return std::all_of(cells.begin(), cells.end(),
                       [](std::string_view cell) { return parse_whole(cell).has_value(); });
}

bool all_distinct(std::vector<std::string_view> cells) {
    std::sort(cells.begin(), cells.end());
    return std::adjacent_find(cells.begin(), cells.end()) == cells.end();
}

} // namespace kcf
