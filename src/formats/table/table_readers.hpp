// The readers of the table layouts.
#pragma once

#include "formats/table/table.hpp"

namespace kcf {

void read_score_table(Table &table); // scores and ranks
void read_name_table(Table &table);
void read_long_table(Table &table);

} // namespace kcf
