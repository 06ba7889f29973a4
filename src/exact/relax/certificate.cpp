#include "exact/relax/certificate.hpp"

#include "exact/relax/estimate.hpp"
#include "exact/relax/multiplier.hpp"

namespace kcf {
namespace {

constexpr Work work_per_term = 15;
constexpr Work work_per_pair = 25;

} // namespace

Certificate::Certificate(const RelaxationState &relaxation, kernel::Proof &proof,
                         const kernel::Node &node, Budget &budget, const ItemSet *within)
    : node_(node), sum_(proof, node, within == nullptr ? relaxation.pairs.size() : 0) {
    const auto counts = [within](Item item) { return within == nullptr || within->contains(item); };
    Work terms = 0;
    for_each_counted(count_of(relaxation.triangles), 4, budget, [&](int index) {
        const Triangle &row = relaxation.triangles[index];
        const kernel::Triangle items = relaxation.items_of(row);
        if (row.multiplier > 0 && counts(items.x) && counts(items.y) && counts(items.z)) {
            sum_.add(items, kernel::to_multiplier(row.multiplier));
            terms += 3;
        }
    });
    for_each_counted(count_of(relaxation.long_rows), 10, budget, [&](int index) {
        const LongRow &row = relaxation.long_rows[index];
        if (row.multiplier > 0 &&
            std::all_of(row.source->terms.begin(), row.source->terms.end(),
                        [&](kernel::Term term) { return counts(term.x) && counts(term.y); })) {
            sum_.add(row.source, kernel::to_multiplier(row.multiplier));
            terms += row.term_count;
        }
    });
    budget.spend(relaxation.slowdown() * work_per_term * terms +
                 work_per_pair * std::min<Work>(terms, count_of(relaxation.pairs)));
    if (budget.control().interrupted()) {
        sum_ = kernel::Bound(proof, node);
    }
    bound_ = sum_.finish();
}

Work Certificate::work_for(const RelaxationState &relaxation) {
    const Work terms = 3 * Work{count_of(relaxation.triangles)} + count_of(relaxation.terms);
    return relaxation.slowdown() * work_per_term * terms +
           work_per_pair * count_of(relaxation.pairs);
}

kernel::Node Certificate::fix_by_reduced_cost(RelaxationState &relaxation, Cost cutoff,
                                              Budget &budget) const {
    const double needed = static_cast<double>(cutoff - 1) - kernel::to_cost(sum_.unrounded());
    std::vector<kernel::Decision> decisions;
    for_each_counted(relaxation.variable_count(), 4, budget, [&](Variable variable) {
        if (relaxation.fixed[variable] != Fixed::no ||
            price_of_flipping(relaxation, variable) <= needed) {
            return;
        }
        const auto [x, y] = relaxation.ends(variable);
        const bool high = relaxation.values[variable] > 0.5F;
        if (sum_.bound_if({x, y, !high}) >= cutoff) {
            decisions.push_back({x, y, high});
            relaxation.fix(variable, high);
        }
    });
    budget.spend(4 * work_per_pair * count_of(decisions));
    return decisions.empty() ? node_ : sum_.narrow(std::move(decisions), cutoff);
}

} // namespace kcf
