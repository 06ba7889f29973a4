// Finds cuts of no fixed family, on a few items each, after the local cuts of Applegate, Bixby,
// Chvatal and Cook (2001).
//
// A new cut comes from gathering items whose pairs are fractional, and parting their values from
// the hull of their rankings (small_polytope.hpp). That is slow, but a cut's coefficients hold for
// any items. So each item in turn is replaced by the one that makes the cut deepest, by a vector
// scan. Most cuts are bred that way from the small rows that the relaxation has kept, with one item
// changed by force.
#pragma once

#include "exact/cuts/separator.hpp"
#include "exact/relax/value_matrix.hpp"

namespace kcf {

class LocalCutSeparator : public Separator {
public:
    explicit LocalCutSeparator(const ValueMatrix &matrix)
        : Separator("local cuts", Turn::second_root), matrix_(&matrix) {}

    void study(const Relaxation &relaxation, Budget &budget) override;
    FoundRows find(const Relaxation &relaxation, Precision precision, Random &random,
                   Budget &budget) override;
    void forget() override { models_.clear(); }

private:
    const ValueMatrix *matrix_;
    std::vector<kernel::Row> models_;
};

} // namespace kcf
