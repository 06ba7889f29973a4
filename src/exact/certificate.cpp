#include "exact/certificate.hpp"

namespace kcf {
namespace {

// Multipliers keep this many binary places, and are capped. With at most 2^31 terms, each with a
// coefficient below 2^8, no sum reaches 2^126.
constexpr unsigned fraction_bits = 28;
constexpr double largest_multiplier = 0x1p58;

} // namespace

Certificate::Certificate(const Relaxation &relaxation, Budget &budget, const ItemSet *within)
    : relaxation_(&relaxation), reduced_(relaxation.costs.begin(), relaxation.costs.end()) {
    constexpr Cost one = Cost{1} << fraction_bits;
    for (Wide &cost : reduced_) {
        cost *= one;
    }
    const auto counts = [&](Variable variable) {
        const Pair pair = relaxation.ends(variable);
        return within->contains(pair.first) && within->contains(pair.second);
    };
    const int step = relaxation.variables_per_pair();
    for (Variable variable = 0; variable < count_of(reduced_); variable += step) {
        total_ -= std::min({Wide{0}, reduced_[variable], reduced_[variable + step - 1]});
    }
    // Any subset of the rows gives a bound, so an interruption does no harm.
    relaxation.for_each_row(budget, [&](int /*index*/, const RowView &row) {
        // The first test fails for NaN too.
        if (row.multiplier > 0 &&
            (within == nullptr || std::all_of(row.terms.begin(), row.terms.end(),
                                              [&](Term term) { return counts(term.variable); }))) {
            const double capped = std::min(row.multiplier, largest_multiplier);
            const auto whole = static_cast<Cost>(capped);
            const Wide multiplier =
                Wide{whole} * one + static_cast<Cost>((capped - static_cast<double>(whole)) * one);
            total_ -= multiplier * row.limit;
            for (const Term term : row.terms) {
                reduced_[term.variable] += multiplier * term.coefficient;
            }
        }
    });
    for (Variable variable = 0; variable < count_of(reduced_); variable += step) {
        const Wide least = cheapest(variable, relaxation.fixed[variable]);
        if (least == impossible) {
            total_ = impossible;
            break;
        }
        total_ += least;
    }
    budget.spend(3 * static_cast<Work>(relaxation.variable_count() + relaxation.row_count()));
}

Certificate::Wide Certificate::cheapest(Variable variable, Fixed fixed) const {
    const bool strict = relaxation_->strict;
    const Fixed reverse = strict ? Fixed::zero : relaxation_->fixed[variable ^ 1];
    Wide least = impossible;
    if (fixed != Fixed::one && reverse != Fixed::one) {
        least = 0;
    }
    if (fixed != Fixed::zero && reverse != Fixed::one) {
        least = std::min(least, reduced_[variable]);
    }
    if (fixed != Fixed::one && reverse != Fixed::zero) {
        least = std::min(least, reduced_[variable ^ 1]);
    }
    return least;
}

double Certificate::estimate() const {
    return static_cast<double>(total_) / static_cast<double>(Cost{1} << fraction_bits);
}

Cost Certificate::bound_if(Variable variable, bool value) const {
    const Fixed now = relaxation_->fixed[variable];
    const Fixed wanted = value ? Fixed::one : Fixed::zero;
    const Wide least = now == Fixed::no || now == wanted ? cheapest(variable, wanted) : impossible;
    if (least == impossible || total_ == impossible) {
        return forbidden;
    }
    return rounded_up(total_ + least - cheapest(variable, now));
}

PairRegret Certificate::bounds_if(Pair pair) const {
    const std::optional<Variable> found = relaxation_->find_variable(pair);
    if (!found) {
        const PairRegret own = relaxation_->table().regret(pair.first, pair.second);
        const Cost others = rounded_up(total_);
        return {others + own.before, others + own.after, others + own.tied};
    }
    const Wide others = total_ - cheapest(*found, Fixed::no);
    const Cost before = rounded_up(others + reduced_[*found]);
    if (relaxation_->strict) {
        return {before, rounded_up(others), forbidden};
    }
    return {before, rounded_up(others + reduced_[*found + 1]), rounded_up(others)};
}

Cost Certificate::rounded_up(Wide scaled) {
    constexpr Wide one = Wide{1} << fraction_bits;
    return static_cast<Cost>(
        std::min<Wide>((std::max<Wide>(scaled, 0) + one - 1) / one, forbidden));
}

} // namespace kcf
