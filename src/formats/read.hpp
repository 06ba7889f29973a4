// The way from a user's text or table to rankings. After a failure the profile is as it was.
#pragma once

#include "formats/input_options.hpp"

namespace kcf {

// Each returns notes for the user: what it guessed, and what it left out.
std::vector<std::string> read_text(Profile &profile, std::string_view text, std::string_view source,
                                   const InputOptions &options);

// Text that is known to be in the orders syntax, with nothing guessed.
Profile parse_orders(std::string_view text, std::string_view source);

// A grid of text, row after row. A null cell is one that its row lacks; `lines` may be null.
struct CellGrid {
    const char *const *cells;
    int row_count;
    int column_count;
    const std::int32_t *lines;
};

std::vector<std::string> read_cells(Profile &profile, const CellGrid &cells,
                                    std::string_view source, const InputOptions &options);

} // namespace kcf
