// The linear relaxation of one table's problem, as far as it has been generated.
//
// The variable b(x, y) is 1 when x is strictly before y. With ties a pair has two variables, in
// the triangle b(x, y) + b(y, x) <= 1; without, it has one, and b(y, x) = 1 - b(x, y). A pair gets
// variables only once the reference ranking pays for it or a row mentions it. Every other pair
// stays as the reference has it, at no regret.
//
// Every row holds for every ranking, so any multipliers y >= 0 give a lower bound: see Certificate.
#pragma once

#include "model/cost_table.hpp"

#include <array>

namespace kcf {

using Variable = int;

struct Pair {
    Item first;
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
    std::uint64_t key; // tells rows apart
    double multiplier;
};

struct RowView {
    Span<Term> terms;
    int limit;
    double multiplier;
};

// A variable that a branch, or its reduced cost, has decided.
enum class Fixed : std::int8_t { no, zero, one };

// Where a variable stood in the last simplex basis.
struct Basis {
    bool basic = false;
    bool pair_binding = false; // for the row b(x, y) + b(y, x) <= 1
};

// All that changes as a relaxation is worked on. A node of the search tree keeps a copy.
struct RelaxationState {
    bool strict = true;
    std::vector<Pair> pairs; // the smaller id first

    // By variable.
    std::vector<Cost> costs;
    std::vector<double> values;
    std::vector<Fixed> fixed;
    std::vector<Basis> basis;

    std::vector<Triangle> triangles;
    std::vector<LongRow> long_rows;
    std::vector<Term> terms;

    // With ties, pair p has the variables 2p for b(first, second) and 2p + 1 for the reverse.
    int variables_per_pair() const { return strict ? 1 : 2; }

    // The (x, y) of a variable b(x, y).
    Pair ends(Variable variable) const {
        const Pair pair = pairs[strict ? variable : variable / 2];
        return strict || variable % 2 == 0 ? pair : Pair{pair.second, pair.first};
    }

    int variable_count() const { return count_of(costs); }
    int row_count() const { return count_of(triangles) + count_of(long_rows); }
    double bytes() const;

    // How many times slower a row is to visit, once its variables no longer fit in the caches.
    Work slowdown() const {
        return 1 + (variable_count() > 400'000 ? 1 : 0) + (variable_count() > 3'000'000 ? 1 : 0);
    }

    // Rows are numbered from 0, triangles first. A triangle's terms are written to `storage`.
    RowView row(int index, std::array<Term, 3> &storage) const {
        if (index >= count_of(triangles)) {
            const LongRow &row = long_rows[index - triangles.size()];
            return {{&terms[row.first_term], static_cast<std::size_t>(row.term_count)},
                    row.limit,
                    row.multiplier};
        }
        const auto &[variables, sign, multiplier] = triangles[index];
        storage = {{{variables[0], sign}, {variables[1], sign}, {variables[2], -sign}}};
        return {{storage.data(), 3}, (sign + 1) / 2, multiplier};
    }

    double &multiplier(int index) {
        return index < count_of(triangles) ? triangles[index].multiplier
                                           : long_rows[index - triangles.size()].multiplier;
    }

    // Calls visit(index, row) for each row, unless the call is interrupted first.
    template <class Visitor>
    bool for_each_row(Budget &budget, const Visitor &visit) const {
        const Work work_per_row = 3 * slowdown() * slowdown();
        std::array<Term, 3> storage{};
        return for_each_counted(row_count(), work_per_row, budget,
                                [&](int index) { visit(index, row(index, storage)); });
    }
};

class Relaxation : public RelaxationState {
public:
    // Has no variables yet. The table and the reference outlive this. After an interruption, no
    // pair may be added.
    Relaxation(const CostTable &table, const BucketOrder &reference, Budget &budget);

    // Adds the pairs that the reference does not treat in the cheapest way. Bounds need them all.
    void add_paid_pairs(Budget &budget);
    static double count_paid_pairs(const CostTable &table, const BucketOrder &order,
                                   Budget &budget);

    // Takes over the state of a relaxation with the same table and reference.
    void load(const RelaxationState &state);

    const CostTable &table() const { return *table_; }
    const BucketOrder &reference() const { return *reference_; }

    // Gives the pair variables if it has none.
    Literal literal(Item x, Item y) {
        const bool reversed = x > y;
        const Pair pair{std::min(x, y), std::max(x, y)};
        int &index = pair_index_[slot_of(pair)];
        if (index == 0) {
            add_pair(pair);
            index = count_of(pairs);
        }
        return strict ? Literal{index - 1, reversed}
                      : Literal{2 * index - (reversed ? 1 : 2), false};
    }

    // The variable b(first, second), if the pair has one; the smaller id is first.
    std::optional<Variable> find_variable(Pair pair) const {
        const int index = pair_index_[slot_of(pair)];
        return index == 0 ? std::nullopt : std::optional((index - 1) * variables_per_pair());
    }

    // Adds the rows b(x, z) <= b(x, y) + b(y, z) that are new, and returns how many those were.
    using Triple = std::array<Item, 3>;
    int add_triangles(const std::vector<Triple> &triples, Budget &budget);

    // Collects rows, then adds those that are new and returns how many they were.
    void propose_row(const std::vector<Term> &row_terms, int limit);
    int add_proposed_rows(Budget &budget);

    // Drops the rows whose multiplier is 0.
    void drop_idle_rows();

    // Drops the pairs that no row mentions and that are back where the reference has them, at no
    // regret. The other variables get new numbers.
    void drop_idle_pairs(Budget &budget);

private:
    static std::size_t slot_of(Pair pair) {
        return static_cast<std::size_t>(pair.second) * (pair.second - 1) / 2 + pair.first;
    }
    void add_pair(Pair pair);
    Triangle triangle(Triple triple);
    bool is_idle(Variable variable) const;

    const CostTable *table_;
    const BucketOrder *reference_;
    Cells cells_;
    int *pair_index_; // from 1; 0 for a pair without variables
    std::vector<LongRow> proposed_;
};

} // namespace kcf
