// How a proof went.
#pragma once

#include <cstdint>

namespace kcf {

struct Effort {
    int components = 0;
    int largest_component = 0;
    std::int64_t rows = 0;
    std::int64_t cuts = 0;
    std::int64_t nodes = 0;
    std::int64_t lp_solve_nodes = 0;
    std::int64_t work = 0;

    // Adds the counts of one part's proof.
    void add(const Effort &part) {
        rows += part.rows;
        cuts += part.cuts;
        nodes += part.nodes;
        lp_solve_nodes += part.lp_solve_nodes;
    }
};

} // namespace kcf
