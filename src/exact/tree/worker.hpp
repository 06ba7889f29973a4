// Holds one node of the search at a time, and offers the single steps that work on it. The orders
// in which they are taken are in climb.hpp and dive.hpp.
#pragma once

#include "exact/relax/lp_solve.hpp"
#include "exact/tree/effort.hpp"
#include "exact/tree/ledger.hpp"
#include "exact/tree/node.hpp"
#include "exact/tree/problem.hpp"

namespace kcf {

struct ProverSettings {
    std::uint64_t seed = 1;
    double memory_limit = 1e9; // bytes, beside the table
    bool simplex_only = false; // every node goes to the linear solver
    bool use_cuts = true;
    bool root_only = false; // stop where a branch would be needed, and fix no variable
    LinearSolver linear_solver = solve_with_lp_solve; // if empty, the sweeps do everything
};

class Worker {
public:
    // All three outlive this. It has no node until load().
    Worker(const Problem &problem, kernel::Proof &proof, const ProverSettings &settings,
           Budget &budget);

    // Nothing of the previous node has any effect after load().
    void load(const Node &node, const Candidate &best_known, std::uint64_t seed, Budget &budget);
    Node unload(Budget &budget);

    // Runs the separators of one turn, and returns how many rows they added.
    int separate(Separator::Turn turn, Budget &budget);

    // What a round seeks in its midway values, beside its later steps.
    enum class Aside { nothing, next_rows, next_rows_and_ranking };

    // Takes proximal steps, and returns this round's estimate of the bound, which may be below an
    // earlier one.
    double take_round(int steps, double step_size, Aside aside, Budget &budget);

    // Hands the core to the linear solver. False if it has more rows than that, or the solver
    // fails.
    bool solve_core(int most_rows, Budget &budget);

    // Has the kernel check the bound, if the estimate says that it has risen.
    void certify(Budget &budget);

    // The same, and fixes the variables whose other value would close the node.
    void tighten(Budget &budget);

    // Turns the values into a ranking, and keeps what is better in it.
    void round_values(Budget &budget);

    // From now on variables may be fixed at will: the kernel is not asked, and nothing is proven.
    void leave_proof() { in_proof_ = false; }

    bool closed() const { return bound.proven >= best.regret; }

    // How far the value and the bound are from closing the node.
    double deficit() const { return static_cast<double>(best.regret - 1) - bound.value; }
    double shortfall() const { return static_cast<double>(best.regret - 1) - bound.estimate; }

    const ProverSettings &settings() const { return *settings_; }

    Relaxation relaxation;
    NodeBound bound;
    Pace pace;
    Precision precision = Precision::coarse;
    Candidate best;
    Random random;
    Effort effort;
    Ledger ledger;

private:
    struct Sought {
        FoundRows rows;
        FoundRows cuts;
        Candidate ranking;
        Ledger ledger;
    };

    bool is_due(const Separator &separator, Separator::Turn turn) const;
    void start_root(Budget &budget);
    void show_values(Budget &budget);
    Sought seek(Aside aside, Random dice, Budget &budget) const;
    void take(Sought sought, Budget &budget);
    Candidate rounded(Ledger &log, Budget &budget) const;
    FoundRows find_rows(Separator::Turn turn, Random &dice, Ledger &log, Budget &budget) const;
    int add_rows(Separator::Turn turn, FoundRows rows, Budget &budget);
    void observe(int patience, Budget &budget);
    bool seems_above(Cost regret) const;
    void call_kernel(bool fixing, Budget &budget);

    const Problem *problem_;
    const ProverSettings *settings_;
    std::unique_ptr<Workspace> workspace_;
    std::vector<Separator *> separators_;
    kernel::Node place_;
    bool in_proof_ = true;
    bool shown_ = false;     // the workspace has the present values
    double latest_ = 0;      // the estimate from the present multipliers
    bool certified_ = false; // the kernel has seen them
    Work uncertified_work_ = 0;
    std::vector<float> midway_;
};

} // namespace kcf
