// One component, with all that is known about it: a ranking, a bound, and the state of its proof.
#pragma once

#include "exact/proof/vipr/writer.hpp"
#include "solve/part_proof.hpp"
#include "solve/scheduled_part.hpp"

#include <optional>

namespace kcf {

class Part final : public ScheduledPart {
public:
    // `table` is that of `items`. Merges twins, finds a first ranking and solves a tiny table at
    // once, except where the proof is to be the linear solver's alone.
    Part(const std::vector<Item> &items, CostTable table, ProverSettings settings, Budget &budget,
         ProofWishes wishes = {});

    // A part that is ranked already, and needs no proof.
    Part(const std::vector<Item> &items, CostTable table, Candidate ranking, Budget &budget);

    void prepare_proof(Budget &budget) override;
    bool prove(Work quota, Budget &budget) override;
    void search(SearchSpan span, Budget &budget) override;
    Gains exchange(Budget &budget) override;

    // Takes whatever is better in a ranking of all the instance's items.
    void offer(const BucketOrder &whole, Budget &budget);

    // Writes the part's items to a ranking of all items, and returns the next free bucket.
    Bucket place(Bucket first_bucket, BucketOrder &whole) const;

    // For a part whose proof is recorded, and which therefore has no twins.
    vipr::Part recorded() const;

    int size() const override { return table_.size(); }
    double pair_count() const override { return 0.5 * size() * size(); }
    Cost regret() const override { return best_.regret; }
    Cost bound() const override { return bound_; }
    bool is_being_proven() const override { return proof_->can_run(); }
    bool awaits_first_bound() const override { return proof_->awaits_first_bound(); }
    bool out_of_memory() const override { return proof_->out_of_memory(); }
    const Effort &effort() const { return proof_->effort(); }

private:
    void merge_twins(Budget &budget);
    void renumber(Budget &budget);
    std::vector<Item> leaders() const; // one of the members behind each item

    std::vector<std::vector<Item>> members_; // the instance's items behind each of the table's
    CostTable table_;
    ProverSettings settings_;
    ProofWishes wishes_;
    Random random_;
    Candidate best_;
    Candidate searched_;
    Cost bound_ = 0;
    bool wants_proof_ = true;
    std::optional<PartProof> proof_; // made anew whenever the table changes
};

} // namespace kcf
