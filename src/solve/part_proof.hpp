// The proof of one table, by whichever of three means suits it: the subset programme if it is
// small, packing if it is large, and branch and cut wherever that has room and time. All of them
// report to one kernel, and the bound and the regrets that leave here are the kernel's.
#pragma once

#include "exact/relax/packing.hpp"
#include "exact/tree/prover.hpp"

namespace kcf {

struct ProofWishes {
    bool insistent = false; // branch and cut runs even where it has too little work to get far
    bool recording = false; // only means that can be written out are used
};

class PartProof {
public:
    // The table outlives this, and does not change.
    PartProof(const CostTable &table, ProverSettings settings, ProofWishes wishes);

    // Whether branch and cut suits the table. It is faster if the items are numbered in ranking
    // order.
    enum class Outlook { good, short_of_work, short_of_memory };
    Outlook outlook(const BucketOrder &order, Budget &budget) const;

    // Sets the candidate's regret to the kernel's own count.
    void certify(Candidate &candidate, Budget &budget);

    // Solves the table by the subset programme if that is quicker than any other start.
    bool solve_if_tiny(Candidate &best, Budget &budget);

    // Call begin() once, and then pack() before each round of run(), both with the whole budget.
    void begin(const Candidate &best, Outlook outlook, Budget &budget);
    void pack(const Candidate &best, Budget &budget);
    void run(Work quota, Budget &budget);

    // After run(): replaces `best` by the ranking that it found, if that is as good.
    void collect(Candidate &best, Budget &budget);

    // Replaces `best` by what is better in it and `other` together.
    void combine(Candidate &best, const Candidate &other, Budget &budget);

    const kernel::Proof &kernel() const { return proof_; }
    bool has_begun() const { return begun_; }
    bool can_run() const { return prover_ || subset_work_ < unlimited_work; }
    bool awaits_first_bound() const;
    bool out_of_memory() const { return out_of_memory_ && !can_run(); }
    const Effort &effort() const { return effort_; }

private:
    bool may_use_subsets() const { return !settings_.simplex_only && !proof_.recording(); }
    void plan_packing(const Candidate &best, Budget &budget);
    void run_prover(Work quota, Budget &budget);
    void run_subsets(Budget &budget);

    const CostTable *table_;
    ProverSettings settings_;
    bool insistent_;
    kernel::Proof proof_;
    Candidate certified_; // the last one
    bool begun_ = false;

    std::unique_ptr<Prover> prover_;
    Work prover_work_ = 0;
    Work patience_ = unlimited_work; // for the first bound of branch and cut
    bool out_of_memory_ = false;
    Effort effort_;

    Work subset_work_ = unlimited_work; // if it is within reach
    bool solved_by_subsets_ = false;

    std::vector<PackingPass> passes_; // still to come, the next one last
    Work packing_allowance_ = 0;
    Cost packed_bound_ = 0;
};

} // namespace kcf
