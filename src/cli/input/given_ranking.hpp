// The ranking of --ranking or --start, in any form that kcf writes or a person types.
#pragma once

#include "library.hpp"

namespace cli {

struct GivenRanking {
    std::vector<std::string> labels;
    std::vector<int32_t> ranks;

    void add(std::string label, int32_t rank) {
        labels.push_back(std::move(label));
        ranks.push_back(rank);
    }
};

// `problem` picks among the results of --each or --by.
GivenRanking parse_given_ranking(std::string_view text, const std::string &source,
                                 const Context &profile, const std::string &problem);

} // namespace cli
