// Checks of invariants, compiled in with -Dassertions=true. A broken one ends the call with
// KCF_ERROR_INTERNAL, since the library may never end its host.
#pragma once

#include <stdexcept>
#include <string>

namespace kcf {

#if defined(KCF_ASSERTIONS)
constexpr bool assertions_are_on = true;
#else
constexpr bool assertions_are_on = false;
#endif

inline void check_invariant(bool holds, const char *condition, int line) {
    if (!holds) {
        throw std::logic_error("line " + std::to_string(line) + " expected " + condition);
    }
}

} // namespace kcf

// Without assertions the condition is still compiled, and never evaluated.
#if defined(KCF_ASSERTIONS)
#define KCF_ASSERT(condition) kcf::check_invariant((condition), #condition, __LINE__)
#else
#define KCF_ASSERT(condition) static_cast<void>(sizeof(condition))
#endif
