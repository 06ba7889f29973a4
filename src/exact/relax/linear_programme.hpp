// What branch and cut asks of a simplex solver. Nothing in an answer is trusted: its multipliers
// count only through the kernel, so tests may put a faulty solver in lp_solve's place.
#pragma once

#include "exact/relax/relaxation.hpp"

#include <functional>
#include <optional>

namespace kcf {

// Minimise costs * x, where each row's terms are at most its limit and each x is in [0, 1].
struct LinearProgramme {
    struct Column {
        double cost;
        Fixed fixed;
        bool basic;    // in the starting basis
        bool at_upper; // otherwise, where it starts
    };
    struct Row {
        std::vector<Term> terms; // by column
        int limit;
        bool binding; // its slack is outside the starting basis
    };

    std::vector<Column> columns;
    std::vector<Row> rows;
};

struct LinearSolution {
    std::vector<double> values;
    std::vector<double> multipliers; // at least 0
    std::vector<bool> basic;         // by column
    std::vector<bool> binding;       // by row
};

// Nothing when it fails, runs out of budget, or finds the programme infeasible.
using LinearSolver =
    std::function<std::optional<LinearSolution>(const LinearProgramme &, Budget &)>;

} // namespace kcf
