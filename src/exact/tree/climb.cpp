#include "exact/tree/climb.hpp"

#include <cmath>

namespace kcf {
namespace {

// The step size grows slowly in the first climb, or it would outrun the rows still to be found.
constexpr double first_growth = 1.1; // tune 1.02 .. 1.3

// A later climb starts from this small step size, to move the values.
constexpr double restart_step = 1; // tune 0.3 .. 4

// The step size grows fast in a later climb, to sharpen the bound.
constexpr double restart_growth = 1.3; // tune 1.1 .. 2

// The step size of probes and dives.
constexpr double probe_step = 1.5; // tune 0.5 .. 5

// Proximal steps in a round of a climb; the root's first rounds take fewer, to get rows sooner.
constexpr int most_steps = 6; // tune 2 .. 12

// Proximal steps in a round of a probe or a dive.
constexpr int probe_steps = 6; // tune 2 .. 12

// A climb ends when a round closes less than this share of what is open.
constexpr double stall_share = 0.1; // tune 0.01 .. 0.5

// The bound dips after a restart, so a climb that is not given up has at least this many rounds.
constexpr int least_rounds = 5; // tune 2 .. 10

// How often a node that may close climbs again, each time from higher and for longer.
constexpr int most_repeats = 3; // tune 0 .. 6

// A node is worked on while this many more rounds like the last would lift its value to the cutoff.
constexpr double hoped_rounds = 5; // tune 0 .. 10

// A node whose value is within this share of a typical cost of the cutoff may still close.
constexpr double hoped_cost = 0.01; // tune 0 .. 0.2

// A value that passes the cutoff by less takes longer to turn into a bound than a branch does.
constexpr double least_margin = 0.1; // tune 0 .. 0.5

// From this typical cost on, a proof needs more digits than the sweeps give, so lp_solve is tried
// before any further climb.
constexpr double least_precise_cost = 1000; // tune 10 .. 1e6

// A node takes at least this many rounds before it is given up for a branch.
constexpr int least_node_rounds = 3; // tune 1 .. 6

// The step size at which a node of the tree starts.
constexpr double node_step = 1.5; // tune 0.5 .. 4

// How fast the step size grows in a node of the tree.
constexpr double node_growth = 1.4; // tune 1.1 .. 2

// The first climb rounds its values once they reach this share of the best ranking's regret.
constexpr double worth_rounding = 0.9; // tune 0.5 .. 1

// lp_solve takes a fraction of a second on a core of this many rows.
constexpr int most_core_rows = 3000; // tune 200 .. 10000

// On a core of this many rows, lp_solve is quicker than further climbs that need many digits.
constexpr int most_early_rows = 500; // tune 50 .. 3000

// How often lp_solve may solve one node's core, each time with new rows.
constexpr int most_core_solves = 10; // tune 1 .. 50

constexpr double largest_step = 1e6;
constexpr int most_ilp_solves = 200;

bool may_close(const Worker &node, double rise) {
    return !node.closed() && node.deficit() < hoped_rounds * rise +
                                                  hoped_cost * node.pace.typical_cost -
                                                  least_margin;
}

// With `hasty`, it ends as soon as the value shows that the node will need a branch.
void climb_from(Worker &node, double step_size, int rounds, bool hasty, Budget &budget) {
    Pace &pace = node.pace;
    // A step size far above any so far would throw the values about.
    step_size = std::min(pace.largest_step, step_size);
    double last = -HUGE_VAL;
    for (int round = 0; !node.closed() && !budget.exhausted(); ++round) {
        pace.largest_step = std::max(pace.largest_step, step_size);
        const double before = node.bound.value;
        const double now =
            node.take_round(std::min(most_steps, 2 + pace.rounds++ / 2), step_size, budget);
        if (!pace.climbed && round >= 2 && round % 2 == 0 &&
            node.bound.value > worth_rounding * static_cast<double>(node.best.regret)) {
            node.round_values(budget);
        }
        const double open = std::max({node.bound.value - now, node.shortfall() / 2, 0.01});
        if ((round >= rounds && now - last < stall_share * open) ||
            (hasty && round + 1 >= least_node_rounds &&
             !may_close(node, node.bound.value - before))) {
            break;
        }
        last = now;
        step_size = std::min(largest_step, step_size * (!pace.climbed ? first_growth
                                                        : hasty       ? node_growth
                                                                      : restart_growth));
    }
    pace.climbed = pace.climbed || !budget.exhausted();
}

// Solves the core and adds rows in turn, until none is violated. False if a solve failed.
bool solve_exactly(Worker &node, int most_rows, int most_solves, Budget &budget) {
    node.precision = Precision::fine;
    int solves = 0;
    // The second search in a row that finds nothing is a thorough one.
    for (int idle = 0; !node.closed() && idle < 2 && solves < most_solves;) {
        if (node.separate(Separator::Turn::every_round, budget) == 0 && solves > 0) {
            ++idle;
            continue;
        }
        if (!node.solve_core(most_rows, budget)) {
            return false;
        }
        node.effort.lp_solve_nodes += solves++ == 0 ? 1 : 0;
        idle = 0;
    }
    return true;
}

} // namespace

void probe(Worker &node, int rounds, Budget &budget) {
    for (int round = 0; round < rounds && !node.closed() && !budget.exhausted(); ++round) {
        node.take_round(probe_steps, std::min(node.pace.largest_step, probe_step), budget);
    }
}

void climb(Worker &node, Budget &budget) {
    if (node.pace.climbed && !node.closed() && !budget.exhausted()) {
        node.separate(Separator::Turn::each_climb, budget);
    }
    climb_from(node, node.pace.climbed ? restart_step : largest_step, least_rounds, false, budget);
}

void settle(Worker &node, Budget &budget) {
    if (node.settings().simplex_only &&
        solve_exactly(node, lp_solve_max_rows / 2, most_ilp_solves, budget)) {
        return;
    }
    if (!node.closed() && !budget.exhausted() && node.deficit() > 0) {
        node.separate(Separator::Turn::each_climb, budget);
    }
    // A root that is never branched is wanted for its multipliers, so its climb runs to the end.
    climb_from(node, node_step, least_rounds, !node.settings().root_only, budget);
    const bool precise = node.pace.typical_cost >= least_precise_cost;
    if (precise && may_close(node, 0) &&
        solve_exactly(node, most_early_rows, most_core_solves, budget)) {
        return;
    }
    for (int repeat = 1; repeat <= most_repeats && may_close(node, 0) && !budget.exhausted();
         ++repeat) {
        climb_from(node, restart_step * std::pow(1.5, repeat), least_rounds + 2 * repeat, true,
                   budget);
    }
    if (may_close(node, 0)) {
        solve_exactly(node, most_core_rows, most_core_solves, budget);
    }
}

} // namespace kcf
