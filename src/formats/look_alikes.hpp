// Labels are compared exactly, so TP53 and Tp53 are two items. That may be meant, but is said.
#pragma once

#include "formats/intake.hpp"

namespace kcf {

// Notes labels that differ only in case, accents, width, spacing or a final full stop, where one
// of them is `first_new` or later. `kind` is what they name, in the plural.
void note_look_alikes(const Labels &labels, Item first_new, const char *kind, Intake &intake);

// The same for the items that a source brought, at a cost in proportion to that source.
void note_look_alike_items(Intake &intake);

} // namespace kcf
