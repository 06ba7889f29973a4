#include "exact/relax/certificate.hpp"

namespace kcf {
namespace {

// Multipliers keep this many binary places, and are capped. With at most 2^31 terms, each with a
// coefficient below 2^8, no sum reaches 2^126.
constexpr unsigned fraction_bits = 28;
constexpr double largest_multiplier = 0x1p58;

} // namespace

Certificate::Certificate(const Relaxation &relaxation, Budget &budget, const ItemSet *within)
    : relaxation_(&relaxation), cells_(sizeof(Wide) * relaxation.variable_count()),
      reduced_(cells_.as<Wide>()) {
    constexpr Cost one = Cost{1} << fraction_bits;
    const int step = relaxation.variables_per_pair();
    const int pairs = count_of(relaxation.pairs);
    Wide total = 0;
    for_each_counted(pairs, 2 * step, budget, [&](int pair) {
        const Variable first = pair * step;
        const Variable last = first + step - 1;
        reduced_[first] = Wide{relaxation.costs[first]} * one;
        reduced_[last] = Wide{relaxation.costs[last]} * one;
        total -= std::min({Wide{0}, reduced_[first], reduced_[last]});
    });

    const auto is_within = [&](Term term) {
        const Pair pair = relaxation.ends(term.variable);
        return within->contains(pair.first) && within->contains(pair.second);
    };
    relaxation.for_each_row(budget, [&](int /*index*/, const RowView &row) {
        // The first test fails for NaN too.
        if (row.multiplier > 0 &&
            (within == nullptr || std::all_of(row.terms.begin(), row.terms.end(), is_within))) {
            const double capped = std::min(row.multiplier, largest_multiplier);
            const auto whole = static_cast<Cost>(capped);
            const Wide multiplier =
                Wide{whole} * one + static_cast<Cost>((capped - static_cast<double>(whole)) * one);
            total -= multiplier * row.limit;
            for (const Term term : row.terms) {
                reduced_[term.variable] += multiplier * term.coefficient;
            }
        }
    });

    bool feasible = true;
    for_each_counted(pairs, 3 * step, budget, [&](int pair) {
        const Wide least = cheapest(pair * step, relaxation.fixed[pair * step]);
        feasible = feasible && least != impossible;
        total += least == impossible ? 0 : least;
    });
    budget.spend(3 * static_cast<Work>(relaxation.row_count()));
    complete_ = !budget.control().interrupted();
    if (complete_) {
        total_ = feasible ? total : impossible;
    }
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
    if (!complete_) {
        return 0;
    }
    const Fixed now = relaxation_->fixed[variable];
    const Fixed wanted = value ? Fixed::one : Fixed::zero;
    const Wide least = now == Fixed::no || now == wanted ? cheapest(variable, wanted) : impossible;
    if (least == impossible || total_ == impossible) {
        return forbidden;
    }
    return rounded_up(total_ + least - cheapest(variable, now));
}

PairRegret Certificate::bounds_if(Pair pair) const {
    if (!complete_) {
        return {0, 0, 0};
    }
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
