// Branch and cut on one cost table. It can be run a little at a time.
//
// Most proofs end at the root: rows first, then dives and cuts in turn. When those stop paying, the
// tree is searched lowest bound first.
#pragma once

#include "exact/tree/branching.hpp"
#include "exact/tree/workers.hpp"

namespace kcf {

class Prover {
public:
    // The table outlives this. It is fastest when the items are numbered in the order of `start`.
    Prover(const CostTable &table, Candidate start, ProverSettings settings);
    Prover(const Prover &) = delete;
    Prover &operator=(const Prover &) = delete;
    ~Prover() = default;

    // The memory that it needs before any row.
    static double bytes_needed(int item_count);

    // Whether a relaxation around this ranking can start within the limit.
    static bool fits(const CostTable &table, const BucketOrder &order, double memory_limit,
                     Budget &budget);

    // Works until there is a proof, the budget is out, or a step ends after `quota`.
    void run(Work quota, Budget &budget);

    // Takes whatever is better in a ranking found elsewhere.
    void offer(const Candidate &candidate, Budget &budget);

    const Candidate &best() const { return best_; }
    Cost bound() const;
    bool proven() const { return bound() >= best_.regret; }
    bool out_of_memory() const { return out_of_memory_; }
    bool has_first_bound() const { return root_climbs_ > 0 || root_done_; }
    const Effort &effort() const { return effort_; }

    // After run().
    const Relaxation &root_relaxation() const { return root_->relaxation; }

private:
    void work_on_root(Budget &budget);
    void dive_if_due(const Node &node, int count, Budget &budget);
    Node take_next_node();
    std::vector<Task> choose_children(const Node &node, Budget &budget);
    void expand(const Node &node, Budget &budget);
    void run_tasks(std::vector<Task> &tasks, const Workers::Job &job, Budget &budget);

    double open_bytes() const;
    double room_for_workers() const;

    const CostTable *table_;
    ProverSettings settings_;
    BucketOrder reference_;
    Candidate best_;
    Random random_;
    Effort effort_;

    std::unique_ptr<Bounding> root_;
    int root_climbs_ = 0;
    bool root_done_ = false;

    std::unique_ptr<Workers> workers_;
    Branching branching_;
    std::vector<Node> open_;
    bool out_of_memory_ = false;

    Work all_work_ = 0;
    Work dive_work_ = 0;
    int idle_dives_ = 0;
};

} // namespace kcf
