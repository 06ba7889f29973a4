// A result in words, written once for the program, R and Julia.
#pragma once

#include "api/result.hpp"

namespace kcf {

// Adds `summary` and `shown`, from the other fields alone. O(n + m).
void add_summary(Fields &fields);

} // namespace kcf
