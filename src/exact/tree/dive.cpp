#include "exact/tree/dive.hpp"

#include "exact/tree/climb.hpp"
#include "support/tuning.hpp"

#include <cmath>

namespace kcf {
namespace {

using namespace tuning::dive;

// Fractional variables that rows connect.
class Regions {
public:
    explicit Regions(int count) : parent_(all_items(count)) {}

    int of(Variable variable) {
        while (parent_[variable] != variable) {
            variable = parent_[variable] = parent_[parent_[variable]];
        }
        return variable;
    }
    void join(Variable one, Variable other) { parent_[of(one)] = of(other); }

private:
    std::vector<int> parent_;
};

// Fixes the most loaded variables of each region, no two of them on one item. Returns how many.
int fix_some(Relaxation &lp, Random &random, Budget &budget) {
    const auto is_open = [&](Variable variable) {
        return std::abs(lp.values[variable] - 0.5) < 0.5 - least_dive_fraction &&
               lp.fixed[variable] == Fixed::no;
    };
    Regions regions(lp.variable_count());
    std::vector<double> loads(lp.variable_count());
    lp.for_each_row(budget, [&](int /*index*/, const RowView &row) {
        Variable previous = -1;
        for (const Term term : row.terms) {
            if (is_open(term.variable)) {
                loads[term.variable] += row.multiplier;
                regions.join(term.variable, previous < 0 ? term.variable : previous);
                previous = term.variable;
            }
        }
    });
    std::vector<std::pair<double, Variable>> ranked;
    std::vector<int> room(lp.variable_count());
    for_each_counted(lp.variable_count(), 8, budget, [&](Variable variable) {
        if (is_open(variable)) {
            const double certainty = 0.5 + std::abs(lp.values[variable] - 0.5);
            ++room[regions.of(variable)];
            ranked.emplace_back(-loads[variable] * (1 + random.unit()) * certainty * certainty,
                                variable);
        }
    });
    // Each item is used once, so the rest would be passed over.
    const auto considered = ranked.begin() + std::min(count_of(ranked), 20 * lp.item_count());
    std::nth_element(ranked.begin(), considered, ranked.end());
    std::sort(ranked.begin(), considered);
    std::vector<bool> used(lp.item_count());
    int fixes = 0;
    for (auto entry = ranked.begin(); entry != considered; ++entry) {
        const Variable variable = entry->second;
        const auto [x, y] = lp.ends(variable);
        if (room[regions.of(variable)] > 0 && !used[x] && !used[y]) {
            room[regions.of(variable)] -= variables_per_fix;
            used[x] = used[y] = true;
            lp.fix(variable,
                   lp.values[variable] + least_dive_fraction * (random.unit() - 0.5) > 0.5);
            ++fixes;
        }
    }
    return fixes;
}

} // namespace

void dive(Worker &node, Budget &budget) {
    node.leave_proof();
    for (int depth = 0; depth < deepest_dive && !node.closed() && !budget.exhausted(); ++depth) {
        if (fix_some(node.relaxation, node.random, budget) == 0) {
            break;
        }
        probe(node, rounds_per_level, budget);
        node.round_values(budget);
        if (node.deficit() < 0) {
            break;
        }
    }
}

} // namespace kcf
