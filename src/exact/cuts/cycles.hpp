// Finds violated cycle rows of any length in a sparse matrix (Groetschel, Juenger and Reinelt,
// 1985): a cycle's arcs cannot all be kept. With 1 - b(x, y) as an arc's length, a violated cycle
// is one shorter than 1.
#pragma once

#include "exact/cuts/triangles.hpp"

namespace kcf {

class CycleSeparator : public Separator {
public:
    // It runs after `triangles`, on the variables that those left unblocked. Each is an (x, y) with
    // some weight on y before x; a short path from x to y closes a cycle with it.
    CycleSeparator(const ValueMatrix &matrix, const TriangleSeparator &triangles)
        : Separator("cycles", Turn::every_round), matrix_(&matrix), triangles_(&triangles),
          sources_(matrix.size()) {}

    int separate(Relaxation &relaxation, Precision precision, Random &random,
                 Budget &budget) override;
    void forget() override { sources_.assign(sources_.size(), {}); }

private:
    // Paths cost more than all else in a round, so an item from which none was found rests for a
    // few rounds, and is then searched from more thoroughly.
    struct Source {
        int failures = 0;
        int next_round = 0;
    };

    const ValueMatrix *matrix_;
    const TriangleSeparator *triangles_;
    std::vector<Source> sources_;
    int round_ = 0;
};

} // namespace kcf
