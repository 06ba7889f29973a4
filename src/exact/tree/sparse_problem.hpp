// The problem of sparse costs, for the same tree as a table's. Only compared pairs get variables,
// and rows are paths of any length, so nothing in it grows with the square of the item count.
#pragma once

#include "exact/tree/problem.hpp"
#include "heuristic/sparse_orders.hpp"

namespace kcf {

class SparseProblem : public Problem {
public:
    // The costs outlive this, and require no tie.
    SparseProblem(const SparseCosts &costs, BucketOrder reference)
        : costs_(&costs), reference_(std::move(reference)) {}

    // Roughly what a worker needs once the first rows are in.
    static double bytes_needed(const SparseCosts &costs);

    const BucketOrder &reference() const override { return reference_; }
    void add_paid_pairs(Relaxation &relaxation, Budget &budget) const override;
    std::unique_ptr<Workspace> make_workspace(Budget &budget) const override;
    PairIndex make_index(Budget & /*budget*/) const override { return {}; }
    double bytes_per_worker() const override;
    Candidate combined(const Candidate &one, const Candidate &other,
                       Budget &budget) const override {
        return best_of_both(*costs_, one, other, budget);
    }

private:
    const SparseCosts *costs_;
    BucketOrder reference_;
};

} // namespace kcf
