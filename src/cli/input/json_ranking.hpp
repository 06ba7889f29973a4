// A ranking from JSON.
#pragma once

#include "input/given_ranking.hpp"

namespace cli {

// The ranking of the only object in `text`, or of the one whose file or `by` is `problem`.
GivenRanking given_in_json(std::string_view text, const std::string &source,
                           const std::string &problem);

} // namespace cli
