#include "formats/table/table.hpp"

#include "support/text.hpp"

#include <set>

namespace kcf {

// Of Qualtrics' three header rows, the second has the questions.
Table::Table(const Sheet &sheet, const Head &head, Intake &intake)
    : intake_(intake), gaps_(intake.options()), sheet_(sheet), head_(head),
      name_row_(head.first + (head.body > head.first + 2 ? 1 : 0)) {
    note_head();
    find_end();
    if (!sheet.header_rows()) {
        check_rows();
    }
}

void Table::note_head() {
    if (head_.first > 0 && options().format != Format::matrix) {
        intake_.note(sheet_.line(0), "left out as a title: " + counted(head_.first, "row") +
                                         " from " + quoted(sheet_.cell(0, sheet_.extent(0) - 1)));
    }
    if (head_.body == head_.first + 2) {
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
}

void Table::check_rows() const {
    if (!has_header() && options().format == Format::names) {
        return;
    }
    const int first = head_.first;
    const int length = head_.indent + std::max(sheet_.length(first),
                                               sheet_.length(std::max(first, head_.body - 1)));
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
        if (same == width() && has_header()) {
            throw intake_.error(sheet_.line(row), "this row repeats the header");
        }
    }
}

std::string Table::name(int column) const {
    return heading(column).empty() ? std::to_string(column + 1) : std::string(heading(column));
}

std::vector<std::string> Table::names(const Columns &columns) const {
    std::vector<std::string> texts;
    for (const int column : columns) {
        texts.push_back(name(column));
    }
    return texts;
}

std::string Table::mention(const Columns &columns) const {
    const std::vector<std::string> names = this->names(columns);
    const char *noun = columns.size() == 1 ? "column " : "columns ";
    if (columns.size() == 1 && heading(columns.front()).empty()) {
        return noun + names.front();
    }
    const bool run = !columns.empty() && std::is_sorted(columns.begin(), columns.end()) &&
                     columns.back() - columns.front() + 1 == count_of(columns);
    return noun + (run && !has_header() ? names.front() + "-" + names.back() : quoted_list(names));
}

void Table::choose_headings(const Columns &columns) {
    std::size_t most = 0;
    for (int row = head_.first; row < head_.body && head_.body == head_.first + 2; ++row) {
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

Columns Table::data_columns(const Columns &taken, bool may_be_none) const {
    const bool given = !options().columns.empty();
    Columns columns = given ? select("columns", options().columns) : all_items(width());
    const auto left_out = [&](int column) { return is_empty(column) || holds(taken, column); };
    columns.erase(std::remove_if(columns.begin(), columns.end(), left_out), columns.end());
    if (columns.empty() && !may_be_none) {
        throw intake_.error(0, width() == 1
                                   ? "it has one column only; cells are separated by "
                                     "commas, semicolons, tabs or spaces, or by `separator`"
                                   : "no column of data is left beside the labels");
    }
    return columns;
}

std::string_view Table::label(int row, const Columns &columns, std::string &storage) const {
    if (columns.size() == 1) {
        return cell(row, columns.front());
    }
    storage.clear();
    for (const int column : columns) {
        if (!cell(row, column).empty()) {
            storage.append(storage.empty() ? "" : " / ").append(cell(row, column));
        }
    }
    return storage;
}

CellTexts Table::sample(const Columns &columns) const {
    constexpr int enough_cells = 100 * sampled_rows;
    CellTexts texts;
    for (int at = 0; at < count_of(columns) && count_of(texts) < enough_cells; ++at) {
        for (int row = 0; row < std::min(row_count(), sampled_rows); ++row) {
            if (const std::string_view text = cell(row, columns[at]); !gaps_.is_gap(text)) {
                texts.push_back(text);
            }
        }
    }
    return texts;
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
    std::string place = intake_.place(line(row < 0 && !has_header() ? 0
                                           : row < 0                ? name_row_ - head_.body
                                                                    : row));
    if (column >= 0) {
        place += ", column " + std::to_string(column + 1) +
                 (heading(column).empty() ? "" : " (" + quoted(heading(column)) + ")");
    }
    return {fault, place + ": " + cause};
}

} // namespace kcf
