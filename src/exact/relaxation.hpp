// The linear relaxation of one table's problem, as far as it has been generated.
//
// The variable b(x, y) is 1 when x is strictly before y. With ties a pair has two variables, in
// the triangle b(x, y) + b(y, x) <= 1; without, it has one, and b(y, x) = 1 - b(x, y). A pair gets
// variables only once the reference ranking pays for it or a row mentions it. Every other pair
// stays as the reference has it, at no regret.
//
// Every row holds for every ranking, so any multipliers y >= 0 give a lower bound
// (certificate.hpp).
#pragma once

#include "model/cost_table.hpp"

#include <array>
#include <unordered_set>

namespace kcf {

using Variable = int;

struct Pair {
    Item first; // the smaller id
    Item second;
};

// b(x, y) is the variable itself, or 1 less the variable.
struct Literal {
    Variable variable;
    bool negated;
};

struct Term {
    Variable variable;
    int coefficient;
};

// With v the values of the variables: v0 + v1 - v2 <= 1 if the sign is 1, and >= 0 if it is -1.
struct Triangle {
    std::array<Variable, 3> variables;
    int sign;
    double multiplier;
};

// Any other row: a sum of terms that is at most `limit`.
struct LongRow {
    int first_term;
    int term_count;
    int limit;
    bool is_cut;
    std::uint64_t hash;
    double multiplier;
};

struct RowView {
    Span<Term> terms;
    int limit;
    double multiplier;
};

// A variable that a branch, or its reduced cost, has decided.
enum class Fixed : std::int8_t { no, zero, one };

class Relaxation {
public:
    // The table outlives this.
    Relaxation(const CostTable &table, BucketOrder reference, Budget &budget);

    // How many pairs a ranking does not treat in the cheapest way.
    static double count_paid_pairs(const CostTable &table, const BucketOrder &order,
                                   Budget &budget);

    const CostTable &table() const { return *table_; }
    const BucketOrder &reference() const { return reference_; }
    bool strict() const { return strict_; }

    // With ties, pair p has the variables 2p for b(first, second) and 2p + 1 for the reverse.
    int variables_per_pair() const { return strict_ ? 1 : 2; }
    int variable_count() const { return count_of(costs); }
    int row_count() const { return count_of(triangles) + count_of(long_rows); }
    double bytes() const;

    // The (x, y) of a variable b(x, y).
    Pair ends(Variable variable) const {
        const Pair pair = pairs[strict_ ? variable : variable / 2];
        return strict_ || variable % 2 == 0 ? pair : Pair{pair.second, pair.first};
    }

    // Gives the pair variables if it has none.
    Literal literal(Item x, Item y) {
        const bool reversed = x > y;
        const Pair pair{std::min(x, y), std::max(x, y)};
        int &index = index_of(pair);
        if (index < 0) {
            index = add_pair(pair);
        }
        return strict_ ? Literal{index, reversed} : Literal{2 * index + (reversed ? 1 : 0), false};
    }

    // The variable b(first, second), if the pair has one.
    std::optional<Variable> find_variable(Pair pair) const {
        const int index = pair_index_[slot_of(pair)];
        return index < 0 ? std::nullopt : std::optional(index * variables_per_pair());
    }

    // The row b(x, z) <= b(x, y) + b(y, z).
    Triangle triangle(Item x, Item y, Item z);

    // Adds the rows that are new, and returns how many those were.
    int add_triangles(const std::vector<Triangle> &found);
    bool add_long_row(std::vector<Term> &terms, int limit, bool is_cut);

    // Drops the rows whose multiplier is 0.
    void drop_idle_rows();

    // Drops the pairs that no row mentions and that are back where the reference has them, at no
    // regret. Returns each variable's new number, or -1.
    std::vector<Variable> drop_idle_pairs();

    // The rows and values at one time. Pairs may be added before it is restored, but not dropped.
    struct Snapshot {
        std::vector<double> values;
        std::vector<Triangle> triangles;
        std::vector<LongRow> long_rows;
        std::vector<Term> terms;
    };
    Snapshot snapshot() const { return {values, triangles, long_rows, terms}; }
    void restore(Snapshot snapshot);

    // Rows are numbered from 0, triangles first. The view is valid until the next call.
    RowView row(int index, std::array<Term, 3> &triangle_terms) const;
    double &multiplier(int index) {
        return index < count_of(triangles) ? triangles[index].multiplier
                                           : long_rows[index - triangles.size()].multiplier;
    }

    // Calls visit(index, row) for each row.
    template <class Visitor>
    void for_each_row(const Visitor &visit) const {
        std::array<Term, 3> triangle_terms{};
        for (int index = 0; index < row_count(); ++index) {
            visit(index, row(index, triangle_terms));
        }
    }

    std::vector<Pair> pairs;

    // By variable.
    std::vector<Cost> costs;
    std::vector<double> values;
    std::vector<Fixed> fixed;

    std::vector<Triangle> triangles;
    std::vector<LongRow> long_rows;
    std::vector<Term> terms;

private:
    static std::size_t slot_of(Pair pair) {
        return static_cast<std::size_t>(pair.second) * (pair.second - 1) / 2 + pair.first;
    }
    int &index_of(Pair pair) { return pair_index_[slot_of(pair)]; }
    int add_pair(Pair pair);
    bool is_idle(Variable variable) const;

    const CostTable *table_;
    BucketOrder reference_;
    bool strict_;
    std::vector<int> pair_index_; // -1 for a pair without variables
    std::unordered_set<std::uint64_t> long_row_hashes_;
};

inline RowView Relaxation::row(int index, std::array<Term, 3> &triangle_terms) const {
    if (index >= count_of(triangles)) {
        const LongRow &row = long_rows[index - triangles.size()];
        return {{&terms[row.first_term], static_cast<std::size_t>(row.term_count)},
                row.limit,
                row.multiplier};
    }
    const Triangle &row = triangles[index];
    triangle_terms = {{{row.variables[0], row.sign},
                       {row.variables[1], row.sign},
                       {row.variables[2], -row.sign}}};
    return {{triangle_terms.data(), 3}, (row.sign + 1) / 2, row.multiplier};
}

} // namespace kcf
