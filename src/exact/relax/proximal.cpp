#include "exact/relax/proximal.hpp"

#include <cmath>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace kcf {
namespace {

// Each row's multiplier goes this far past its best value, which speeds up the slow directions.
constexpr double over_relaxation = 1.6;

// A step needs only a rough answer; with a single sweep, the method diverges.
constexpr int sweeps_per_step = 3;

constexpr double negligible = 1e-9;

// Rows arrive near others on the same items. Beyond the cache, shuffling them only this far keeps
// some of that.
constexpr int local_shuffle = 16'000;

// Holds a fixed variable's target beyond its bound, whatever the rows add.
constexpr double pin = 1e9;

// Compilers turn these comparisons into branches, which a sweep cannot predict.
KCF_KERNEL inline double at_least(double value, double floor) {
#if defined(__SSE2__)
    return _mm_cvtsd_f64(_mm_max_sd(_mm_set_sd(value), _mm_set_sd(floor)));
#else
    return std::fmax(value, floor);
#endif
}

KCF_KERNEL inline double at_most(double value, double ceiling) {
#if defined(__SSE2__)
    return _mm_cvtsd_f64(_mm_min_sd(_mm_set_sd(value), _mm_set_sd(ceiling)));
#else
    return std::fmin(value, ceiling);
#endif
}

// While it lives, the relaxation's multipliers are scaled by the step size.
template <bool strict>
class Sweeper {
public:
    Sweeper(Relaxation &relaxation, double step_size, Budget &budget)
        : lp_(&relaxation), step_size_(step_size), budget_(&budget),
          cells_(sizeof(double) * relaxation.variable_count()), targets_(cells_.as<double>()) {
        for_each_counted(lp_->variable_count(), 1, budget, [&](Variable variable) {
            const Fixed fixed = lp_->fixed[variable];
            targets_[variable] =
                lp_->values[variable] - step_size * static_cast<double>(lp_->costs[variable]) +
                pin * ((fixed == Fixed::one ? 1 : 0) - (fixed == Fixed::zero ? 1 : 0));
        });
        lp_->for_each_row(budget, [&](int index, const RowView &row) {
            const double scaled = lp_->multiplier(index) *= step_size;
            double norm = 0;
            for (const Term term : row.terms) {
                targets_[term.variable] -= scaled * term.coefficient;
                norm += term.coefficient * term.coefficient;
            }
            if (index >= count_of(lp_->triangles)) {
                long_gains_.push_back(over_relaxation / norm);
            }
        });
    }

    void unscale() {
        const double inverse = 1 / step_size_;
        for_each_counted(lp_->row_count(), 1, *budget_,
                         [&](int index) { lp_->multiplier(index) *= inverse; });
    }

    // Visits every row, and notes the triangles that moved.
    void sweep_all() {
        moving_.resize(lp_->triangles.size() + 1);
        int *next = moving_.data();
        sweep(
            count_of(lp_->triangles), [](int index) { return index; },
            [&](int index, double change) {
                *next = index;
                next += std::abs(change) > negligible ? 1 : 0;
            });
        moving_.resize(next - moving_.data());
    }

    void sweep_moving() {
        sweep(
            count_of(moving_), [moving = moving_.data()](int at) { return moving[at]; },
            [](int /*index*/, double /*change*/) {});
    }

    // Ends a step: the values move to the projected targets, and the targets move along.
    void recentre() {
        double *targets = targets_;
        double *values = lp_->values.data();
        const int count = lp_->variable_count();
        vectorised(budget_->vector_path(), [=]() KCF_KERNEL {
            const auto move = [=](Variable variable, double value) KCF_KERNEL {
                value = value > 0 ? value : 0;
                value = value < 1 ? value : 1;
                targets[variable] += value - values[variable];
                values[variable] = value;
            };
            for (Variable variable = 0; variable < count; variable += strict ? 1 : 2) {
                if constexpr (strict) {
                    move(variable, targets[variable]);
                } else {
                    const double forward = targets[variable];
                    const double backward = targets[variable + 1];
                    const double excess = 0.5 * (forward + backward - 1);
                    const double shift = excess > 0 ? excess : 0;
                    move(variable, forward - shift);
                    move(variable + 1, backward - shift);
                }
            }
        });
        budget_->spend(count / 3);
    }

private:
    // Updates the triangles index_of(0) .. index_of(count - 1), then the long rows.
    template <class Index, class Observer>
    void sweep(int count, const Index &index_of, const Observer &observe) {
        constexpr int lookahead = 16;
        const int prefetched = lp_->slowdown() > 1 ? count - lookahead : 0;
        for_each_counted(count, (strict ? 2 : 3) * lp_->slowdown(), *budget_,
                         [&, rows = lp_->triangles.data(), targets = targets_, prefetched](int at) {
                             if (at < prefetched) {
                                 for (const Variable variable :
                                      rows[index_of(at + lookahead)].variables) {
                                     __builtin_prefetch(targets + variable, 1);
                                 }
                             }
                             observe(index_of(at), update(rows[index_of(at)], targets));
                         });
        sweep_long_rows();
    }

