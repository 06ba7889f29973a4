#include "exact/simplex.hpp"

#include <cmath>

namespace kcf {
namespace {

constexpr double tolerance = 1e-3;

// Keeps a binding row whose multiplier is 0 from being dropped as idle.
constexpr double token_multiplier = 1e-30;

bool is_usable(const LinearSolution &solution, const LinearProgramme &programme) {
    const auto finite = [](const std::vector<double> &numbers, std::size_t count) {
        return numbers.size() == count &&
               std::all_of(numbers.begin(), numbers.end(),
                           [](double number) { return std::abs(number) < 1e20; });
    };
    return finite(solution.values, programme.columns.size()) &&
           finite(solution.multipliers, programme.rows.size()) &&
           solution.basic.size() == programme.columns.size() &&
           solution.binding.size() == programme.rows.size();
}

} // namespace

Simplex::Simplex(Relaxation &relaxation, LinearSolver solver)
    : relaxation_(&relaxation), solver_(std::move(solver)) {}

std::vector<int> Simplex::core_rows(int most_rows) const {
    const Relaxation &lp = *relaxation_;
    if (lp.row_count() <= most_rows) {
        return all_items(lp.row_count());
    }
    std::vector<int> core;
    std::vector<bool> chosen(lp.row_count());
    std::vector<bool> touched(lp.variable_count());
    const auto choose = [&](int index, const RowView &row) {
        core.push_back(index);
        chosen[index] = true;
        for (const Term term : row.terms) {
            touched[term.variable] = true;
        }
    };
    lp.for_each_row([&](int index, const RowView &row) {
        double excess = -row.limit;
        bool fractional = false;
        for (const Term term : row.terms) {
            const double value = lp.values[term.variable];
            excess += term.coefficient * value;
            fractional = fractional || std::abs(value - 0.5) < 0.5 - tolerance;
        }
        if (fractional || std::abs(excess) > tolerance) {
            choose(index, row);
        }
    });
    if (count_of(core) > most_rows) {
        return {};
    }
    for (int before = 0; before < count_of(core) && count_of(core) < most_rows;) {
        before = count_of(core);
        const std::vector<bool> frontier = touched;
        lp.for_each_row([&](int index, const RowView &row) {
            if (!chosen[index] && count_of(core) < most_rows &&
                std::any_of(row.terms.begin(), row.terms.end(),
                            [&](Term term) { return frontier[term.variable]; })) {
                choose(index, row);
            }
        });
    }
    return core;
}

bool Simplex::run(int most_rows, Budget &budget) {
    Relaxation &lp = *relaxation_;
    const std::vector<int> core = core_rows(most_rows);
    budget.spend(50 * static_cast<Work>(lp.row_count()));
    basic_.resize(lp.variable_count());
    pair_binding_.resize(lp.pairs.size());

    std::vector<bool> in_core(lp.row_count());
    for (const int index : core) {
        in_core[index] = true;
    }
    std::vector<double> costs(lp.costs.begin(), lp.costs.end());
    std::vector<bool> loose(lp.pairs.size(), true); // in no row outside the core
    std::vector<bool> wanted(lp.pairs.size());
    const int per_pair = lp.variables_per_pair();
    lp.for_each_row([&](int index, const RowView &row) {
        for (const Term term : row.terms) {
            const int pair = term.variable / per_pair;
            wanted[pair] = wanted[pair] || in_core[index];
            loose[pair] = loose[pair] && in_core[index];
            costs[term.variable] += in_core[index] ? 0 : row.multiplier * term.coefficient;
        }
    });

    LinearProgramme programme;
    std::vector<Variable> variables;
    std::vector<int> column_of(lp.variable_count());
    for (Variable variable = 0; variable < lp.variable_count(); ++variable) {
        if (wanted[variable / per_pair] || loose[variable / per_pair]) {
            column_of[variable] = count_of(variables);
            variables.push_back(variable);
            programme.columns.push_back(
                {costs[variable], lp.fixed[variable], basic_[variable], lp.values[variable] > 0.5});
        }
    }
    std::array<Term, 3> storage{};
    for (const int index : core) {
        const RowView row = lp.row(index, storage);
        programme.rows.push_back(
            {{row.terms.begin(), row.terms.end()}, row.limit, row.multiplier > 0});
        for (Term &term : programme.rows.back().terms) {
            term.variable = column_of[term.variable];
        }
    }
    for (int column = 0; !lp.strict() && column < count_of(variables); column += 2) {
        programme.rows.push_back(
            {{{column, 1}, {column + 1, 1}}, 1, pair_binding_[variables[column] / 2]});
    }

    const std::optional<LinearSolution> solution =
        core.empty() ? std::nullopt : solver_(programme, budget);
    if (!solution || !is_usable(*solution, programme)) {
        return false;
    }
    for (int column = 0; column < count_of(variables); ++column) {
        lp.values[variables[column]] = std::clamp(solution->values[column], 0.0, 1.0);
        basic_[variables[column]] = solution->basic[column];
    }
    for (int row = 0; row < count_of(programme.rows); ++row) {
        if (row < count_of(core)) {
            lp.multiplier(core[row]) =
                std::max(solution->multipliers[row], solution->binding[row] ? token_multiplier : 0);
        } else {
            pair_binding_[variables[2 * (row - core.size())] / 2] = solution->binding[row];
        }
    }
    return true;
}

} // namespace kcf
