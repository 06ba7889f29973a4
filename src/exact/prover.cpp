#include "exact/prover.hpp"

#include "exact/certificate.hpp"
#include "exact/odd_cycle_cuts.hpp"
#include "heuristic/buckets.hpp"
#include "support/tune.hpp"

#include <cmath>
#include <utility>

namespace kcf {

Prover::Prover(const CostTable &table, Candidate start, ProverSettings settings, Budget &budget)
    : table_(&table), settings_(std::move(settings)), best_(std::move(start)),
      random_(settings_.seed), search_(table, budget), relaxation_(table, best_.order, budget),
      separation_(relaxation_, random_, budget), proximal_(relaxation_, random_),
      simplex_(relaxation_, settings_.linear_solver) {
    enter_node();
    proximal_.run(1, budget);
}

double Prover::bytes_needed(int item_count) {
    return Separation::bytes_needed(item_count) + 2.0 * item_count * item_count;
}

bool Prover::fits(const CostTable &table, const BucketOrder &order, double memory_limit,
                  Budget &budget) {
    constexpr double bytes_per_paid_pair = 500; // it brings a row or two, and their variables
    const double room = (memory_limit - bytes_needed(table.size())) / bytes_per_paid_pair;
    const double pairs = 0.5 * table.size() * table.size();
    return room >= pairs ||
           (room > 0 && room >= Relaxation::count_paid_pairs(table, order, budget));
}

double Prover::tree_done() const {
    double done = 0;
    double share = 1;
    for (const Branch &branch : branches_) {
        share /= 2;
        done += branch.last ? share : 0;
    }
    return done;
}

Cost Prover::bound() const {
    Cost least = exhausted_tree_ ? best_.regret : std::min(best_.regret, node_bound_);
    for (const Branch &branch : branches_) {
        least = branch.last ? least : std::min(least, branch.parent_bound);
    }
    return least;
}

void Prover::offer(const Candidate &candidate, Budget &budget) {
    best_ = best_of_both(*table_, best_, candidate, budget);
}

void Prover::run(Work quota, Budget &budget) {
    // Only an interruption stops a round midway, so a later call finds everything in order.
    const Work start = budget.spent();
    while (!proven() && !out_of_memory_ && !stalled_at_root_ && !budget.exhausted() &&
           budget.spent() - start < quota) {
        Budget round(budget.control());
        take_round(round);
        budget.spend(round.spent());
        all_work_ += round.spent();
        out_of_memory_ =
            relaxation_.bytes() + bytes_needed(table_->size()) > settings_.memory_limit;
    }
}

void Prover::round_values(Budget &budget) {
    const BucketOrder start = best_split(*table_, separation_.rounded_order(budget), budget);
    offer(polish(*table_, search_, start, budget, P("RDRIFT", 0)), budget);
}

void Prover::dive(Budget &budget) {
    Relaxation &lp = relaxation_;
    const Work start = budget.spent();
    Relaxation::Snapshot saved = lp.snapshot();
    const std::size_t mark = trail_.size();
    const Cost before = best_.regret;
    int level = 0;
    for (; level < P("DMAX", 60) && !proven() && !budget.exhausted(); ++level) {
        const auto fractional = [&](Variable v) {
            return std::abs(lp.values[v] - 0.5) < P("DF", 0.4) && lp.fixed[v] == Fixed::no;
        };
        std::vector<int> parent = all_items(lp.variable_count());
        const auto find = [&](int v) {
            while (parent[v] != v)
                v = parent[v] = parent[parent[v]];
            return v;
        };
        std::vector<double> load(lp.variable_count());
        lp.for_each_row([&](int, const RowView &row) {
            int first = -1;
            for (const Term term : row.terms) {
                if (fractional(term.variable)) {
                    load[term.variable] += P("DL", 1) ? row.multiplier : 1;
                    if (first < 0)
                        first = find(term.variable);
                    else
                        parent[find(term.variable)] = first;
                }
            }
        });
        budget.spend(10 * lp.row_count());
        std::vector<std::pair<double, Variable>> ranked;
        std::vector<int> size(lp.variable_count());
        for (Variable v = 0; v < lp.variable_count(); ++v) {
            if (fractional(v)) {
                ++size[find(v)];
                ranked.push_back(
                    {-(load[v] + 1e-3) * (P("DN", 1) + random_.unit()) *
                         std::pow(std::max(lp.values[v], 1 - lp.values[v]), P("DP", 2)),
                     v});
            }
        }
        if (ranked.empty())
            break;
        std::sort(ranked.begin(), ranked.end());
        std::vector<std::pair<int, int>> spans;
        std::vector<int> used(table_->size());
        int fixes = 0;
        for (auto [merit, v] : ranked) {
            const auto [x, y] = lp.ends(v);
            if (size[find(v)] > 0 && !used[x] && !used[y]) {
                size[find(v)] -= P("DK", 1000);
                used[x] = used[y] = 1;
                fix(v, lp.values[v] + 0.1 * (random_.unit() - 0.5) > 0.5);
                ++fixes;
            }
        }
        for (int round = 0; round < P("DR", 2); ++round) {
            proximal_.run(P("DS", 3), budget);
            lp.drop_idle_rows();
            effort_.rows += separation_.add_violated_rows(P("TOL", 0.002), budget);
        }
        round_values(budget);
        const double e = Certificate(lp, budget).estimate();
        if (P("V", 0) == 1)
            printf("  dive %d frac %zu fixes %d lb %.2f ub %ld\n", level, ranked.size(), fixes, e,
                   best_.regret);
        if (e > best_.regret - 1 + P("DX", 0) * (before - node_bound_))
            break;
    }
    if (P("V", 0))
        printf("dive levels %d: %ld -> %ld work %.3f\n", level, before, best_.regret,
               (budget.spent() - start) * 1e-9);
    for (; trail_.size() > mark; trail_.pop_back()) {
        lp.fixed[trail_.back()] = Fixed::no;
    }
    lp.restore(std::move(saved));
    dive_work_ += budget.spent() - start;
}

void Prover::take_round(Budget &budget) {
    const int age = count_of(history_);
    if (cutting_ && round_ % int(P("CUTEVERY", 2)) == 0) {
        effort_.cuts += add_odd_cycle_cuts(relaxation_, random_, budget);
    }
    const int added = separation_.add_violated_rows(P("TOL", 0.002), budget);
    effort_.rows += added;
    if (round_ >= next_rounding_) {
        next_rounding_ = round_ + 1 + std::min<int>(P("RMAX", 10), round_ * P("RND", 0.2));
        round_values(budget);
    }
    bool solved = false;
    if (settings_.simplex_only && !simplex_failed_) {
        solved = simplex_.run(lp_solve_max_rows / 3, budget);
        simplex_failed_ = !solved;
        effort_.lp_solve_nodes += solved && !std::exchange(node_used_simplex_, true) ? 1 : 0;
    }
    if (!solved) {
        proximal_.run(std::min<double>(P("STEPS", 3), 1 + round_ / P("RAMP", 3)), budget);
    }
    relaxation_.drop_idle_rows();
    ++round_;

    const Certificate certificate(relaxation_, budget);
    node_bound_ = std::max(node_bound_, certificate.bound());
    const double now = certificate.estimate();
    if (P("V", 0) && (round_ < 10 || round_ % int(P("V", 0)) == 0)) {
        int frac = 0;
        for (double v : relaxation_.values)
            frac += v > 0.02 && v < 0.98;
        printf("it %d w %.3f n %d d %zu ub %ld lb %.3f pv %.3f vars %d frac %d tri %zu long %zu "
               "terms %zu add %d cuts %ld g %.3g pm %.3g dm %.3g\n",
               round_, all_work_ * 1e-9, table_->size(), branches_.size(), best_.regret, now,
               proximal_.primal_value, relaxation_.variable_count(), frac,
               relaxation_.triangles.size(), relaxation_.long_rows.size(), relaxation_.terms.size(),
               added, effort_.cuts, proximal_.step_size(), sqrt(proximal_.primal_move),
               sqrt(proximal_.dual_move));
    }
    if (budget.exhausted()) {
        return;
    }
    if (node_bound_ >= best_.regret) {
        backtrack();
        return;
    }
    history_.push_back(age == 0 ? now : std::max(history_.back(), now));
    const double gap = static_cast<double>(best_.regret) - 1 - history_.back();
    const auto stalled = [&](int window, double share) {
        return age >= window && history_[age] - history_[age - window] < share * (gap + 0.01);
    };
    if (!settings_.root_only && dive_work_ <= P("DSHARE", 0.25) * all_work_ && branches_.empty() &&
        stalled(P("W0", 3), P("S0", 0.3))) {
        dive(budget);
    }
    if (!cutting_ && settings_.use_cuts) {
        if (stalled(P("W1", 4), P("S1", 0.3)) || (solved && added == 0)) {
            cutting_ = true;
            history_.clear();
        }
    } else if (branches_.empty() ? stalled(P("W2", 50), P("S2", 0.05))
                                 : stalled(P("W3", 10), P("S3", 0.1))) {
        if (settings_.root_only) {
            stalled_at_root_ = true;
            return;
        }
        round_values(budget);
        fix_by_reduced_cost(certificate);
        branch(budget);
    }
}

void Prover::fix(Variable variable, bool value) {
    relaxation_.fixed[variable] = value ? Fixed::one : Fixed::zero;
    trail_.push_back(variable);
}

void Prover::fix_by_reduced_cost(const Certificate &certificate) {
    std::vector<std::pair<Variable, bool>> decided;
    for (Variable variable = 0; variable < relaxation_.variable_count(); ++variable) {
        const bool value = relaxation_.values[variable] > 0.5;
        if (relaxation_.fixed[variable] == Fixed::no &&
            certificate.bound_if(variable, !value) >= best_.regret) {
            decided.emplace_back(variable, value);
        }
    }
    for (const auto &[variable, value] : decided) {
        fix(variable, value);
    }
}

void Prover::branch(Budget &budget) {
    std::vector<double> load(relaxation_.variable_count());
    relaxation_.for_each_row([&](int /*index*/, const RowView &row) {
        for (const Term term : row.terms) {
            load[term.variable] += row.multiplier * std::abs(term.coefficient);
        }
    });
    budget.spend(10 * static_cast<Work>(relaxation_.row_count()));
    Variable chosen = -1;
    double best_merit = -1;
    for (Variable variable = 0; variable < relaxation_.variable_count(); ++variable) {
        const double value = relaxation_.values[variable];
        const double merit = (1e-6 + value * (1 - value)) * load[variable];
        if (relaxation_.fixed[variable] == Fixed::no && merit > best_merit) {
            best_merit = merit;
            chosen = variable;
        }
    }
    if (chosen >= 0) {
        const bool value = relaxation_.values[chosen] > 0.5;
        branches_.push_back({chosen, value, false, trail_.size(), node_bound_});
        fix(chosen, value);
        enter_node();
    } else {
        for (int index = 0; index < relaxation_.row_count(); ++index) {
            relaxation_.multiplier(index) *= 0.5;
        }
        history_.clear();
    }
}

void Prover::backtrack() {
    while (!branches_.empty() &&
           (branches_.back().last || branches_.back().parent_bound >= best_.regret)) {
        branches_.pop_back();
    }
    if (branches_.empty()) {
        exhausted_tree_ = true;
        return;
    }
    Branch &branch = branches_.back();
    for (; trail_.size() > branch.trail_size; trail_.pop_back()) {
        relaxation_.fixed[trail_.back()] = Fixed::no;
    }
    branch.last = true;
    node_bound_ = branch.parent_bound;
    fix(branch.variable, !branch.value);
    enter_node();
}

void Prover::enter_node() {
    ++effort_.nodes;
    history_.clear();
    node_used_simplex_ = false;
    simplex_failed_ = false;
}

} // namespace kcf
