// The linear relaxation of one problem, as far as it has been generated.
//
// The variable b(x, y) is 1 when x is strictly before y. With ties a pair has two variables, in
// the triangle b(x, y) + b(y, x) <= 1; without, it has one, and b(y, x) = 1 - b(x, y). A pair gets
// variables only once the reference ranking pays for it or a row mentions it. Every other pair
// stays as the reference has it, at no regret.
//
// Nothing here is trusted: the multipliers become a bound only in the kernel (see certificate.hpp).
#pragma once

#include "exact/proof/proof.hpp"
#include "exact/relax/pair_index.hpp"

#include <array>
#include <iterator>

namespace kcf {

using Variable = int;

// b(x, y) is the variable itself, or 1 less the variable.
struct Literal {
    Variable variable;
    bool negated;
};

struct Term {
    Variable variable;
    int coefficient;
};

// What the last rounds did with a row.
struct Activity {
    std::uint8_t idle_rounds = 0; // for which its multiplier has been 0
    bool moving = true;           // its multiplier changed in the last round, or it is new
};

// With v the values of the variables: v0 + v1 - v2 <= 1 if the sign is 1, and >= 0 if it is -1.
struct Triangle {
    std::array<Variable, 3> variables;
    std::int8_t sign;
    Activity activity{};
    double multiplier = 0;
};

// Any other row: a sum of terms that is at most `limit`.
struct LongRow {
    kernel::Row source; // why it holds
    int first_term;
    int term_count;
    int limit;
    Activity activity;
    std::uint64_t key; // tells rows apart
    double multiplier;
};

struct RowView {
    Span<Term> terms;
    int limit;
    double multiplier;
};

// A variable that a requirement, a branch, or its reduced cost has decided.
enum class Fixed : std::int8_t { no, zero, one };

// How hard to look for rows. A coarse search ignores small violations and adds noise, which spreads
// the new rows over many items; a fine one misses almost nothing.
enum class Precision { coarse, fine };

// What a search for violated rows returns.
struct FoundRows {
    std::vector<kernel::Triangle> triangles;
    std::vector<kernel::Row> others;

    int count() const { return count_of(triangles) + count_of(others); }

    void take(FoundRows more) {
        if (count() == 0) {
            *this = std::move(more);
            return;
        }
        triangles.insert(triangles.end(), more.triangles.begin(), more.triangles.end());
        std::move(more.others.begin(), more.others.end(), std::back_inserter(others));
    }
};

// Where a variable stood in the last simplex basis.
struct Basis {
    bool basic = false;
    bool pair_binding = false; // for the row b(x, y) + b(y, x) <= 1
};

// All that changes as a relaxation is worked on. A node of the search tree keeps a copy.
struct RelaxationState {
    bool strict = true;
    std::vector<Pair> pairs; // the smaller id first
    double offset = 0;       // the regret with every variable at 0

    // By variable.
    std::vector<double> costs;
    std::vector<double> reduced; // each cost plus its share of the rows' multipliers
    std::vector<float> values;
    std::vector<std::int8_t> homes; // its value in the reference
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
        return 1 + (variable_count() > 150'000 ? 1 : 0) + (variable_count() > 3'000'000 ? 2 : 0);
    }

    // With ties, b(x, y) = 1 also fixes b(y, x) = 0.
    void fix(Variable variable, bool value) {
        fixed[variable] = value ? Fixed::one : Fixed::zero;
        if (value && !strict) {
            fixed[variable ^ 1] = Fixed::zero;
        }
    }

    // Rows are numbered from 0, triangles first. A triangle's terms are written to `storage`.
    RowView row(int index, std::array<Term, 3> &storage) const {
        if (index >= count_of(triangles)) {
            const LongRow &row = long_rows[index - triangles.size()];
            return {{&terms[row.first_term], static_cast<std::size_t>(row.term_count)},
                    row.limit,
                    row.multiplier};
        }
        const auto &[variables, sign, activity, multiplier] = triangles[index];
        storage = {{{variables[0], sign}, {variables[1], sign}, {variables[2], -sign}}};
        return {{storage.data(), 3}, (sign + 1) / 2, multiplier};
    }

    // A triangle as the kernel names it.
    kernel::Triangle items_of(const Triangle &row) const {
        const auto [x, y] = ends(row.variables[0]);
        const Item z = ends(row.variables[1]).second;
        return row.sign < 0 ? kernel::Triangle{x, y, z} : kernel::Triangle{z, y, x};
    }

    double &multiplier(int index) {
        return index < count_of(triangles) ? triangles[index].multiplier
                                           : long_rows[index - triangles.size()].multiplier;
    }

    // Calls visit(index, row) for each row, unless the call is interrupted first.
    template <class Visitor>
    bool for_each_row(Budget &budget, const Visitor &visit) const {
        std::array<Term, 3> storage{};
        budget.spend(count_of(terms));
        return for_each_counted(row_count(), 4 * slowdown(), budget,
                                [&](int index) { visit(index, row(index, storage)); });
    }

    // for_stretches() over the variables. No pair is split.
    template <class Visitor>
    void for_variables(double work, Budget &budget, const Visitor &visit) const {
        const int step = variables_per_pair();
        for_stretches(count_of(pairs), work * step, budget,
                      [&](int first, int end) { visit(first * step, end * step); });
    }

    // Drops the rows whose multiplier has been 0 at more than `patience` calls in a row.
    void drop_idle_rows(int patience, Budget &budget);

    // Drops the pairs that no row mentions and that are back where the reference has them, at no
    // regret. The other variables get new numbers.
    void drop_idle_pairs(Budget &budget);
};

// A state that can grow: it finds a pair's variables, and takes the costs of new ones from a proof.
class Relaxation : public RelaxationState {
public:
    // Has no variables yet. The proof and the reference outlive this. After an interruption, no
    // pair may be added.
    Relaxation(kernel::Proof &proof, const BucketOrder &reference, PairIndex index);

    // A state has the same proof and reference. Unloading leaves no variable.
    void load(const RelaxationState &state);
    RelaxationState unload();

    int item_count() const { return count_of(*reference_); }
    const BucketOrder &reference() const { return *reference_; }
    kernel::Proof &proof() const { return *proof_; }

    // Gives the pair variables if it has none.
    Literal literal(Item x, Item y) {
        const Pair pair{std::min(x, y), std::max(x, y)};
        int &index = index_[pair];
        if (index == 0) {
            add_pair(pair);
            index = count_of(pairs);
        }
        return literal_at(index, x > y);
    }

    // Adds the rows that are new, and returns how many those were.
    int add(FoundRows rows, Budget &budget);

    // b(x, y), for a pair that has variables.
    double value(Item x, Item y) const;

private:
    Literal literal_at(int index, bool reversed) const {
        return strict ? Literal{index - 1, reversed}
                      : Literal{2 * index - (reversed ? 1 : 2), false};
    }
    void add_pair(Pair pair);
    Triangle triangle(kernel::Triangle items);
    LongRow long_row(kernel::Row row);

    kernel::Proof *proof_;
    const BucketOrder *reference_;
    PairIndex index_; // from 1; 0 for a pair without variables
};

} // namespace kcf
