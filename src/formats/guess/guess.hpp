// All that kcf works out about an input without being told. Evidence in the data comes first. A
// known word may settle a point or raise a question; an unknown word settles nothing. A question
// is an error whose first option settles it.
#pragma once

#include "formats/guess/evidence.hpp"
#include "formats/guess/vocabulary.hpp"
#include "formats/table/layout.hpp"
#include "formats/text/text_readers.hpp"

namespace kcf {

// Orders, brackets or PrefLib; nothing for a table, whose layout cannot be told by looking.
std::optional<Format> guess_format(std::string_view text, std::string_view source);
char guess_separator(std::string_view text, const Intake &intake);
OrdersStyle guess_orders_style(Lines lines);
ListStyle guess_list_style(Lines &lines, const Intake &intake);
Head guess_head(const Sheet &sheet, Intake &intake);
Head guess_matrix_head(const Sheet &sheet, const Gaps &gaps);

// Each gives the columns of one layout their roles.
void guess_grid(Table &table, Layout &layout);
void guess_names(Table &table, Layout &layout);
void guess_long(Table &table, Layout &layout);
void guess_pairs(Table &table, Layout &layout);
void guess_matrix(Table &table, Layout &layout);

} // namespace kcf
