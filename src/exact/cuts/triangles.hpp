// Finds violated rows b(x, z) <= b(x, y) + b(y, z): the most violated for each moved variable.
#pragma once

#include "exact/cuts/separator.hpp"
#include "exact/relax/value_matrix.hpp"

namespace kcf {

class TriangleSeparator : public Separator {
public:
    explicit TriangleSeparator(const ValueMatrix &matrix)
        : Separator("triangles", Turn::every_round), matrix_(&matrix) {}

    FoundRows find(const Relaxation &relaxation, Precision precision, Random &random,
                   Budget &budget) override;

private:
    const ValueMatrix *matrix_;
};

} // namespace kcf
