#include "exact/relax/core_programme.hpp"

#include <cmath>

namespace kcf {
namespace {

constexpr double tolerance = 1e-3;

// Keeps a binding row whose multiplier is 0 from being dropped as idle.
constexpr double token_multiplier = 1e-30;

bool is_unsettled(const Relaxation &lp, const RowView &row) {
    double excess = -row.limit;
    for (const Term term : row.terms) {
        const double value = lp.values[term.variable];
        if (std::abs(value - 0.5) < 0.5 - tolerance) {
            return true;
        }
        excess += term.coefficient * value;
    }
    return std::abs(excess) > tolerance;
}

// Empty if the unsettled rows alone are too many.
std::vector<int> core_rows(const Relaxation &lp, int most_rows, Budget &budget) {
    if (lp.row_count() <= most_rows) {
        return all_items(lp.row_count());
    }
    std::vector<int> core;
    std::vector<bool> chosen(lp.row_count());
    std::vector<bool> touched(lp.variable_count());
    const auto choose_where = [&](int room, const auto &wanted) {
        lp.for_each_row(budget, [&](int index, const RowView &row) {
            if (!chosen[index] && count_of(core) < room && wanted(row)) {
                core.push_back(index);
                chosen[index] = true;
                for (const Term term : row.terms) {
                    touched[term.variable] = true;
                }
            }
        });
    };
    choose_where(most_rows + 1, [&](const RowView &row) { return is_unsettled(lp, row); });
    if (count_of(core) > most_rows) {
        return {};
    }
    for (int before = 0; before < count_of(core) && count_of(core) < most_rows;) {
        before = count_of(core);
        choose_where(most_rows, [frontier = touched](const RowView &row) {
            return std::any_of(row.terms.begin(), row.terms.end(),
                               [&](Term term) { return frontier[term.variable]; });
        });
    }
    return core;
}

struct Core {
    std::vector<int> rows;           // the programme's first rows
    std::vector<Variable> variables; // its columns
    LinearProgramme programme;
};

void add_columns(const Relaxation &lp, Core &core, Budget &budget) {
    std::vector<bool> in_core(lp.row_count());
    for (const int index : core.rows) {
        in_core[index] = true;
    }
    std::vector<double> costs = lp.costs;
    std::vector<bool> inside(lp.pairs.size());
    std::vector<bool> outside(lp.pairs.size());
    const int per_pair = lp.variables_per_pair();
    lp.for_each_row(budget, [&](int index, const RowView &row) {
        for (const Term term : row.terms) {
            (in_core[index] ? inside : outside)[term.variable / per_pair] = true;
            costs[term.variable] += in_core[index] ? 0 : row.multiplier * term.coefficient;
        }
    });
    for (Variable variable = 0; variable < lp.variable_count(); ++variable) {
        if (inside[variable / per_pair] || !outside[variable / per_pair]) {
            core.variables.push_back(variable);
            core.programme.columns.push_back({costs[variable], lp.fixed[variable],
                                              lp.basis[variable].basic, lp.values[variable] > 0.5});
        }
    }
}

void add_rows(const Relaxation &lp, Core &core) {
    std::vector<int> column_of(lp.variable_count());
    for (int column = 0; column < count_of(core.variables); ++column) {
        column_of[core.variables[column]] = column;
    }
    std::vector<LinearProgramme::Row> &rows = core.programme.rows;
    std::array<Term, 3> storage{};
    for (const int index : core.rows) {
        const RowView row = lp.row(index, storage);
        rows.push_back({{row.terms.begin(), row.terms.end()}, row.limit, row.multiplier > 0});
        for (Term &term : rows.back().terms) {
            term.variable = column_of[term.variable];
        }
    }
    for (int column = 0; !lp.strict && column < count_of(core.variables); column += 2) {
        rows.push_back(
            {{{column, 1}, {column + 1, 1}}, 1, lp.basis[core.variables[column]].pair_binding});
    }
}

bool is_usable(const LinearSolution &solution, const LinearProgramme &programme) {
    const auto finite = [](const std::vector<double> &numbers, std::size_t count) {
        constexpr double absurd = 1e20;
        return numbers.size() == count &&
               std::all_of(numbers.begin(), numbers.end(),
                           [](double number) { return std::abs(number) < absurd; });
    };
    return finite(solution.values, programme.columns.size()) &&
           finite(solution.multipliers, programme.rows.size()) &&
           solution.basic.size() == programme.columns.size() &&
           solution.binding.size() == programme.rows.size();
}

void take_solution(Relaxation &lp, const Core &core, const LinearSolution &solution) {
    for (int column = 0; column < count_of(core.variables); ++column) {
        lp.values[core.variables[column]] =
            static_cast<float>(std::clamp(solution.values[column], 0.0, 1.0));
        lp.basis[core.variables[column]].basic = solution.basic[column];
    }
    for (int row = 0; row < count_of(core.programme.rows); ++row) {
        if (row < count_of(core.rows)) {
            lp.multiplier(core.rows[row]) =
                std::max(solution.multipliers[row], solution.binding[row] ? token_multiplier : 0);
        } else {
            lp.basis[core.variables[2 * (row - core.rows.size())]].pair_binding =
                solution.binding[row];
        }
    }
}

} // namespace

bool solve_core(Relaxation &relaxation, const LinearSolver &solver, int most_rows, Budget &budget) {
    Core core{core_rows(relaxation, most_rows, budget), {}, {}};
    if (core.rows.empty()) {
        return false;
    }
    add_columns(relaxation, core, budget);
    if (budget.exhausted()) {
        return false;
    }
    add_rows(relaxation, core);
    const std::optional<LinearSolution> solution = solver(core.programme, budget);
    if (!solution || !is_usable(*solution, core.programme)) {
        return false;
    }
    take_solution(relaxation, core, *solution);
    return true;
}

} // namespace kcf
