#include "exact/relax/certificate.hpp"

#include "exact/relax/estimate.hpp"
#include "exact/relax/multiplier.hpp"

namespace kcf {
namespace {

constexpr Work work_per_term = 15;
constexpr Work work_per_pair = 25;

} // namespace

Certificate::Certificate(const RelaxationState &relaxation, kernel::Proof &proof,
                         const kernel::Node &node, Budget &budget)
    : node_(node), sum_(proof, node, relaxation.pairs.size()) {
    const Work each = relaxation.slowdown() * work_per_term;
    for_each_counted(count_of(relaxation.triangles), 3 * each, budget, [&](int index) {
        const Triangle &row = relaxation.triangles[index];
        sum_.add(relaxation.items_of(row), kernel::to_multiplier(row.multiplier));
    });
    for_each_counted(count_of(relaxation.long_rows), each, budget, [&](int index) {
        const LongRow &row = relaxation.long_rows[index];
        sum_.add(row.source, kernel::to_multiplier(row.multiplier));
    });
    budget.spend(each * count_of(relaxation.terms) + work_per_pair * count_of(relaxation.pairs));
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
