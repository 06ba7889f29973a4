#include "exact/relax/relaxation.hpp"

#include "support/random.hpp"

#include <utility>

namespace kcf {
namespace {

// Two variables decide the third.
std::uint64_t key_of(const Triangle &row) {
    return (static_cast<std::uint64_t>(row.variables[0]) << 33U) +
           (static_cast<std::uint64_t>(row.variables[1]) << 2U) +
           static_cast<std::uint64_t>(row.sign + 2);
}

// A set of non-zero keys, by open addressing.
class KeySet {
public:
    // Unusable if the call is interrupted.
    KeySet(std::size_t capacity, Budget &budget) {
        while ((std::size_t{1} << bits_) < 2 * capacity) {
            ++bits_;
        }
        cells_ = Cells(sizeof(std::uint64_t) << bits_);
        slots_ = cells_.as<std::uint64_t>();
        constexpr int line = 8;
        for_each_counted((1 << bits_) / line, 1, budget,
                         [&](int at) { std::fill_n(slots_ + at * line, line, 0); });
    }

    bool insert(std::uint64_t key) {
        std::uint64_t &slot = find(key);
        return std::exchange(slot, key) == 0;
    }

private:
    std::uint64_t &find(std::uint64_t key) {
        std::size_t at = mix_bits(key) >> (64U - bits_);
        while (slots_[at] != 0 && slots_[at] != key) {
            at = (at + 1) & ((std::size_t{1} << bits_) - 1);
        }
        return slots_[at];
    }

