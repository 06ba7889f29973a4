// Finds violated cycle rows of any length in a sparse matrix (Groetschel, Juenger and Reinelt,
// 1985): a cycle's arcs cannot all be kept. With 1 - b(x, y) as an arc's length, a violated cycle
// is one shorter than 1.
#pragma once

#include "exact/relax/value_matrix.hpp"

namespace kcf {

class CycleSearch {
public:
    explicit CycleSearch(int item_count) : sources_(item_count) {}

    // Each of `arcs` is an (x, y) with some weight on y before x; a short path from x to y closes a
    // cycle with it. Returns how many rows it added.
    int add_violated(std::vector<Pair> arcs, Relaxation &relaxation, const ValueMatrix &matrix,
                     Precision precision, Random &random, Budget &budget);

private:
    // Paths cost more than all else in a round, so an item from which none was found rests for a
    // few rounds, and is then searched from more thoroughly.
    struct Source {
        int failures = 0;
        int next_round = 0;
    };

    std::vector<Source> sources_;
    int round_ = 0;
};

} // namespace kcf
