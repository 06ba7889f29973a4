#include "exact/tree/worker.hpp"

#include "exact/relax/certificate.hpp"
#include "exact/relax/core_programme.hpp"
#include "exact/relax/estimate.hpp"
#include "exact/relax/proximal.hpp"
#include "support/assert.hpp"
#include "support/tuning.hpp"

#include <cmath>
#include <utility>

namespace kcf {
namespace {

using namespace tuning::worker;

// A climb shorter than this is not worth a bound before its end.
constexpr Work least_work_between_bounds = work_per_second / 20;

} // namespace

Worker::Worker(const Problem &problem, kernel::Proof &proof, const ProverSettings &settings,
               Budget &budget)
    : relaxation(proof, problem.reference(), problem.make_index(budget)), random(settings.seed),
      problem_(&problem), settings_(&settings), workspace_(problem.make_workspace(budget)),
      separators_(workspace_->separators()) {}

// The large costs decide how the multipliers start, and the many small ones how they end. So the
// first step is set by the mean cost, and later ones by the geometric mean.
void Worker::start_root(Budget &budget) {
    problem_->add_paid_pairs(relaxation, budget);
    const int step = relaxation.variables_per_pair();
    double total = 1;
    double logs = 0;
    for_each_counted(count_of(relaxation.pairs), 10, budget, [&](int pair) {
        const Variable first = pair * step;
        const Variable last = first + step - 1;
        const std::vector<double> &costs = relaxation.costs;
        const double chosen = costs[first] * relaxation.homes[first] +
                              (step - 1) * costs[last] * relaxation.homes[last];
        const double paid = std::max(1.0, chosen - std::min({0.0, costs[first], costs[last]}));
        total += paid;
        logs += std::log2(paid);
    });
    const double count = 1 + count_of(relaxation.pairs);
    pace.typical_cost = std::exp2(logs / count);
    pace.largest_step = first_step * pace.typical_cost * count / total;
    for (const Separator *separator : separators_) {
        if (separator->turn() == Separator::Turn::second_root && settings_->use_cuts) {
            pace.costly_cuts = CostlyCuts::held_back;
        }
    }
    // Without rows, one long step is the exact solution.
    ProximalRound round(relaxation,
                        settings_->simplex_only ? 2 : pace.largest_step / pace.typical_cost, random,
                        budget);
    round.take_steps(1, budget);
    round.finish(budget);
}

void Worker::load(const Node &node, const Candidate &best_known, std::uint64_t seed,
                  Budget &budget) {
    KCF_ASSERT(relaxation.variable_count() == 0);
    KCF_ASSERT(!node.branch || node.state->fixed[node.branch->first] == Fixed::no);
    bound = node.bound;
    if (!node.state && !settings_->root_only) {
        bound.proven = relaxation.proof().bound(); // from a packing
    }
    pace = node.pace;
    precision = Precision::coarse;
    best = best_known;
    random = Random(seed);
    place_ = node.place;
    in_proof_ = certified_ = true;
    shown_ = false;
    latest_ = 0;
    uncertified_work_ = 0;
    for (Separator *separator : separators_) {
        separator->forget();
    }
    ledger.record("loading nodes", budget, [&] {
        if (node.state) {
            relaxation.load(*node.state);
            budget.spend(static_cast<Work>(node.state->bytes() / 4));
        } else {
            start_root(budget);
        }
        if (node.branch) {
            relaxation.fix(node.branch->first, node.branch->second);
        }
        return 0;
    });
}

Node Worker::unload(Budget &budget) {
    workspace_->leave(relaxation);
    auto state = std::make_shared<RelaxationState>(relaxation.unload());
    if (!closed() && in_proof_) {
        state->drop_idle_pairs(budget);
    }
    return {std::move(state), std::nullopt, std::exchange(place_, {}), bound, pace};
}

void Worker::show_values(Budget &budget) {
    if (!std::exchange(shown_, true)) {
        workspace_->follow(relaxation, relaxation.values, budget);
    }
}

// The cuts of a second root come with those of later rounds.
bool Worker::is_due(const Separator &separator, Separator::Turn turn) const {
    using Turn = Separator::Turn;
    if (turn == Turn::later_rounds) {
        return settings_->use_cuts && pace.climbed && in_proof_ &&
               (separator.turn() == turn ||
                (separator.turn() == Turn::second_root && pace.costly_cuts == CostlyCuts::sought));
    }
    return separator.turn() == turn && (turn == Turn::every_round || settings_->use_cuts);
}

FoundRows Worker::find_rows(Separator::Turn turn, Random &dice, Ledger &log, Budget &budget) const {
    FoundRows all;
    for (Separator *separator : separators_) {
        if (is_due(*separator, turn) && !budget.control().interrupted()) {
            log.record(separator->name(), budget, [&] {
                FoundRows found = separator->find(relaxation, precision, dice, budget);
                const int count = found.count();
                all.take(std::move(found));
                return count;
            });
        }
    }
    return all;
}

int Worker::add_rows(Separator::Turn turn, FoundRows rows, Budget &budget) {
    const auto added = static_cast<int>(
        ledger.record("new rows", budget, [&] { return relaxation.add(std::move(rows), budget); }));
    const bool cuts = turn != Separator::Turn::every_round;
    (cuts ? effort.cuts : effort.rows) += added;
    if (!cuts && added <= few_rows * relaxation.row_count()) {
        precision = Precision::fine;
    }
    return added;
}

int Worker::separate(Separator::Turn turn, Budget &budget) {
    if (turn != Separator::Turn::each_climb) {
        show_values(budget);
    }
    return add_rows(turn, find_rows(turn, random, ledger, budget), budget);
}

// Allows for the rounding errors of the estimate, and for what the kernel rounds away.
bool Worker::seems_above(Cost regret) const {
    return latest_ > static_cast<double>(regret) * (1 - 1e-13) + 1e-4;
}

// Takes note of new multipliers and values.
void Worker::observe(int patience, Budget &budget) {
    shown_ = pace.has_next_rows = false;
    if (budget.control().interrupted()) {
        return;
    }
    ledger.record("estimates", budget, [&] {
        relaxation.drop_idle_rows(patience, budget);
        const Estimate estimate = reprice(relaxation, budget);
        latest_ = budget.control().interrupted() ? 0 : estimate.bound;
        bound.estimate = std::max(bound.estimate, latest_);
        bound.value = estimate.value;
        return 0;
    });
    certified_ = false;
    const Work wait = std::max(least_work_between_bounds,
                               work_between_bounds * Certificate::work_for(relaxation));
    if (seems_above(best.regret - 1) ||
        uncertified_work_ > (bound.proven == 0 ? least_work_between_bounds : wait)) {
        certify(budget);
    }
}

Worker::Sought Worker::seek(Aside aside, Random dice, Budget &budget) const {
    Sought sought;
    sought.ledger.record("showing values", budget, [&] {
        workspace_->follow(relaxation, midway_, budget);
        return 0;
    });
    Ledger rounding;
    share_work(budget, aside == Aside::next_rows ? 1 : 2, [&](int task, Budget &own) {
        if (task == 1) {
            sought.ranking = rounded(rounding, own);
            return;
        }
        sought.rows = find_rows(Separator::Turn::every_round, dice, sought.ledger, own);
        sought.cuts = find_rows(Separator::Turn::later_rounds, dice, sought.ledger, own);
    });
    sought.ledger.add(rounding);
    return sought;
}

void Worker::take(Sought sought, Budget &budget) {
    ledger.add(sought.ledger);
    if (sought.ranking.regret <= best.regret) {
        best = std::move(sought.ranking);
        if (seems_above(best.regret - 1)) {
            certify(budget);
        }
    }
    if (!closed()) {
        add_rows(Separator::Turn::every_round, std::move(sought.rows), budget);
        add_rows(Separator::Turn::later_rounds, std::move(sought.cuts), budget);
        pace.has_next_rows = true;
    }
}

// Rows that the midway values violate serve the next round nearly as well as those of the last
// values, and seeking them leaves the sweeps' data alone, so another thread can do it.
double Worker::take_round(int steps, double step_size, Aside aside, Budget &budget) {
    const Work start = budget.spent();
    for (Separator *separator : separators_) {
        if (is_due(*separator, Separator::Turn::later_rounds)) {
            separator->study(relaxation, budget);
        }
    }
    if (!pace.has_next_rows) {
        separate(Separator::Turn::every_round, budget);
        separate(Separator::Turn::later_rounds, budget);
    }
    const Work packing = budget.spent();
    ProximalRound round(relaxation, step_size / pace.typical_cost, random, budget);
    const int early_steps = steps / 2;
    round.take_steps(early_steps, budget);
    if (aside != Aside::nothing) {
        round.write_values(midway_, budget);
    }
    budget.spend(3000);
    ledger.add({"sweeps", 0, 0, budget.spent() - packing});
    uncertified_work_ += 2 * (budget.spent() - start);

    Budget sweeping = budget.slice(unlimited_work);
    Budget seeking = budget.slice(unlimited_work);
    const Random dice(random.next());
    std::atomic<bool> needless{aside == Aside::nothing};
    seeking.abandon_when(needless);
    Sought sought;
    const auto half = [&](int index) {
        if (index == 0) {
            ledger.record("sweeps", sweeping, [&] {
                round.take_steps(steps - early_steps, sweeping);
                round.finish(sweeping);
                return 0;
            });
            observe(row_patience, sweeping);
            needless = needless || closed();
        } else if (!needless) {
            sought = seek(aside, dice, seeking);
        }
    };
    if (!needless && relaxation.row_count() >= least_overlapped_rows) {
        budget.control().parallel_for(2, half);
    } else {
        half(0);
        half(1);
    }
    budget.spend(sweeping.spent());
    if (!needless) {
        budget.spend(seeking.spent());
        take(std::move(sought), budget);
    }
    return latest_;
}

bool Worker::solve_core(int most_rows, Budget &budget) {
    bool solved = false;
    ledger.record("lp_solve", budget, [&] {
        solved = settings_->linear_solver &&
                 kcf::solve_core(relaxation, settings_->linear_solver, most_rows, budget);
        return solved ? 1 : 0;
    });
    if (solved) {
        observe(0, budget);
    }
    return solved;
}

void Worker::call_kernel(bool fixing, Budget &budget) {
    ledger.record("kernel", budget, [&] {
        const Certificate certificate(relaxation, relaxation.proof(), place_, budget);
        bound.proven = std::max(bound.proven, certificate.bound());
        if (fixing && !closed()) {
            place_ = certificate.fix_by_reduced_cost(relaxation, best.regret, budget);
        }
        return closed() ? 1 : 0;
    });
    certified_ = true;
    uncertified_work_ = 0;
}

void Worker::certify(Budget &budget) {
    if (closed() || certified_ || !seems_above(bound.proven) || budget.control().interrupted()) {
        return;
    }
    if (in_proof_) {
        call_kernel(false, budget);
    } else if (seems_above(best.regret - 1)) {
        bound.proven = best.regret;
    }
}

void Worker::tighten(Budget &budget) {
    if (settings_->root_only || budget.exhausted()) {
        certify(budget);
    } else if (!closed()) {
        KCF_ASSERT(in_proof_);
        call_kernel(true, budget);
    }
}

Candidate Worker::rounded(Ledger &log, Budget &budget) const {
    Candidate found;
    log.record("rounding", budget, [&] {
        found = problem_->combined(best, workspace_->rounded(relaxation, budget), budget);
        return found.regret < best.regret ? 1 : 0;
    });
    return found;
}

void Worker::round_values(Budget &budget) {
    if (closed() || budget.exhausted()) {
        return;
    }
    show_values(budget);
    best = rounded(ledger, budget);
    if (seems_above(best.regret - 1)) {
        certify(budget);
    }
}

} // namespace kcf
