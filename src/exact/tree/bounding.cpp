#include "exact/tree/bounding.hpp"

#include "exact/cuts/odd_cycle_cuts.hpp"
#include "exact/cuts/triangles.hpp"
#include "exact/relax/certificate.hpp"
#include "exact/relax/core_programme.hpp"
#include "exact/relax/proximal.hpp"
#include "heuristic/buckets.hpp"

#include <cmath>

namespace kcf {
namespace {

// The first climb has all its rows still to find, and a fast-growing step would outrun them. Later
// climbs start low, to move the values, and grow fast, to sharpen the bound.
constexpr double first_step = 1.5;
constexpr double first_growth = 1.1;
constexpr double restart_step = 1;
constexpr double restart_growth = 1.3;
constexpr double probe_step = 1.5;
constexpr double largest_step = 1e6;

// Early rounds gain more from new rows than from more steps.
constexpr int most_steps = 6;
constexpr int probe_steps = 6;

// A climb ends when a round closes less than this share of what is open. The bound dips after a
// branch or a restart, so the first rounds do not count.
constexpr double stall_share = 0.1;
constexpr int least_rounds = 5;

// A repeated climb starts higher and lasts longer.
constexpr int most_repeats = 3;
constexpr double repeat_step_factor = 1.5;
constexpr int repeat_rounds = 2;

// The values keep rising as a node is solved, so it may close if they cover this much of the gap.
constexpr double promising_share = 0.7;

// The first climb rounds its values once they are this close to the best ranking's regret.
constexpr double worth_rounding = 0.9;

// When a search adds less than this share of the rows, it is time for a fine one.
constexpr double few_rows = 0.01;

// lp_solve takes a fraction of a second on a core of this size, and each solve must bring new rows.
constexpr int most_core_rows = 3000;
constexpr int most_core_solves = 10;
constexpr int most_ilp_solves = 200;

// The regret of one pair's values.
double regret_of(const Relaxation &lp, int pair) {
    const int step = lp.variables_per_pair();
    const Variable first = pair * step;
    const Variable last = first + step - 1;
    return lp.values[first] * static_cast<double>(lp.costs[first]) +
           (step - 1) * lp.values[last] * static_cast<double>(lp.costs[last]) -
           static_cast<double>(std::min({Cost{0}, lp.costs[first], lp.costs[last]}));
}

} // namespace

Bounding::Bounding(const CostTable &table, const BucketOrder &reference,
                   const ProverSettings &settings, Budget &budget)
    : relaxation(table, reference, budget), random(settings.seed), settings_(&settings),
      matrix_(relaxation, budget), cycles_(table.size()), search_(table, budget) {}

std::unique_ptr<Bounding> Bounding::make_worker(Budget &budget) const {
    return std::make_unique<Bounding>(relaxation.table(), relaxation.reference(), *settings_,
                                      budget);
}

// The large costs decide how the multipliers start, and the many small ones how they end. So the
// first step is set by the mean cost, and later ones by the geometric mean.
void Bounding::start_root(Budget &budget) {
    relaxation.add_paid_pairs(budget);
    double total = 1;
    double logs = 0;
    for_each_counted(count_of(relaxation.pairs), 5, budget, [&](int pair) {
        const double paid = std::max(1.0, regret_of(relaxation, pair));
        total += paid;
        logs += std::log2(paid);
    });
    const double count = 1 + count_of(relaxation.pairs);
    pace_.typical_cost = std::exp2(logs / count);
    pace_.largest_step = first_step * pace_.typical_cost * count / total;
    // Without rows, one long step is the exact solution.
    take_proximal_steps(relaxation, 1,
                        settings_->simplex_only ? 2 : pace_.largest_step / pace_.typical_cost,
                        random, budget);
    matrix_.update(relaxation, budget);
}

void Bounding::load(const RelaxationState &state, NodeBound known, const Bounding &root,
                    std::uint64_t seed, Budget &budget) {
    matrix_.reset(relaxation);
    relaxation.load(state);
    matrix_.update(relaxation, budget);
    budget.spend(static_cast<Work>(state.bytes() / 4));
    bound = known;
    random = Random(seed);
    cycles_ = CycleSearch(matrix_.size());
    pace_ = root.pace_;
    precision_ = Precision::coarse;
}

int Bounding::add_rows(Budget &budget) {
    TriangleSearch found = add_violated_triangles(relaxation, matrix_, precision_, random, budget);
    if (matrix_.sparse()) {
        found.added += cycles_.add_violated(std::move(found.unblocked), relaxation, matrix_,
                                            precision_, random, budget);
    }
    effort.rows += found.added;
    precision_ = found.added <= few_rows * relaxation.row_count() ? Precision::fine : precision_;
    return found.added;
}

// Returns this round's bound, which may be below an earlier one.
double Bounding::check_bound(Budget &budget) {
    if (budget.control().interrupted()) {
        return bound.estimate;
    }
    relaxation.drop_idle_rows();
    matrix_.update(relaxation, budget);
    const Certificate certificate(relaxation, budget);
    bound = {std::max(bound.proven, certificate.bound()),
             std::max(bound.estimate, certificate.estimate()), 0};
    for_each_counted(count_of(relaxation.pairs), 1, budget,
                     [&](int pair) { bound.value += regret_of(relaxation, pair); });
    return certificate.estimate();
}

double Bounding::take_round(int steps, double step_size, Budget &budget) {
    add_rows(budget);
    if (!budget.control().interrupted()) {
        take_proximal_steps(relaxation, steps, step_size / pace_.typical_cost, random, budget);
    }
    budget.spend(2000);
    return check_bound(budget);
}

void Bounding::probe(int rounds, Budget &budget) {
    for (int round = 0; round < rounds && !closed() && !budget.exhausted(); ++round) {
        take_round(probe_steps, std::min(pace_.largest_step, probe_step), budget);
    }
}

void Bounding::climb(Climb kind, Budget &budget) {
    const bool first = kind == Climb::first;
    repeats_ = kind == Climb::again ? repeats_ + 1 : 0;
    if (kind == Climb::with_cuts && settings_->use_cuts && !closed() && !budget.exhausted()) {
        effort.cuts += add_odd_cycle_cuts(relaxation, random, budget);
    }
    // A step size far above any so far would throw the values about.
    double step_size =
        std::min(pace_.largest_step,
                 first ? largest_step : restart_step * std::pow(repeat_step_factor, repeats_));
    double last = -HUGE_VAL;
    for (int round = 0; !closed() && !budget.exhausted(); ++round) {
        pace_.largest_step = std::max(pace_.largest_step, step_size);
        const double now =
            take_round(std::min(most_steps, 2 + pace_.rounds++ / 2), step_size, budget);
        if (first && round >= 2 && round % 2 == 0 &&
            bound.value > worth_rounding * static_cast<double>(best.regret)) {
            round_values(budget);
        }
        const double open = std::max({std::abs(bound.value - now), shortfall() / 2, 0.01});
        if (round >= least_rounds + repeats_ * repeat_rounds && now - last < stall_share * open) {
            break;
        }
        last = now;
        step_size = std::min(largest_step, step_size * (first ? first_growth : restart_growth));
    }
}

void Bounding::settle(Budget &budget) {
    if (settings_->simplex_only && solve_exactly(budget)) {
        return;
    }
    climb(Climb::with_cuts, budget);
    const auto may_close = [&] {
        return !closed() && bound.value - bound.estimate > promising_share * shortfall() + 0.01;
    };
    while (repeats_ < most_repeats && may_close() && !budget.exhausted()) {
        climb(Climb::again, budget);
    }
    if (may_close()) {
        solve_exactly(budget);
    }
}

// Hands the core to the linear solver, and adds rows, until none is violated. Returns false if the
// core is too large or the solver failed.
bool Bounding::solve_exactly(Budget &budget) {
    const int most_rows = settings_->simplex_only ? lp_solve_max_rows / 2 : most_core_rows;
    const int most_solves = settings_->simplex_only ? most_ilp_solves : most_core_solves;
    precision_ = Precision::fine;
    int solves = 0;
    // The second search in a row that finds nothing is a thorough one.
    for (int idle = 0; !closed() && idle < 2 && solves < most_solves;) {
        if (add_rows(budget) == 0 && solves > 0) {
            ++idle;
            continue;
        }
        if (!solve_core(relaxation, settings_->linear_solver, most_rows, budget)) {
            return false;
        }
        effort.lp_solve_nodes += solves++ == 0 ? 1 : 0;
        idle = 0;
        check_bound(budget);
    }
    return true;
}

void Bounding::round_values(Budget &budget) {
    if (closed() || budget.exhausted()) {
        return;
    }
    const CostTable &table = relaxation.table();
    const BucketOrder start = best_buckets(table, matrix_.rounded_order(budget), budget);
    best = best_of_both(table, best, search_.descend(start, budget), budget);
}

void Bounding::tighten(Budget &budget) {
    if (closed() || budget.exhausted()) {
        return;
    }
    const Certificate certificate(relaxation, budget);
    std::vector<Fixed> fixed = relaxation.fixed;
    for_each_counted(relaxation.variable_count(), 10, budget, [&](Variable variable) {
        const bool high = relaxation.values[variable] > 0.5;
        if (fixed[variable] == Fixed::no && certificate.bound_if(variable, !high) >= best.regret) {
            fixed[variable] = high ? Fixed::one : Fixed::zero;
        }
    });
    relaxation.fixed = std::move(fixed);
    relaxation.drop_idle_pairs(budget);
}

} // namespace kcf
