// Hands a relaxation's rows and multipliers to the kernel, which sums them in integers. This is the
// only way in which anything that the relaxation knows becomes part of a proof.
#pragma once

#include "exact/proof/bound.hpp"
#include "exact/relax/relaxation.hpp"

namespace kcf {

class Certificate {
public:
    // Raises the node's bound in the proof. After an interruption no row counts.
    Certificate(const RelaxationState &relaxation, kernel::Proof &proof, const kernel::Node &node,
                Budget &budget);

    // About what making one costs.
    static Work work_for(const RelaxationState &relaxation);

    // No ranking of the node has less regret.
    Cost bound() const { return bound_; }

    // Bounds for each of a pair's three choices.
    PairRegret bounds_if(Pair pair) const { return sum_.bounds_if(pair.first, pair.second); }

    // Fixes the variables whose other value would cost `cutoff` or more, and returns the part of
    // the node that is left.
    kernel::Node fix_by_reduced_cost(RelaxationState &relaxation, Cost cutoff,
                                     Budget &budget) const;

private:
    kernel::Node node_;
    kernel::Bound sum_;
    Cost bound_ = 0;
};

} // namespace kcf
