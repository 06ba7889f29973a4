// Finds violated star rows. A star has a centre of two items y and z, which may be one, and a set W
// of k leaves. With tie(w, x) = 1 - b(w, x) - b(x, w) and within(w) = 1 - b(y, w) - b(w, z):
//
//     the sum of within(w) over W  <=  1 + the sum of tie(w, x) over the pairs of W
//                                      - b(y, z) + (k - 1) b(z, y)
//
// Where ties are cheap, values can keep the leaves apart while half tying each to the centre. Two
// leaves give a facet of the weak order polytope on four items, which closes most of what the
// triangles leave. A centre of one item gives the 2-partition inequalities of Groetschel and
// Wakabayashi (1990). Once the triangles hold, a violated row has y and z partly tied, or the same,
// so the search starts from those, and grows W greedily from a random leaf.
#pragma once

#include "exact/cuts/separator.hpp"
#include "exact/relax/value_matrix.hpp"

namespace kcf {

class StarSeparator : public Separator {
public:
    explicit StarSeparator(const ValueMatrix &matrix)
        : Separator("star cuts", Turn::later_rounds), matrix_(&matrix) {}

    FoundRows find(const Relaxation &relaxation, Precision precision, Random &random,
                   Budget &budget) override;

private:
    const ValueMatrix *matrix_;
};

} // namespace kcf
