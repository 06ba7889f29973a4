// One component, with all that is known about it: a ranking, a bound, and the state of its proof.
#pragma once

#include "exact/tree/prover.hpp"
#include "solve/scheduled_part.hpp"

#include <memory>

namespace kcf {

class Part final : public ScheduledPart {
public:
    // `table` is that of `items`. Merges twins, finds a first ranking and solves a tiny table at
    // once, except where the proof is to be the linear solver's alone.
    Part(const std::vector<Item> &items, CostTable table, ProverSettings settings, Budget &budget);

    // A part that is ranked already, and needs no proof.
    Part(const std::vector<Item> &items, CostTable table, Candidate ranking);

    void prepare_proof(Budget &budget) override;
    void prove(Work quota, Budget &budget) override;
    void search(SearchSpan span, Budget &budget) override;
    Gains exchange(Budget &budget) override;

    // Takes whatever is better in a ranking of all the instance's items.
    void offer(const BucketOrder &whole, Budget &budget);

    // Writes the part's items to a ranking of all items, and returns the next free bucket.
    Bucket place(Bucket first_bucket, BucketOrder &whole) const;

    int size() const override { return table_.size(); }
    double pair_count() const override { return 0.5 * size() * size(); }
    Cost regret() const override { return best_.regret; }
    Cost bound() const override { return bound_; }
    bool is_being_proven() const override { return prover_ != nullptr; }
    bool awaits_first_bound() const override { return prover_ && !prover_->has_first_bound(); }
    bool out_of_memory() const override { return out_of_memory_; }
    const Effort &effort() const { return effort_; }

private:
    void merge_twins(Budget &budget);
    void renumber(Budget &budget);
    void take(const Candidate &candidate, Budget &budget);

    std::vector<std::vector<Item>> members_; // the instance's items behind each of the table's
    CostTable table_;
    ProverSettings settings_;
    Random random_;
    Candidate best_;
    Candidate searched_;
    Cost bound_ = 0;
    bool wants_proof_ = true;
    bool out_of_memory_ = false;
    Effort effort_;
    std::unique_ptr<Prover> prover_;
};

} // namespace kcf
