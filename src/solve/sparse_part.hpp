// One core of sparse costs, with its ranking, its bound and the state of its proof.
//
// It starts with a short run of annealing and a packing of cycles, which often meet. If they do
// not, branch and cut goes on: in a dense Part if the core is small, and else on the costs as they
// are.
#pragma once

#include "exact/proof/proof.hpp"
#include "model/sparse_costs.hpp"
#include "solve/part.hpp"

namespace kcf {

class SparsePart final : public ScheduledPart {
public:
    // No tie is required in `costs`. `guess` is any ranking of its items. `allowance` is the work
    // that the part can expect in all, some of which it spends at once.
    SparsePart(SparseCosts costs, const BucketOrder &guess, ProverSettings settings, Work allowance,
               Budget &budget);

    // Otherwise, a relaxation that would not get far within the allowance is not started.
    void insist_on_proof() { allowance_ = unlimited_work; }

    void prepare_proof(Budget &budget) override;
    bool prove(Work quota, Budget &budget) override;
    void search(SearchSpan span, Budget &budget) override;
    Gains exchange(Budget &budget) override;

    const BucketOrder &order() const { return best_.order; }
    Effort effort() const { return effort_; }

    int size() const override { return costs_.size(); }
    double pair_count() const override { return 0.5 * costs_.link_count(); }
    Cost regret() const override { return best_.regret; }
    Cost bound() const override { return bound_; }
    bool is_being_proven() const override {
        return prover_ || (dense_ && dense_->is_being_proven());
    }
    bool awaits_first_bound() const override { return dense_ && dense_->awaits_first_bound(); }
    bool out_of_memory() const override { return out_of_memory_; }

private:
    void take(BucketOrder order, Budget &budget);
    void pack(Work work, Budget &budget);
    bool fits_table(int most_items) const;
    void choose_prover(Budget &budget);
    void make_dense(Budget &budget);
    void take_from_dense(Budget &budget);
    void take_from_prover(Budget &budget);

    SparseCosts costs_;
    ProverSettings settings_;
    kernel::Proof proof_;
    Work allowance_;
    Random random_;
    Candidate best_;
    BucketOrder searched_;
    Cost bound_ = 0;
    bool out_of_memory_ = false;
    Effort effort_;
    std::unique_ptr<Part> dense_;
    std::unique_ptr<Prover> prover_; // only without dense_
};

} // namespace kcf
