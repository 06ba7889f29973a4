#include "exact/relax/proximal.hpp"

#include "exact/relax/row_blocks.hpp"
#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::proximal;

// Each variable's value and target, for the length of a round.
template <bool strict>
class Targets {
public:
    Targets(const RelaxationState &lp, double scale, Budget &budget)
        : count_(lp.variable_count()), cells_(sizeof(Target) * (2 * std::size_t{1} * count_ + 2)) {
        vectorised(budget.vector_path(), [count = count_, values = lp.values.data(),
                                          reduced = lp.reduced.data(), fixed = lp.fixed.data(),
                                          centres = centres(), targets = data(),
                                          scale]() KCF_KERNEL {
            for (Variable variable = 0; variable < count; ++variable) {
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
            for (Variable first = 0; first < count; first += strict ? 1 : 2) {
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
        data()[count_] = data()[count_ + 1] = 0;
        budget.spend(count_);
    }

    Target *data() const { return cells_.as<Target>() + count_; }

    // Ends a step: the values move to the projected targets, and the targets move along.
    void recentre(Budget &budget) {
        vectorised(budget.vector_path(), [count = count_, centres = centres(),
                                          targets = data()]() KCF_KERNEL {
            const auto move = [=](Variable variable, Target target, Target reverse) KCF_KERNEL {
                Target value = target;
                project<strict>(value, reverse);
                targets[variable] = static_cast<Target>(Cost{target} + value - centres[variable]);
                centres[variable] = value;
            };
            for (Variable first = 0; first < count; first += strict ? 1 : 2) {
                const Target forward = targets[first];
                const Target backward = strict ? 0 : targets[first + 1];
                move(first, forward, backward);
                if constexpr (!strict) {
                    move(first + 1, backward, forward);
                }
            }
        });
        budget.spend(count_ / 3);
    }

    void store(RelaxationState &lp) const {
        std::transform(centres(), centres() + count_, lp.values.begin(), [](Target value) {
            return static_cast<float>(value) * (1.0F / target_unit);
        });
    }

private:
    Target *centres() const { return cells_.as<Target>(); }

    int count_;
    Cells cells_;
};

template <bool strict>
void take_steps(RelaxationState &lp, int steps, double scale, Random &random, Budget &budget) {
    RowBlocks rows(lp, scale, random, budget);
    if (budget.control().interrupted()) {
        return;
    }
    Targets<strict> targets(lp, scale, budget);
    for (int step = 0; step < steps && !budget.exhausted(); ++step) {
        for (int sweep = 0; sweep < sweeps_per_step; ++sweep) {
            if (sweep == 0 && (step % 3 == 0 || rows.moving_share() > quiet_share)) {
                rows.sweep_all(targets.data(), budget);
            } else {
                rows.sweep_moving(targets.data(), budget);
            }
        }
        targets.recentre(budget);
    }
    targets.store(lp);
    rows.store(lp, budget);
}

} // namespace

void take_proximal_steps(RelaxationState &relaxation, int steps, double step_size, Random &random,
                         Budget &budget) {
    // The values are about to leave their vertex, and an outdated basis could be singular.
    std::fill(relaxation.basis.begin(), relaxation.basis.end(), Basis{});
    if (relaxation.strict) {
        take_steps<true>(relaxation, steps, step_size * target_unit, random, budget);
    } else {
        take_steps<false>(relaxation, steps, step_size * target_unit, random, budget);
    }
}

} // namespace kcf
