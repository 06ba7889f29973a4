// A table in a Markdown page, with bars between its cells and a rule below its header.
#pragma once

#include "formats/table/sheet.hpp"

namespace kcf {

bool has_markdown_table(std::string_view text);

// The text around the table is left out. Of several tables, the option `header` picks one.
Sheet split_markdown(std::string_view text, const Intake &intake);

} // namespace kcf
