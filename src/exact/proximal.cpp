#include "exact/proximal.hpp"
#include "support/tune.hpp"
#include <cmath>
#include <emmintrin.h>

namespace kcf {
namespace {

// Holds a fixed variable's target at its bound, whatever the rows add.
constexpr double pin = 1e9;

// Written so that they compile to one instruction without a branch.
KCF_KERNEL inline double at_least(double value, double floor) {
    return _mm_cvtsd_f64(_mm_max_sd(_mm_set_sd(value), _mm_set_sd(floor)));
}
KCF_KERNEL inline double at_most(double value, double ceiling) {
    return _mm_cvtsd_f64(_mm_min_sd(_mm_set_sd(value), _mm_set_sd(ceiling)));
}

template <bool strict>
KCF_KERNEL inline double projected(const double *targets, Variable variable) {
    double target = targets[variable];
    if constexpr (!strict) {
        target = at_most(target, 0.5 * (target - targets[variable ^ 1] + 1));
    }
    return at_most(at_least(target, 0), 1);
}

} // namespace

Proximal::Proximal(Relaxation &relaxation, Random &random)
    : relaxation_(&relaxation), random_(&random) {
    double total = 1;
    for (const Cost cost : relaxation.costs) {
        total += std::abs(static_cast<double>(cost));
    }
    step_size_ = P("G", 3) * (1 + count_of(relaxation.pairs)) / total;
}

template <bool strict>
void Proximal::sweep_triangles(bool all) {
    double *targets = targets_.data();
    const double gain = P("OMEGA", 1.5) / 3;
    const double threshold = P("HOT", 1e-3);
    Triangle *rows = relaxation_->triangles.data();
    const auto update = [&](Triangle &row) KCF_KERNEL {
        const auto [first, second, third] = row.variables;
        const double sign = row.sign;
        const double excess =
            sign * (projected<strict>(targets, first) + projected<strict>(targets, second) -
                    projected<strict>(targets, third) - 0.5) -
            0.5;
        const double change = at_least(gain * excess, -row.multiplier);
        row.multiplier += change;
        targets[first] -= sign * change;
        targets[second] -= sign * change;
        targets[third] += sign * change;
        return std::abs(change);
    };
    if (all) {
        hot_.resize(relaxation_->triangles.size() + 1);
        int count = 0;
        double total = 0;
        for (int index = 0; index < count_of(relaxation_->triangles); ++index) {
            hot_[count] = index;
            const double change = update(rows[index]);
            total += change;
            count += change > threshold * mean_change_ ? 1 : 0;
        }
        mean_change_ = total / (1 + count_of(relaxation_->triangles));
        hot_.resize(count);
    } else {
        for (const int index : hot_) {
            update(rows[index]);
        }
    }
}

template <bool strict>
void Proximal::sweep_long_rows() {
    double *targets = targets_.data();
    const double *norm = norms_.data();
    for (LongRow &row : relaxation_->long_rows) {
        const Span<Term> terms(&relaxation_->terms[row.first_term], row.term_count);
        double excess = -row.limit;
        for (const Term term : terms) {
            excess += term.coefficient * projected<strict>(targets, term.variable);
        }
        const double change = at_least(excess * *norm++, -row.multiplier);
        row.multiplier += change;
        for (const Term term : terms) {
            targets[term.variable] -= term.coefficient * change;
        }
    }
}

template <bool strict>
double Proximal::run_steps(int steps, Budget &budget) {
    Relaxation &lp = *relaxation_;
    const int variables = lp.variable_count();
    random_->shuffle(lp.triangles);
    random_->shuffle(lp.long_rows);
    std::stable_sort(lp.long_rows.begin(), lp.long_rows.end(),
                     [](auto &a, auto &b) { return a.term_count < b.term_count; });

    targets_.resize(variables);
    for (Variable variable = 0; variable < variables; ++variable) {
        const Fixed fixed = lp.fixed[variable];
        targets_[variable] = lp.values[variable] -
                             step_size_ * static_cast<double>(lp.costs[variable]) +
                             (fixed == Fixed::no    ? 0
                              : fixed == Fixed::one ? pin
                                                    : -pin);
    }
    norms_.clear();
    std::vector<double> y0(lp.row_count()), b0 = lp.values;
    lp.for_each_row([&](int index, const RowView &row) {
        const double scaled = lp.multiplier(index) *= step_size_;
        y0[index] = scaled;
        double norm = 0;
        for (const Term term : row.terms) {
            targets_[term.variable] -= scaled * term.coefficient;
            norm += term.coefficient * term.coefficient;
        }
        if (index >= count_of(lp.triangles)) {
            norms_.push_back(P("OMEGAL", 1.5) * (strict ? 1 : 1) / norm);
        }
    });

    double *targets = targets_.data();
    double *values = lp.values.data();
    std::vector<double> prev(lp.row_count());
    for (int step = 0; step < steps; ++step) {
        if (P("MOM", 0) > 0) {
            const double beta = step < P("MOM0", 1) + 1 ? 0 : P("MOM", 0);
            lp.for_each_row([&](int index, const RowView &row) {
                const double change =
                    at_least(beta * (row.multiplier - prev[index]), -row.multiplier);
                prev[index] = row.multiplier;
                lp.multiplier(index) += change;
                for (const Term term : row.terms)
                    targets_[term.variable] -= change * term.coefficient;
            });
            budget.spend(2 * lp.row_count());
        }
        for (int sweep = 0; sweep < P("SWEEPS", 6) && !budget.exhausted(); ++sweep) {
            const bool all = sweep % int(P("FULL", 6)) == 0;
            budget.spend((strict ? 2 : 3) *
                             static_cast<Work>(all ? lp.triangles.size() : hot_.size()) +
                         static_cast<Work>(lp.terms.size()));
            sweep_triangles<strict>(all);
            sweep_long_rows<strict>();
        }
        vectorised(budget.vector_path(), [=]() KCF_KERNEL {
            for (Variable variable = 0; variable < variables; variable += strict ? 1 : 2) {
                const double first = projected<strict>(targets, variable);
                if constexpr (!strict) {
                    const double second = projected<strict>(targets, variable + 1);
                    targets[variable + 1] += second - values[variable + 1];
                    values[variable + 1] = second;
                }
                targets[variable] += first - values[variable];
                values[variable] = first;
            }
        });
        budget.spend(variables / 2);
    }

    double bound = 0;
    dual_move = primal_move = primal_value = 0;
    lp.for_each_row([&](int index, const RowView &row) {
        dual_move += (row.multiplier - y0[index]) * (row.multiplier - y0[index]);
        bound -= row.limit * (lp.multiplier(index) /= step_size_);
    });
    for (Variable variable = 0; variable < variables; variable += strict ? 1 : 2) {
        double least = 0, least_cost = 0, forced = 0;
        bool is_forced = false;
        for (Variable own = variable; own < variable + (strict ? 1 : 2); ++own) {
            const Fixed fixed = lp.fixed[own];
            const double reduced = (values[own] - targets[own] +
                                    (fixed == Fixed::no    ? 0
                                     : fixed == Fixed::one ? pin
                                                           : -pin)) /
                                   step_size_;
            least = fixed == Fixed::zero ? least : at_most(least, reduced);
            if (fixed == Fixed::one) {
                is_forced = true;
                forced = reduced;
            }
            least_cost = at_most(least_cost, static_cast<double>(lp.costs[own]));
            primal_move += (values[own] - b0[own]) * (values[own] - b0[own]);
            primal_value += values[own] * lp.costs[own];
        }
        bound += (is_forced ? forced : least) - least_cost;
        primal_value -= least_cost;
    }
    budget.spend(10 * static_cast<Work>(lp.row_count()) + 3 * static_cast<Work>(variables));
    return bound;
}

double Proximal::run(int steps, Budget &budget) {
    return relaxation_->strict() ? run_steps<true>(steps, budget) : run_steps<false>(steps, budget);
}

} // namespace kcf