    unsigned bits_ = 3;
    Cells cells_;
    std::uint64_t *slots_ = nullptr;
};

template <class Visitor>
void for_each_paid_pair(const CostTable &table, const BucketOrder &order, Budget &budget,
                        const Visitor &visit) {
    table.visit([&](auto cell) {
        using Cell = decltype(cell);
        for (Item y = 0; y < table.size() && !budget.control().interrupted(); ++y) {
            const Cell *leads = table.lead_row<Cell>(y);
            const Cell *ties = table.strict() ? leads : table.tie_row<Cell>(y);
            for (Item x = 0; x < y; ++x) {
                const Cell tied_or_before = order[x] == order[y] ? ties[x] : Cell{0};
                const Cell chosen = order[x] < order[y] ? leads[x] : tied_or_before;
                if (chosen > std::min(std::min(leads[x], ties[x]), Cell{0})) {
                    visit(x, y);
                }
            }
            budget.spend(y);
        }
    });
}

} // namespace

double RelaxationState::bytes() const {
    constexpr double per_variable =
        sizeof(Pair) + sizeof(Cost) + sizeof(double) + sizeof(Fixed) + sizeof(Basis);
    return per_variable * variable_count() + 1.0 * sizeof(Triangle) * count_of(triangles) +
           1.0 * sizeof(LongRow) * count_of(long_rows) + 1.0 * sizeof(Term) * count_of(terms);
}

Relaxation::Relaxation(const CostTable &table, const BucketOrder &reference, Budget &budget)
    : table_(&table), reference_(&reference), cells_(sizeof(int) * slot_of({0, table.size()})),
      pair_index_(cells_.as<int>()) {
    strict = table.strict();
    for (Item second = 0; second < table.size() && !budget.control().interrupted(); ++second) {
        std::fill_n(pair_index_ + slot_of({0, second}), second, 0);
        budget.spend(second / 4);
    }
}

void Relaxation::add_paid_pairs(Budget &budget) {
    for_each_paid_pair(*table_, *reference_, budget, [&](Item x, Item y) { literal(x, y); });
}

double Relaxation::count_paid_pairs(const CostTable &table, const BucketOrder &order,
                                    Budget &budget) {
    Cost count = 0;
    for_each_paid_pair(table, order, budget, [&](Item /*x*/, Item /*y*/) { ++count; });
    return static_cast<double>(count);
}

void Relaxation::load(const RelaxationState &state) {
    for (const Pair pair : pairs) {
        pair_index_[slot_of(pair)] = 0;
    }
    RelaxationState::operator=(state);
    for (int index = 0; index < count_of(pairs); ++index) {
        pair_index_[slot_of(pairs[index])] = index + 1;
    }
}

void Relaxation::add_pair(Pair pair) {
    const auto add_variable = [&](Item x, Item y) {
        costs.push_back(strict ? -table_->lead(x, y) : -table_->tie(x, y));
        values.push_back(reference()[x] < reference()[y] ? 1 : 0);
        fixed.push_back(Fixed::no);
        basis.emplace_back();
    };
    add_variable(pair.first, pair.second);
    if (!strict) {
        add_variable(pair.second, pair.first);
    }
    pairs.push_back(pair);
}

Triangle Relaxation::triangle(Triple triple) {
    auto [x, y, z] = triple;
    int sign = -1;
    if (strict) {
        // The row forbids the cycle x, z, y. With the items sorted, that is one of two rows.
        const int descents = (x > y ? 1 : 0) + (y > z ? 1 : 0) + (z > x ? 1 : 0);
        sign = descents == 1 ? -1 : 1;
        const Item lowest = std::min({x, y, z});
        const Item highest = std::max({x, y, z});
        y = x + y + z - lowest - highest;
        x = lowest;
        z = highest;
    }
    return {{literal(x, y).variable, literal(y, z).variable, literal(x, z).variable}, sign, 0};
}

int Relaxation::add_triangles(const std::vector<Triple> &triples, Budget &budget) {
    const int before = count_of(triangles);
    KeySet known(triples.empty() ? 0 : triangles.size() + triples.size(), budget);
    for_each_counted(triples.empty() ? 0 : before, 3 * slowdown() * slowdown(), budget,
                     [&](int index) { known.insert(key_of(triangles[index])); });
    for_each_counted(count_of(triples), 25 * slowdown(), budget, [&](int index) {
        const Triangle row = triangle(triples[index]);
        if (known.insert(key_of(row))) {
            triangles.push_back(row);
        }
    });
    return count_of(triangles) - before;
}

void Relaxation::propose_row(const std::vector<Term> &row_terms, int limit) {
    std::uint64_t key = limit;
    for (const Term term : row_terms) {
        const Pair pair = ends(term.variable); // unlike its number, this never changes
        key += mix_bits((static_cast<std::uint64_t>(pair.first) << 48U) +
                        (static_cast<std::uint64_t>(pair.second) << 32U) +
                        static_cast<std::uint32_t>(term.coefficient));
    }
    proposed_.push_back({count_of(terms), count_of(row_terms), limit, key | 1U, 0});
    terms.insert(terms.end(), row_terms.begin(), row_terms.end());
}

int Relaxation::add_proposed_rows(Budget &budget) {
    const int before = count_of(long_rows);
    KeySet known(long_rows.size() + proposed_.size(), budget);
    for_each_counted(before, 3, budget, [&](int index) { known.insert(long_rows[index].key); });
    for_each_counted(count_of(proposed_), 10, budget, [&](int index) {
        if (known.insert(proposed_[index].key)) {
            long_rows.push_back(proposed_[index]);
        }
    });
    proposed_.clear();
    return count_of(long_rows) - before;
}

void Relaxation::drop_idle_rows() {
    std::size_t kept = 0;
    for (const Triangle &row : triangles) {
        const bool keep = row.multiplier > 0;
        triangles[kept] = row;
        kept += keep ? 1 : 0;
    }
    triangles.resize(kept);

    std::vector<Term> kept_terms;
    kept_terms.reserve(terms.size());
    kept = 0;
    for (LongRow row : long_rows) {
        if (row.multiplier > 0) {
            const auto first = terms.begin() + std::exchange(row.first_term, count_of(kept_terms));
            kept_terms.insert(kept_terms.end(), first, first + row.term_count);
            long_rows[kept++] = row;
        }
    }
    long_rows.resize(kept);
    terms.swap(kept_terms);
}

bool Relaxation::is_idle(Variable variable) const {
    const auto [x, y] = ends(variable);
    const bool ahead = reference()[x] < reference()[y];
    const bool reverse_decides = !strict && reference()[y] < reference()[x];
    const Cost rival = strict ? 0 : std::min<Cost>(0, costs[variable ^ 1]);
    const bool cheapest =
        ahead ? costs[variable] <= rival : costs[variable] >= 0 || reverse_decides;
    return cheapest && values[variable] == (ahead ? 1 : 0) && fixed[variable] == Fixed::no;
}

void Relaxation::drop_idle_pairs(Budget &budget) {
    std::vector<Variable> renumbered(variable_count(), -1);
    const bool marked = for_each_row(budget, [&](int /*index*/, const RowView &row) {
        for (const Term term : row.terms) {
            renumbered[term.variable] = 0;
        }
    });
    if (!marked) {
        return;
    }
    const int step = variables_per_pair();
    int kept = 0;
    for (int index = 0; index < count_of(pairs); ++index) {
        const Variable first = index * step;
        const Variable last = first + step - 1;
        if (renumbered[first] < 0 && renumbered[last] < 0 && is_idle(first) && is_idle(last)) {
            pair_index_[slot_of(pairs[index])] = 0;
            continue;
        }
        for (int offset = 0; offset < step; ++offset) {
            const Variable to = renumbered[first + offset] = kept * step + offset;
            costs[to] = costs[first + offset];
            values[to] = values[first + offset];
            fixed[to] = fixed[first + offset];
            basis[to] = basis[first + offset];
        }
        pairs[kept++] = pairs[index];
        pair_index_[slot_of(pairs[index])] = kept;
    }
    budget.spend(8 * static_cast<Work>(pairs.size()));
    pairs.resize(kept);
    costs.resize(static_cast<std::size_t>(kept) * step);
    values.resize(costs.size());
    fixed.resize(costs.size());
    basis.resize(costs.size());
    for (Triangle &row : triangles) {
        for (Variable &variable : row.variables) {
            variable = renumbered[variable];
        }
    }
    for (Term &term : terms) {
        term.variable = renumbered[term.variable];
    }
}

} // namespace kcf
