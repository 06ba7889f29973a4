#include "exact/tree/dive.hpp"

#include <cmath>

namespace kcf {
namespace {

constexpr int deepest_dive = 60;
constexpr int rounds_per_level = 2;
constexpr double least_fraction = 0.1;

// One fix settles many variables, and fixes made together in one region may contradict each other.
constexpr int variables_per_fix = 1000;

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
        return std::abs(lp.values[variable] - 0.5) < 0.5 - least_fraction &&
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
            const double certainty = std::max(lp.values[variable], 1 - lp.values[variable]);
            ++room[regions.of(variable)];
            ranked.emplace_back(-loads[variable] * (1 + random.unit()) * certainty * certainty,
                                variable);
        }
    });
    // Each item is used once, so the rest would be passed over.
    const auto considered = ranked.begin() + std::min(count_of(ranked), 20 * lp.table().size());
    std::nth_element(ranked.begin(), considered, ranked.end());
    std::sort(ranked.begin(), considered);
    std::vector<bool> used(lp.table().size());
    int fixes = 0;
    for (auto entry = ranked.begin(); entry != considered; ++entry) {
        const Variable variable = entry->second;
        const auto [x, y] = lp.ends(variable);
        if (room[regions.of(variable)] > 0 && !used[x] && !used[y]) {
            room[regions.of(variable)] -= variables_per_fix;
            used[x] = used[y] = true;
            lp.fixed[variable] = lp.values[variable] + least_fraction * (random.unit() - 0.5) > 0.5
                                     ? Fixed::one
                                     : Fixed::zero;
            ++fixes;
        }
    }
    return fixes;
}

} // namespace

void dive(Bounding &node, Budget &budget) {
    for (int depth = 0; depth < deepest_dive && !node.closed() && !budget.exhausted(); ++depth) {
        if (fix_some(node.relaxation, node.random, budget) == 0) {
            break;
        }
        node.probe(rounds_per_level, budget);
        node.round_values(budget);
    }
}

} // namespace kcf
