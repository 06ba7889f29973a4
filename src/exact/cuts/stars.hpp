// Finds violated star rows (the 2-partition inequalities of Groetschel and Wakabayashi, 1990). With
// tie(x, y) = 1 - b(x, y) - b(y, x), a centre s and a set T of three to five other items:
//
//     the sum of tie(s, x) over T  <=  1 + the sum of tie(x, y) over the pairs of T
//
// They cut off values that half tie one item to many that are apart. T is grown greedily from a
// random item that is partly tied to s.
#pragma once

#include "exact/cuts/separator.hpp"
#include "exact/relax/value_matrix.hpp"

namespace kcf {

class StarSeparator : public Separator {
public:
    explicit StarSeparator(const ValueMatrix &matrix)
        : Separator("star cuts", Turn::later_rounds), matrix_(&matrix) {}

    int separate(Relaxation &relaxation, Precision precision, Random &random,
                 Budget &budget) override;

private:
    const ValueMatrix *matrix_;
};

} // namespace kcf
