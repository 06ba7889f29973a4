// Finds violated cycle rows of any length in a sparse matrix (Groetschel, Juenger and Reinelt,
// 1985): a cycle's arcs cannot all be kept. With 1 - b(x, y) as an arc's length, a violated cycle
// is one shorter than 1.
//
// At most one arc of such a cycle is longer than 1/2, so in the order that the values suggest it is
// nearly always a forward path and one arc back. The shortest forward paths between all items are
// found in one pass from the last item to the first. An item's row is the best of its successors'
// rows, and a successor that an earlier one already reaches as well is skipped, as most are.
#pragma once

#include "exact/cuts/separator.hpp"
#include "exact/relax/value_matrix.hpp"

namespace kcf {

class CycleSeparator : public Separator {
public:
    explicit CycleSeparator(const ValueMatrix &matrix)
        : Separator("cycles", Turn::every_round), matrix_(&matrix) {}

    FoundRows find(const Relaxation &relaxation, Precision precision, Random &random,
                   Budget &budget) override;

private:
    const ValueMatrix *matrix_;
    Cells reaches_; // for each two items, 1 less the length of the shortest forward path
};

} // namespace kcf
