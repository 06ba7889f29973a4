#include "exact/tree/climb.hpp"

#include "support/tuning.hpp"

#include <cmath>

namespace kcf {
namespace {

using namespace tuning::climb;

using Aside = Worker::Aside;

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
        const bool worth_a_ranking =
            !pace.climbed && round >= 3 && round % 2 == 1 &&
            before > worth_rounding * static_cast<double>(node.best.regret);
        const double now = node.take_round(
            std::min(most_steps, 2 + pace.rounds++ / 2), step_size,
            worth_a_ranking ? Aside::next_rows_and_ranking : Aside::next_rows, budget);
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
        node.take_round(probe_steps, std::min(node.pace.largest_step, probe_step),
                        round + 1 < rounds ? Aside::next_rows : Aside::nothing, budget);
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
