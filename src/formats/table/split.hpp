// Splits a table's text into cells: CSV with any separator, R's write.table, or Markdown.
#pragma once

#include "formats/table/sheet.hpp"

namespace kcf {

// The text is UTF-8, and outlives the sheet.
Sheet split_table(std::string_view text, const Intake &intake);

} // namespace kcf
