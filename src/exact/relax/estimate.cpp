#include "exact/relax/estimate.hpp"

namespace kcf {
namespace {

constexpr double barred = 1e300;

// The least reduced cost among the choices that a pair's fixed variables allow. Without ties,
// `first` and `last` are one variable.
KCF_KERNEL inline double cheapest(double first, Fixed first_fixed, double last, Fixed last_fixed) {
    const double ahead = first_fixed == Fixed::zero ? barred : first;
    const double behind = last_fixed == Fixed::zero ? barred : last;
    const double either = ahead < behind ? ahead : behind;
    const double neither = first_fixed == Fixed::one ? barred : 0;
    const double rest = last_fixed == Fixed::one ? barred : neither;
    return either < rest ? either : rest;
}

// The sums are split over a fixed number of lanes, so that every vector path rounds alike.
template <int step>
Estimate sum_over_pairs(const RelaxationState &lp, VectorPath path) {
    return vectorised(path, [reduced = lp.reduced.data(), values = lp.values.data(),
                             fixed = lp.fixed.data(), count = count_of(lp.pairs)]() KCF_KERNEL {
        constexpr int lanes = 64;
        std::array<double, lanes> bounds{};
        std::array<double, lanes> regrets{};
        for (int start = 0; start < count; start += lanes) {
            const int used = std::min(lanes, count - start);
            for (int lane = 0; lane < used; ++lane) {
                const Variable first = (start + lane) * step;
                const Variable last = first + step - 1;
                bounds[lane] += cheapest(reduced[first], fixed[first], reduced[last], fixed[last]);
                regrets[lane] += reduced[first] * values[first];
                if constexpr (step == 2) {
                    regrets[lane] += reduced[last] * values[last];
                }
            }
        }
        return Estimate{std::accumulate(bounds.begin(), bounds.end(), 0.0),
                        std::accumulate(regrets.begin(), regrets.end(), 0.0)};
    });
}

} // namespace

Estimate reprice(RelaxationState &relaxation, Budget &budget) {
    relaxation.reduced = relaxation.costs;
    double *reduced = relaxation.reduced.data();
    double limits = 0;
    for_each_counted(count_of(relaxation.triangles), 3 * relaxation.slowdown(), budget,
                     [&, rows = relaxation.triangles.data()](int index) {
                         const Triangle row = rows[index];
                         const double load = row.sign * row.multiplier;
                         reduced[row.variables[0]] += load;
                         reduced[row.variables[1]] += load;
                         reduced[row.variables[2]] -= load;
                         limits += 0.5 * (load + row.multiplier);
                     });
    for_each_counted(count_of(relaxation.long_rows), 8, budget, [&](int index) {
        const LongRow &row = relaxation.long_rows[index];
        for (const Term term : Span<Term>(&relaxation.terms[row.first_term], row.term_count)) {
            reduced[term.variable] += row.multiplier * term.coefficient;
        }
        limits += row.multiplier * row.limit;
    });
    budget.spend(relaxation.slowdown() *
                 (relaxation.variable_count() / 2 + count_of(relaxation.terms)));
    const Estimate sums = relaxation.strict ? sum_over_pairs<1>(relaxation, budget.vector_path())
                                            : sum_over_pairs<2>(relaxation, budget.vector_path());
    return {relaxation.offset + sums.bound - limits, relaxation.offset + sums.value - limits};
}

double price_of_flipping(const RelaxationState &relaxation, Variable variable) {
    const bool high = relaxation.values[variable] > 0.5F;
    const double own = relaxation.reduced[variable];
    const bool alone = relaxation.strict || relaxation.fixed[variable ^ 1] == Fixed::zero;
    const double others = alone ? 0 : std::min(0.0, relaxation.reduced[variable ^ 1]);
    return (high ? others : own) - std::min(own, others);
}

} // namespace kcf
