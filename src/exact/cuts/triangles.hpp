// Finds violated rows b(x, z) <= b(x, y) + b(y, z): the most violated for each moved variable.
#pragma once

#include "exact/relax/value_matrix.hpp"

namespace kcf {

struct TriangleSearch {
    int added = 0;
    std::vector<Pair> unblocked; // in a sparse matrix, the moved variables that had no such row
};

TriangleSearch add_violated_triangles(Relaxation &relaxation, const ValueMatrix &matrix,
                                      Precision precision, Random &random, Budget &budget);

} // namespace kcf
