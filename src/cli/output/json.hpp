// JSON out, and a ranking back in.
#pragma once

#include "input/given_ranking.hpp"
#include "problem.hpp"

namespace cli {

// One object on one line.
std::string json_output(const Problem &problem);

// The ranking of the only object in `text`, or of the one whose file is `problem`.
GivenRanking ranking_from_json(std::string_view text, const std::string &source,
                               const std::string &problem);

} // namespace cli
