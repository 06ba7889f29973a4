// The readers of the text formats. Their errors give the cause; read_text() adds the line.
#pragma once

#include "formats/intake.hpp"
#include "formats/text/lines.hpp"

namespace kcf {

void read_orders(Lines &lines, Intake &intake);
void read_brackets(Lines &lines, Intake &intake);
void read_preflib(Lines &lines, Intake &intake);
void read_list(Lines &lines, Intake &intake);

// Where the ranking starts in a line of the brackets format, or npos.
std::size_t find_bracket_ranking(std::string_view line);

// Whether a text starts as a PrefLib file does, current or old.
bool has_preflib_header(Lines lines);

// Orders, brackets or PrefLib; nothing for a table, whose layout cannot be told by looking.
std::optional<Format> recognise_format(std::string_view text, std::string_view source);

} // namespace kcf
