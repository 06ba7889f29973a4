// The ranking that `kcf score` is given, in any form that kcf writes or a person types.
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

// The file is UTF-8, as kcf writes it. `problem` picks among the results of --each, by its file's
// name.
GivenRanking read_given_ranking(const std::string &path, const Context &profile,
                                const std::string &problem);

} // namespace cli
