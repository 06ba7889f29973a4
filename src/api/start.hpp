// An earlier consensus that a solve starts from.
#pragma once

#include "api/context.hpp"

namespace kcf {

// The context's start, as SolveOptions holds it. Empty if there is none.
BucketOrder start_order(const ContextData &context, const Instance &instance);

} // namespace kcf
