// Dynamic programming over the sets of items that end a ranking, in O(n 2^n) without ties and
// O(3^n) with them. It keeps 8 bytes a set, and 24 with ties.
#pragma once

#include "exact/proof/proof.hpp"

namespace kcf::kernel {

// Offers a best ranking and raises the bound to its regret, unless the budget runs out first.
void solve_by_subsets(Proof &proof, Budget &budget);

} // namespace kcf::kernel
