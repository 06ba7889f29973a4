// The problem of a cost table. It is fastest when the items are numbered in the reference's order.
#pragma once

#include "exact/tree/problem.hpp"

namespace kcf {

class DenseProblem : public Problem {
public:
    // The table outlives this.
    DenseProblem(const CostTable &table, BucketOrder reference)
        : table_(&table), reference_(std::move(reference)) {}

    static double bytes_needed(int item_count);
    static double count_paid_pairs(const CostTable &table, const BucketOrder &order,
                                   Budget &budget);

    const BucketOrder &reference() const override { return reference_; }
    void add_paid_pairs(Relaxation &relaxation, Budget &budget) const override;
    std::unique_ptr<Workspace> make_workspace(Budget &budget) const override;
    PairIndex make_index(Budget &budget) const override { return {table_->size(), budget}; }
    double bytes_per_worker() const override { return bytes_needed(table_->size()); }
    Candidate combined(const Candidate &one, const Candidate &other, Budget &budget) const override;

private:
    const CostTable *table_;
    BucketOrder reference_;
};

} // namespace kcf
