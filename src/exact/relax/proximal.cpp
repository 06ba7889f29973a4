#include "exact/relax/proximal.hpp"

#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::proximal;

template <bool strict>
void set_targets(const RelaxationState &lp, double scale, Target *centres, Target *targets,
                 Variable begin, Variable end, VectorPath path) {
    vectorised(path, [begin, end, values = lp.values.data(), reduced = lp.reduced.data(),
                      fixed = lp.fixed.data(), centres, targets, scale]() KCF_KERNEL {
        for (Variable variable = begin; variable < end; ++variable) {
            centres[variable] = static_cast<Target>(values[variable] * target_unit);
        }
        const auto wanted = [=](Variable variable) KCF_KERNEL {
            return fixed[variable] == Fixed::zero
                       ? -2 * farthest_target
                       : double{values[variable]} * target_unit - scale * reduced[variable];
        };
        // A fixed variable's target lies beyond its bound, whatever the rows add.
        const auto set = [=](Variable variable, double target) KCF_KERNEL {
            target = target > -farthest_target ? target : -farthest_target;
            target = target < farthest_target ? target : farthest_target;
            target = fixed[variable] == Fixed::one ? 2 * farthest_target : target;
            target = fixed[variable] == Fixed::zero ? -2 * farthest_target : target;
            targets[variable] = static_cast<Target>(target);
        };
        for (Variable first = begin; first < end; first += strict ? 1 : 2) {
            if constexpr (strict) {
                set(first, wanted(first));
            } else {
                // Where both targets are far above 0, only their difference matters.
                const double forward = wanted(first);
                const double backward = wanted(first + 1);
                const double excess =
                    (forward < backward ? forward : backward) - farthest_target / 2;
                const double shift = excess > 0 ? excess : 0;
                set(first, forward - shift);
                set(first + 1, backward - shift);
            }
        }
    });
}

// Ends a step: the values move to the projected targets, and the targets move along.
template <bool strict>
void recentre(Target *centres, Target *targets, Variable begin, Variable end, VectorPath path) {
    vectorised(path, [=]() KCF_KERNEL {
        const auto move = [=](Variable variable, Target target, Target reverse) KCF_KERNEL {
            Target value = target;
            project<strict>(value, reverse);
            targets[variable] = static_cast<Target>(Cost{target} + value - centres[variable]);
            centres[variable] = value;
        };
        for (Variable first = begin; first < end; first += strict ? 1 : 2) {
            const Target forward = targets[first];
            const Target backward = strict ? 0 : targets[first + 1];
            move(first, forward, backward);
            if constexpr (!strict) {
                move(first + 1, backward, forward);
            }
        }
    });
}

} // namespace

ProximalRound::ProximalRound(RelaxationState &relaxation, double step_size, Random &random,
                             Budget &budget)
    : relaxation_(&relaxation), rows_(relaxation, step_size * target_unit, random, budget),
      cells_(sizeof(Target) * (2 * std::size_t{1} * relaxation.variable_count() + 2)) {
    relaxation.for_variables(1, budget, [&](Variable begin, Variable end) {
        (relaxation.strict ? set_targets<true>
                           : set_targets<false>)(relaxation, step_size * target_unit, centres(),
                                                 targets(), begin, end, budget.vector_path());
    });
    std::fill_n(targets() + relaxation.variable_count(), 2, 0);
}

void ProximalRound::take_steps(int count, Budget &budget) {
    for (const int end = steps_ + count; steps_ < end && !budget.exhausted(); ++steps_) {
        for (int sweep = 0; sweep < sweeps_per_step; ++sweep) {
            if (sweep == 0 && (steps_ % 3 == 0 || rows_.moving_share() > quiet_share)) {
                rows_.sweep_all(targets(), budget);
            } else {
                rows_.sweep_moving(targets(), budget);
            }
        }
        relaxation_->for_variables(0.4, budget, [&](Variable begin, Variable end) {
            (relaxation_->strict ? recentre<true> : recentre<false>)(centres(), targets(), begin,
                                                                     end, budget.vector_path());
        });
    }
}

void ProximalRound::write_values(std::vector<float> &values, Budget &budget) const {
    values.resize(relaxation_->variable_count());
    relaxation_->for_variables(0.2, budget, [&](Variable begin, Variable end) {
        std::transform(
            centres() + begin, centres() + end, values.begin() + begin,
            [](Target value) { return static_cast<float>(value) * (1.0F / target_unit); });
    });
}

void ProximalRound::finish(Budget &budget) {
    if (steps_ > 0) { // or the rows may be half packed
        write_values(relaxation_->values, budget);
        rows_.store(*relaxation_, budget);
        // The values have left their vertex, and an outdated basis could be singular.
        std::fill(relaxation_->basis.begin(), relaxation_->basis.end(), Basis{});
    }
}

} // namespace kcf
