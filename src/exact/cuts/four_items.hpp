// Finds violated rows of one family of facets of the weak order polytope on four items:
//
//     b(w, x) + b(x, w) + b(y, z)  <=  b(w, z) + b(x, z) + b(y, w) + b(y, x) + b(z, y)
//
// Where ties are cheap, values can keep w and x apart while half tying both to y and z; this family
// then closes most of what the triangles leave. Once the triangles hold, a violated row has y and z
// partly tied, so the search starts from those pairs.
#pragma once

#include "exact/cuts/separator.hpp"
#include "exact/relax/value_matrix.hpp"

namespace kcf {

class FourItemSeparator : public Separator {
public:
    explicit FourItemSeparator(const ValueMatrix &matrix)
        : Separator("four-item cuts", Turn::later_rounds), matrix_(&matrix) {}

    int separate(Relaxation &relaxation, Precision precision, Random &random,
                 Budget &budget) override;

private:
    const ValueMatrix *matrix_;
};

} // namespace kcf
