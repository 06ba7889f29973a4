// The way from a user's text or table to rankings. After a failure the destination is as it was.
#pragma once

#include "formats/input_log.hpp"
#include "formats/input_options.hpp"

namespace kcf {

struct Destination {
    Profile &profile;
    Problems &problems; // in place of the profile, under `by`
    InputLog &log;
};

// A grid of text, row after row. A null cell is one that its row lacks; `lines` may be null.
struct CellGrid {
    const char *const *cells;
    int row_count;
    int column_count;
    const std::int32_t *lines;
};

// As kcf_read_columns() takes them.
struct ColumnSet {
    const char *const *headings;
    const char *const *const *texts;
    const double *const *numbers;
    int column_count;
    int row_count;
};

void read_text(const Destination &destination, std::string_view text, std::string_view source,
               const InputOptions &options);
void read_cells(const Destination &destination, const CellGrid &cells, std::string_view source,
                const InputOptions &options);
void read_columns(const Destination &destination, const ColumnSet &columns, std::string_view source,
                  const InputOptions &options);

// Text that is known to be in the orders syntax, with nothing guessed.
Profile parse_orders(std::string_view text, std::string_view source);

} // namespace kcf
