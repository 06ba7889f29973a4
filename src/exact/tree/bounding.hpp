// Works on one node of the search at a time: generates rows, improves the multipliers, and has a
// Certificate check each bound.
#pragma once

#include "exact/cuts/cycles.hpp"
#include "exact/relax/lp_solve.hpp"
#include "exact/tree/effort.hpp"
#include "heuristic/local_search.hpp"

#include <memory>

namespace kcf {

struct ProverSettings {
    std::uint64_t seed = 1;
    double memory_limit = 1e9; // bytes, beside the table
    bool simplex_only = false; // every node goes to the linear solver
    bool use_cuts = true;
    bool root_only = false; // stop where a branch would be needed
    LinearSolver linear_solver = solve_with_lp_solve;
};

// What is known of the rankings that respect a node's fixed variables.
struct NodeBound {
    Cost proven = 0;     // none has less regret
    double estimate = 0; // the same, before rounding up
    double value = 0;    // the regret of the fractional solution, which the bound is heading for
};

enum class Climb { first, with_cuts, again };

class Bounding {
public:
    // All three outlive this. It has no node until start_root() or load().
    Bounding(const CostTable &table, const BucketOrder &reference, const ProverSettings &settings,
             Budget &budget);
    std::unique_ptr<Bounding> make_worker(Budget &budget) const;

    void start_root(Budget &budget);

    // Nothing of the previous node has any effect afterwards.
    void load(const RelaxationState &state, NodeBound known, const Bounding &root,
              std::uint64_t seed, Budget &budget);

    // A few rounds at a small step size: enough to see where the values go.
    void probe(int rounds, Budget &budget);

    // Rounds at a growing step size, until the bound closes the node or stops rising. Each climb
    // restarts from a small step size.
    void climb(Climb kind, Budget &budget);

    // Bounds the node as well as is worth it: a climb and, while the values say that the node may
    // close, more climbs and then the linear solver.
    void settle(Budget &budget);

    // Turns the values into a ranking, and keeps what is better in it.
    void round_values(Budget &budget);

    // Fixes the variables whose other value would close the node, and drops the idle ones.
    void tighten(Budget &budget);

    bool closed() const { return bound.proven >= best.regret; }

    // How far the bound is from closing the node.
    double shortfall() const { return static_cast<double>(best.regret - 1) - bound.estimate; }

    Relaxation relaxation;
    NodeBound bound;
    Candidate best;
    Effort effort;
    Random random;

private:
    // What a worker takes over from the root.
    struct Pace {
        double typical_cost = 1; // step sizes are in units of its inverse
        double largest_step = 0; // so far
        int rounds = 0;
    };

    int add_rows(Budget &budget);
    double check_bound(Budget &budget);
    double take_round(int steps, double step_size, Budget &budget);
    bool solve_exactly(Budget &budget);

    const ProverSettings *settings_;
    ValueMatrix matrix_;
    CycleSearch cycles_;
    LocalSearch search_;
    Pace pace_;
    Precision precision_ = Precision::coarse;
    int repeats_ = 0; // climbs since the last with cuts
};

} // namespace kcf
