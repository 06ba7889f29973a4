// The options that say how input becomes rankings.
#pragma once

#include "model/profile.hpp"

#include <optional>

namespace kcf {

struct InputOptions {
    Duplicates duplicates = Duplicates::error;
    std::optional<int> digits; // scores are rounded to this many decimal places
};

} // namespace kcf
