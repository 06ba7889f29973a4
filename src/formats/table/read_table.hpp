// Reads a table by its layout, and guesses nothing.
#pragma once

#include "formats/table/layout.hpp"

namespace kcf {

void read_table(const Table &table, const Layout &layout);

// Its parts.
void read_pairs(const Table &table, const Layout &layout);
void read_matrix(const Table &table, const Layout &layout);

// Sends what follows to the row's problem, if the layout has several.
void enter_problem(const Table &table, const Layout &layout, int row);

// By how much the first side won, or nothing if the cell is none of the outcomes.
std::optional<double> outcome_of(const Table &table, const Layout &layout, int row);

} // namespace kcf
