// Finds where a table starts: past any title, at its header if it has one.
#pragma once

#include "formats/table/cell_values.hpp"
#include "formats/table/sheet.hpp"

namespace kcf {

// Rows before `first` are a title, and those from `first` up to `body` are the header.
struct Head {
    int first = 0;
    int body = 0;
};

// By the option `header`, or else by what the rows hold. Throws where that is ambiguous.
Head find_head(const Sheet &sheet, const Gaps &gaps, Intake &intake);

// Whether the cells are 1, 2, 3 and so on, or the same from 0.
bool count_up(const std::vector<std::string_view> &cells);

// Whether the cells of a row or column are distinct whole numbers that the others do not resemble,
// as years or gene ids are beside scores.
bool look_like_ids(const std::vector<std::string_view> &cells,
                   const std::vector<std::string_view> &others);

// Titles, headers and the kind of a column show within this many rows.
constexpr int sampled_rows = 1000;

} // namespace kcf