    // The nearest point of the segment or the triangle that the pair's variables live in.
    static KCF_KERNEL double projected(const double *targets, Variable variable) {
        double target = targets[variable];
        if constexpr (!strict) {
            target = at_most(target, 0.5 * (target - targets[variable ^ 1] + 1));
        }
        return at_most(at_least(target, 0), 1);
    }

    static KCF_KERNEL double update(Triangle &row, double *targets) {
        constexpr double gain = over_relaxation / 3;
        const auto [first, second, third] = row.variables;
        const double sign = row.sign;
        const double sum =
            projected(targets, first) + projected(targets, second) - projected(targets, third);
        const double change = at_least(gain * (sign * (sum - 0.5) - 0.5), -row.multiplier);
        row.multiplier += change;
        targets[first] -= sign * change;
        targets[second] -= sign * change;
        targets[third] += sign * change;
        return change;
    }

    void sweep_long_rows() {
        double *targets = targets_;
        for_each_counted(count_of(long_gains_), 3, *budget_, [&](int index) {
            LongRow &row = lp_->long_rows[index];
            const Span<Term> terms(&lp_->terms[row.first_term], row.term_count);
            double excess = -row.limit;
            for (const Term term : terms) {
                excess += term.coefficient * projected(targets, term.variable);
            }
            const double change = at_least(excess * long_gains_[index], -row.multiplier);
            row.multiplier += change;
            for (const Term term : terms) {
                targets[term.variable] -= term.coefficient * change;
            }
        });
        budget_->spend(count_of(lp_->terms));
    }

    Relaxation *lp_;
    double step_size_;
    Budget *budget_;
    Cells cells_;
    double *targets_; // each value less the step size times its reduced cost
    std::vector<double> long_gains_;
    std::vector<int> moving_;
};

template <bool strict>
void take_steps(Relaxation &relaxation, int steps, double step_size, Budget &budget) {
    Sweeper<strict> sweeper(relaxation, step_size, budget);
    for (int step = 0; step < steps && !budget.exhausted(); ++step) {
        sweeper.sweep_all();
        for (int sweep = 1; sweep < sweeps_per_step; ++sweep) {
            sweeper.sweep_moving();
        }
        sweeper.recentre();
    }
    sweeper.unscale();
}

} // namespace

void take_proximal_steps(Relaxation &relaxation, int steps, double step_size, Random &random,
                         Budget &budget) {
    // The values are about to leave their vertex, and an outdated basis could be singular.
    std::fill(relaxation.basis.begin(), relaxation.basis.end(), Basis{});
    std::vector<Triangle> &triangles = relaxation.triangles;
    const int reach = relaxation.slowdown() > 1 ? local_shuffle : count_of(triangles);
    for_each_counted(count_of(triangles), 3, budget, [&](int index) {
        std::swap(triangles[index], triangles[index - random.below(std::min(index + 1, reach))]);
    });
    // Rows of one length in a row keep the loops over their terms predictable.
    random.shuffle(relaxation.long_rows);
    std::stable_sort(
        relaxation.long_rows.begin(), relaxation.long_rows.end(),
        [](const LongRow &one, const LongRow &other) { return one.term_count < other.term_count; });
    if (relaxation.strict) {
        take_steps<true>(relaxation, steps, step_size, budget);
    } else {
        take_steps<false>(relaxation, steps, step_size, budget);
    }
}

} // namespace kcf
