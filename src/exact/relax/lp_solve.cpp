// Every call builds a model of its own and starts it from the caller's basis. That costs little
// beside the pivots, and avoids what lp_solve does badly: deleting rows, and resuming after an
// abort.
#include "exact/relax/lp_solve.hpp"

#include "exact/relax/lp_solve_isolation.hpp"

#include <array>
#include <cmath>
#include <mutex>

#if defined(_WIN32) && !defined(WIN32)
#define WIN32 // lp_solve's name for it, which strict C++ leaves out
#endif
#include <lpsolve/lp_lib.h>

namespace kcf {
namespace {

// Making and deleting a model touch lp_solve's globals.
std::mutex model_mutex;

// A shared lp_solve allocates outside the Sandbox, and crashes if that fails. Asking first for a
// generous estimate turns a shortage into std::bad_alloc, unless another thread takes
// the memory in between.
void require_room(const LinearProgramme &programme) {
    std::size_t entries = programme.columns.size() + programme.rows.size();
    for (const LinearProgramme::Row &row : programme.rows) {
        entries += row.terms.size();
    }
    constexpr std::size_t least_bytes = 2U << 20U;
    constexpr std::size_t bytes_per_entry = 400;
    ::operator delete(::operator new(least_bytes + bytes_per_entry * entries));
}

class Model {
public:
    explicit Model(const LinearProgramme &programme) {
        if (!Sandbox::is_known_to_work()) {
            require_room(programme);
        }
        const std::lock_guard<std::mutex> lock(model_mutex);
        lp_ = make_lp(0, count_of(programme.columns));
    }
    ~Model() {
        if (lp_ != nullptr && !sandbox_.ran_out()) {
            const std::lock_guard<std::mutex> lock(model_mutex);
            try {
                delete_lp(lp_);
            } catch (const std::bad_alloc &) {
                // Even deleting allocates. The sandbox frees the rest.
            }
        }
    }
    Model(const Model &) = delete;
    Model &operator=(const Model &) = delete;

    lprec *get() const { return lp_; }

private:
    Sandbox sandbox_;
    lprec *lp_ = nullptr;
};

// Counts lp_solve's pivots as work, and stops it when the budget is spent or it seems to cycle.
struct Watch {
    Budget *budget;
    Work work_per_pivot;
    COUNTER most_pivots;
    COUNTER pivots = 0;
    bool aborted = false;
};

int should_abort(lprec *model, void *user) {
    Watch &watch = *static_cast<Watch *>(user);
    const COUNTER pivots = std::max(watch.pivots, get_total_iter(model));
    watch.budget->spend((pivots - watch.pivots) * watch.work_per_pivot);
    watch.pivots = pivots;
    watch.aborted = watch.aborted || watch.budget->control().poll() || watch.budget->exhausted() ||
                    pivots > watch.most_pivots;
    return watch.aborted ? TRUE : FALSE;
}

// Costs are divided by `scale`, since lp_solve's tolerances are absolute.
bool fill(lprec *lp, const LinearProgramme &programme, double scale) {
    const int columns = count_of(programme.columns);
    std::array<char, 1> no_file{};
    set_verbose(lp, NEUTRAL);
    set_outputfile(lp, no_file.data());

    std::vector<REAL> values(columns + 1);
    std::vector<int> indices(columns + 1);
    for (int column = 0; column < columns; ++column) {
        values[column + 1] = programme.columns[column].cost / scale;
    }
    bool built = set_obj_fn(lp, values.data()) != 0 && set_add_rowmode(lp, TRUE) != 0;
    for (const LinearProgramme::Row &row : programme.rows) {
        for (int at = 0; at < count_of(row.terms); ++at) {
            indices[at] = row.terms[at].variable + 1;
            values[at] = row.terms[at].coefficient;
        }
        built = built && add_constraintex(lp, count_of(row.terms), values.data(), indices.data(),
                                          LE, row.limit) != 0;
    }
    built = built && set_add_rowmode(lp, FALSE) != 0;
    for (int column = 0; column < columns; ++column) {
        const Fixed fixed = programme.columns[column].fixed;
        built = built && set_bounds(lp, column + 1, fixed == Fixed::one ? 1 : 0,
                                    fixed == Fixed::zero ? 0 : 1) != 0;
    }
    return built;
}

// lp_solve lists the basic variables, then the others, each negative when at its lower bound.
// Slacks are numbered before columns.
void start_from_basis(lprec *lp, const LinearProgramme &programme) {
    const int rows = count_of(programme.rows);
    std::vector<int> basis{0};
    std::vector<int> others;
    for (int row = 0; row < rows; ++row) {
        (programme.rows[row].binding ? others : basis).push_back(-(row + 1));
    }
    for (int column = 0; column < count_of(programme.columns); ++column) {
        const LinearProgramme::Column &about = programme.columns[column];
        const int sign = !about.basic && about.at_upper && about.fixed == Fixed::no ? 1 : -1;
        (about.basic ? basis : others).push_back(sign * (rows + column + 1));
    }
    if (count_of(basis) == rows + 1) {
        basis.insert(basis.end(), others.begin(), others.end());
        set_basis(lp, basis.data(), TRUE);
    }
}

std::optional<LinearSolution> read_solution(lprec *lp, int rows, int columns, double scale) {
    REAL *values = nullptr;
    REAL *duals = nullptr;
    std::vector<int> basis(rows + 1);
    if (get_ptr_variables(lp, &values) == 0 || get_ptr_dual_solution(lp, &duals) == 0 ||
        get_basis(lp, basis.data(), FALSE) == 0) {
        return std::nullopt;
    }
    LinearSolution solution;
    solution.values.assign(values, values + columns);
    solution.binding.assign(rows, true);
    solution.basic.assign(columns, false);
    for (int row = 1; row <= rows; ++row) {
        solution.multipliers.push_back(std::max(0.0, -duals[row] * scale));
        const int index = std::abs(basis[row]) - 1;
        if (index < rows) {
            solution.binding.at(index) = false;
        } else {
            solution.basic.at(index - rows) = true;
        }
    }
    return solution;
}

} // namespace

std::optional<LinearSolution> solve_with_lp_solve(const LinearProgramme &programme,
                                                  Budget &budget) {
    const int rows = count_of(programme.rows);
    const int columns = count_of(programme.columns);
    if (rows == 0 || rows > lp_solve_max_rows) {
        return std::nullopt;
    }
    double largest_cost = 1;
    for (const LinearProgramme::Column &column : programme.columns) {
        largest_cost = std::max(largest_cost, std::abs(column.cost));
    }
    constexpr double largest_scaled_cost = 1e4;
    const double scale = std::max(1.0, largest_cost / largest_scaled_cost);

    // After a numerical failure, one more try without the basis.
    for (const bool warm : {true, false}) {
        const Model model(programme);
        const bool built = model.get() != nullptr && fill(model.get(), programme, scale);
        if (!budget.spend(50'000 + 1000 * static_cast<Work>(rows + columns)) || !built) {
            break;
        }
        if (warm) {
            start_from_basis(model.get(), programme);
        }
        Watch watch{&budget, 1000 + 20 * static_cast<Work>(rows + columns),
                    20 * static_cast<COUNTER>(rows + columns)};
        put_abortfunc(model.get(), should_abort, &watch);
        const int status = ::solve(model.get());
        if (status == OPTIMAL && !watch.aborted) {
            return read_solution(model.get(), rows, columns, scale);
        }
        if (status == INFEASIBLE || watch.aborted) {
            break;
        }
    }
    return std::nullopt;
}

} // namespace kcf
