// Splits a CSV file into the cells that kcf_read_cells() takes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

struct CsvGrid {
    std::vector<char> storage;
    std::vector<const char *> cells; // row after row; null past a row's end
    std::vector<int32_t> lines;      // where each row starts
    int32_t column_count = 0;

    int32_t row_count() const { return static_cast<int32_t>(lines.size()); }
    const char *at(int row, int column) const {
        return cells[static_cast<std::size_t>(row) * column_count + column];
    }
};

// Without a separator, takes the comma, semicolon or tab that splits the first lines most evenly.
CsvGrid split_csv(std::string_view text, std::optional<char> separator, const std::string &source);

} // namespace cli
