#include "formats/table/sheet.hpp"

#include "formats/words.hpp"
#include "support/text.hpp"

namespace kcf {

Sheet::Sheet(const CellGrid &cells, const Intake &intake) : stride_(cells.column_count) {
    cells_.reserve(index(cells.row_count, 0));
    bool gap = false;
    for (int given = 0; given < cells.row_count && stride_ > 0; ++given) {
        Row row{cells.lines == nullptr ? given + 1 : cells.lines[given], 0, 0, gap};
        for (int column = 0; column < stride_; ++column) {
            const char *start = cells.cells[index(given, column)];
            const std::string_view text = trimmed(start == nullptr ? "" : start);
            if (const std::size_t bad = find_invalid_utf8(text); bad != std::string_view::npos) {
                throw Error(Fault::input,
                            intake.place(row.line) + ", column " + std::to_string(column + 1) +
                                ": the text is not UTF-8 at " + quoted(text.substr(bad, 1)));
            }
            row.length = start == nullptr ? row.length : column + 1;
            row.extent = text.empty() ? row.extent : column + 1;
            cells_.push_back(text);
        }
        gap = row.extent == 0 || (row.extent == 1 && is_code_fence(cell(row_count(), 0)));
        if (gap) {
            cells_.resize(cells_.size() - stride_);
        } else {
            rows_.push_back(row);
            width_ = std::max(width_, row.extent);
        }
    }
}

void Sheet::indent(int row) {
    for (int column = extent(row); column > 0; --column) {
        cells_[index(row, column)] = cell(row, column - 1);
    }
    cells_[index(row, 0)] = {};
    ++rows_[row].length;
    ++rows_[row].extent;
}

} // namespace kcf
