// The rankings that are known before any search, and that no result may be worse than.
#pragma once

#include "solve/solve.hpp"

namespace kcf {

// Borda's ranking, mended to keep to the requirements. Linear in the input; nothing stops it.
BucketOrder allowed_borda(const Instance &instance);

// The start, with each new item after the item that Borda's ranking puts just ahead of it. Without
// a start, Borda's ranking. Either is mended to keep to the scheme and the requirements.
BucketOrder first_guess(const Instance &instance, const SolveOptions &options);

} // namespace kcf
