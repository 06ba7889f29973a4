// Branch and cut on one cost table. It can be run a little at a time.
//
// Each round generates violated rows, improves the multipliers, and has a Certificate check the
// bound. When the bound stalls, the next remedy is tried: cuts, then the simplex method on the
// core, then a branch. Rounding the values keeps improving the best ranking on the way.
#pragma once

#include "exact/effort.hpp"
#include "exact/lp_solve.hpp"
#include "exact/proximal.hpp"
#include "exact/separation.hpp"
#include "exact/simplex.hpp"
#include "heuristic/local_search.hpp"

namespace kcf {

class Certificate;

struct ProverSettings {
    std::uint64_t seed = 1;
    double memory_limit = 1e9; // bytes, beside the table
    bool simplex_only = false; // every node goes to the linear solver
    bool use_cuts = true;
    bool root_only = false; // stop where a branch would be needed
    LinearSolver linear_solver = solve_with_lp_solve;
};

class Prover {
public:
    // The table outlives this. It is fastest when the items are numbered in the order of `start`.
    Prover(const CostTable &table, Candidate start, ProverSettings settings, Budget &budget);
    Prover(const Prover &) = delete;
    Prover &operator=(const Prover &) = delete;
    ~Prover() = default;

    // The memory that it needs before any row.
    static double bytes_needed(int item_count);

    // Whether a relaxation around this ranking can start within the limit.
    static bool fits(const CostTable &table, const BucketOrder &order, double memory_limit,
                     Budget &budget);

    // Works until there is a proof, the budget is out, or a round ends after `quota`.
    void run(Work quota, Budget &budget);

    // Takes whatever is better in a ranking found elsewhere.
    void offer(const Candidate &candidate, Budget &budget);

    const Candidate &best() const { return best_; }
    Cost bound() const;
    bool proven() const { return bound() >= best_.regret; }
    bool out_of_memory() const { return out_of_memory_; }
    bool branching() const { return !branches_.empty(); }
    double tree_done() const; // the share of the branching tree that is closed
    const Relaxation &relaxation() const { return relaxation_; }
    const Effort &effort() const { return effort_; }

private:
    // A decision on the path to the present node.
    struct Branch {
        Variable variable;
        bool value;
        bool last; // the other value has been tried
        std::size_t trail_size;
        Cost parent_bound;
    };

    void take_round(Budget &budget);
    void round_values(Budget &budget);
    void dive(Budget &budget);
    Work dive_work_ = 0;
    void fix(Variable variable, bool value);
    void fix_by_reduced_cost(const Certificate &certificate);
    void branch(Budget &budget);
    void backtrack();
    void enter_node();

    const CostTable *table_;
    ProverSettings settings_;
    Candidate best_;
    Random random_;
    LocalSearch search_;
    Relaxation relaxation_;
    Separation separation_;
    Proximal proximal_;
    Simplex simplex_;
    Effort effort_;

    std::vector<Branch> branches_;
    std::vector<Variable> trail_; // the fixed variables, oldest first
    Cost node_bound_ = 0;
    bool exhausted_tree_ = false;
    bool stalled_at_root_ = false;
    bool out_of_memory_ = false;

    int round_ = 0;
    int next_rounding_ = 2;
    bool cutting_ = false;
    bool node_used_simplex_ = false;
    bool simplex_failed_ = false;
    Work simplex_work_ = 0, all_work_ = 0;
    std::vector<double> history_; // the node's best bound after each round
};

} // namespace kcf
