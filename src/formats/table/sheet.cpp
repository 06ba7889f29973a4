#include "formats/table/sheet.hpp"

#include "formats/words.hpp"
#include "support/text.hpp"

#include <cmath>

namespace kcf {
namespace {

std::string_view checked_cell(const char *start, int line, int column, const Intake &intake) {
    const std::string_view text = trimmed(start == nullptr ? "" : start);
    if (const std::size_t bad = find_invalid_utf8(text); bad != std::string_view::npos) {
        throw Error(Fault::input, intake.place(line) + ", column " + std::to_string(column + 1) +
                                      ": the text is not UTF-8 at " + quoted(text.substr(bad, 1)));
    }
    return text;
}

} // namespace

Sheet::Sheet(const CellGrid &cells, const Intake &intake) {
    for (int row = 0; row < cells.row_count && cells.column_count > 0; ++row) {
        const char *const *given = cells.cells + static_cast<std::size_t>(row) * cells.column_count;
        const int line = cells.lines == nullptr ? row + 1 : cells.lines[row];
        int length = cells.column_count;
        for (; length > 0 && given[length - 1] == nullptr; --length) {
        }
        for (int column = 0; column < length; ++column) {
            add_cell(checked_cell(given[column], line, column, intake));
        }
        end_row(line);
    }
}

Sheet::Sheet(const ColumnSet &columns, const Intake &intake)
    : row_count_(columns.row_count + (columns.headings == nullptr ? 0 : 1)),
      last_filled_(columns.column_count, row_count_ - 1),
      header_rows_(row_count_ - columns.row_count), columns_(columns.column_count) {
    for (int at = 0; at < columns.column_count; ++at) {
        Column &column = columns_[at];
        column.numbers = columns.numbers == nullptr ? nullptr : columns.numbers[at];
        if (columns.headings != nullptr) {
            column.heading = checked_cell(columns.headings[at], 0, at, intake);
        }
        column.cells.resize(column.numbers == nullptr ? columns.row_count : 0);
        for (int row = 0; row < count_of(column.cells); ++row) {
            column.cells[row] = checked_cell(columns.texts[at][row], row + 1, at, intake);
        }
    }
}

void Sheet::reserve(std::size_t rows, std::size_t cells) {
    rows_.reserve(rows);
    cells_.reserve(cells);
}

void Sheet::end_row(int line) {
    const auto length = static_cast<int>(cells_.size() - row_start_);
    while (cells_.size() > row_start_ && cells_.back().empty()) {
        cells_.pop_back();
    }
    const auto extent = static_cast<int>(cells_.size() - row_start_);
    if (extent == 0 || (extent == 1 && is_code_fence(cells_.back()))) {
        cells_.resize(row_start_);
        after_gap_ = true;
        return;
    }
    last_filled_.resize(std::max(width(), extent), -1);
    for (int column = 0; column < extent; ++column) {
        last_filled_[column] =
            cells_[row_start_ + column].empty() ? last_filled_[column] : row_count_;
    }
    rows_.push_back({row_start_, line, length, extent, after_gap_});
    ++row_count_;
    row_start_ = cells_.size();
    after_gap_ = false;
}

CellTexts Sheet::cells(int first, int end, const Columns &columns) const {
    CellTexts texts;
    for (int row = first; row < end; ++row) {
        for (const int column : columns) {
            texts.push_back(cell(row, column));
        }
    }
    return texts;
}

std::string_view Sheet::column_cell(int row, int column) const {
    const Column &held = columns_[column];
    const int header_rows = header_rows_.value_or(0);
    if (row < header_rows) {
        return held.heading;
    }
    for (row -= header_rows; count_of(held.cells) <= row;) {
        const double value = held.numbers[held.cells.size()];
        held.cells.emplace_back(
            copies_.emplace_back(std::isnan(value) ? "" : format_number(value)));
    }
    return held.cells[row];
}

} // namespace kcf
