// Checks of a reading that is already settled. None of them changes it: where the data speaks
// against it, they ask, with an error whose first option settles the matter.
#pragma once

#include "formats/table/layout.hpp"

namespace kcf {

// Before the body is read: a total or a remark at its end.
void question_last_row(const Table &table);

// Of a complete layout, in this order.
void question_totals(const Table &table, const Layout &layout);
void question_columns(const Table &table, const Layout &layout);
void question_directions(const Table &table, const Layout &layout);

// Of the labels that a source brought.
void question_lone_labels(Intake &intake);
void question_line_ends(const Intake &intake, std::string_view text);
void question_marker_labels(const Intake &intake);
void question_joined_labels(const Intake &intake, std::string_view text);

} // namespace kcf
