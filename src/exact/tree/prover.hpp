// Branch and cut on one problem. It can be run a little at a time.
//
// Most proofs end at the root: rows first, then cuts and dives side by side. When those stop
// paying, the tree is searched lowest bound first. All that it reports comes from the kernel's
// Proof, which checks each bound, each fixed variable and each ranking, and that the tree leaves
// nothing out.
#pragma once

#include "exact/relax/certificate.hpp"
#include "exact/tree/branching.hpp"
#include "exact/tree/crew.hpp"

namespace kcf {

class Prover {
public:
    // The proof is of the problem's costs, and outlives this.
    Prover(std::unique_ptr<const Problem> problem, kernel::Proof &proof, Candidate start,
           ProverSettings settings);

    // For a table, which outlives this and is best numbered in the order of `start`. The second
    // makes a proof of its own.
    Prover(const CostTable &table, kernel::Proof &proof, const Candidate &start,
           ProverSettings settings);
    Prover(const CostTable &table, const Candidate &start, ProverSettings settings);

    Prover(const Prover &) = delete;
    Prover &operator=(const Prover &) = delete;
    ~Prover() = default;

    // The memory that a table's prover needs before any row.
    static double bytes_needed(int item_count);

    // Whether a relaxation around this ranking can start within the limit.
    static bool fits(const CostTable &table, const BucketOrder &order, double memory_limit,
                     Budget &budget);

    // Works until there is a proof, the budget is out, or a step ends after `quota`.
    void run(Work quota, Budget &budget);

    // Takes whatever is better in a ranking found elsewhere.
    void offer(const Candidate &candidate, Budget &budget);

    const Candidate &best() const { return best_; }
    Cost bound() const { return std::min(best_.regret, proof_->bound()); }
    bool proven() const { return bound() >= best_.regret; }
    bool out_of_memory() const { return out_of_memory_; }
    bool has_first_bound() const { return root_.pace.climbed || root_done_; }
    const Effort &effort() const { return crew_.effort; }

    // With `root_only`, after run().
    const RelaxationState &root_state() const { return *root_.state; }
    Certificate root_certificate(Budget &budget) const {
        return {*root_.state, *proof_, {}, budget};
    }

private:
    void work_on_root(Budget &budget);
    void work_on_tree(Budget &budget);
    bool restart_is_due() const;
    void restart();
    bool sharpen_bound(Budget &budget);
    std::vector<Node> take_next_nodes();
    int candidates_wanted(const Node &node, int node_count) const;
    bool dive_is_due() const;
    void run_tasks(std::vector<Task> &tasks, const Node *dive_from, Budget &budget);
    void trace(Control &control, const char *stage) const;

    bool is_closed(const Node &node) const { return node.bound.proven >= best_.regret; }
    double open_bytes() const;
    double room_for_workers() const;

    std::unique_ptr<const Problem> problem_;
    std::unique_ptr<kernel::Proof> own_proof_;
    kernel::Proof *proof_;
    ProverSettings settings_;
    Candidate best_; // once it has run, the regret is the kernel's
    Random random_;
    Crew crew_;

    Node root_;
    int root_climbs_ = 0;
    bool root_stalled_ = false;
    bool root_done_ = false;
    double root_gap_ = 0; // what its value lacked when it was done

    Branching branching_;
    std::vector<Node> open_;
    bool out_of_memory_ = false;

    Work all_work_ = 0;
    Work root_work_ = 0;
    Work dive_work_ = 0;
    int idle_dives_ = 0;
};

} // namespace kcf
