// The choice and the witnesses where a table of all pairs costs too much: the ranking is cut into
// windows of neighbouring items, twice, and each is walked on a small table. Linear in the data.
#pragma once

#include "medians/findings.hpp"
#include "support/budget.hpp"

namespace kcf {

// Walks the windows that hold a wanted item. They are wider after a solve that did more work.
void walk_windows(const Instance &instance, Findings &findings, const std::vector<bool> &is_wanted,
                  Work solve_work, Budget &budget);

} // namespace kcf
