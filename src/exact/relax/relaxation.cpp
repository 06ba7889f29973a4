#include "exact/relax/relaxation.hpp"

#include "support/assert.hpp"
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

std::uint64_t key_of(const LongRow &row) {
    return row.key;
}

// Appends each of `fresh` that `rows` lacks, and returns how many those were. Only the fresh rows,
// which are few, go into a hash table; the others are looked up in it and mostly meet an empty
// slot.
template <class Row>
int append_new(std::vector<Row> &rows, std::vector<Row> &fresh, Budget &budget) {
    if (fresh.empty()) {
        return 0;
    }
    unsigned bits = 4;
    while ((std::size_t{1} << bits) < std::min(16 * fresh.size(), 3 * fresh.size() + rows.size())) {
        ++bits;
    }
    std::vector<int> slots(std::size_t{1} << bits); // places in `fresh`, from 1
    const auto find = [&](std::uint64_t key) -> int & {
        std::size_t at = key * 0x9e3779b97f4a7c15ULL >> (64U - bits);
        while (slots[at] != 0 && key_of(fresh[slots[at] - 1]) != key) {
            at = (at + 1) & (slots.size() - 1);
        }
        return slots[at];
    };
    const Work slowdown = bits > 21 ? 4 : 1;
    std::vector<std::uint8_t> known(fresh.size() + 1);
    for_each_counted(count_of(fresh), 15 * slowdown, budget, [&](int index) {
        known[std::exchange(find(key_of(fresh[index])), index + 1)] = 1;
    });
    for_each_counted(count_of(rows), 4 * slowdown, budget,
                     [&](int index) { known[find(key_of(rows[index]))] = 1; });
    const int before = count_of(rows);
    for_each_counted(count_of(fresh), 5, budget, [&](int index) {
        if (known[index + 1] == 0) {
            rows.push_back(std::move(fresh[index]));
        }
    });
    return count_of(rows) - before;
}

template <class Row>
bool outlasts(Row &row, int patience) {
    row.activity.idle_rounds = (row.multiplier > 0 ? 0 : 1) * (row.activity.idle_rounds + 1);
    return row.activity.idle_rounds <= patience;
}

bool is_idle(const RelaxationState &lp, Variable variable) {
    const bool ahead = lp.homes[variable] != 0;
    const bool reverse_decides = !lp.strict && lp.homes[variable ^ 1] != 0;
    const double rival = lp.strict ? 0 : std::min(0.0, lp.costs[variable ^ 1]);
    const bool cheapest =
        ahead ? lp.costs[variable] <= rival : lp.costs[variable] >= 0 || reverse_decides;
    return cheapest && lp.values[variable] == (ahead ? 1.0F : 0.0F) &&
           lp.fixed[variable] == Fixed::no;
}

} // namespace

double RelaxationState::bytes() const {
    constexpr double per_variable =
        sizeof(Pair) + 2 * sizeof(double) + sizeof(float) + 1 + sizeof(Fixed) + sizeof(Basis);
    return per_variable * variable_count() + 1.0 * sizeof(Triangle) * count_of(triangles) +
           1.0 * sizeof(LongRow) * count_of(long_rows) +
           1.0 * (sizeof(Term) + sizeof(kernel::Term)) * count_of(terms);
}

void RelaxationState::drop_idle_rows(int patience, Budget &budget) {
    budget.spend(2 * static_cast<Work>(triangles.size()) + 2 * static_cast<Work>(terms.size()));
    std::size_t kept = 0;
    for (Triangle row : triangles) {
        const bool keep = outlasts(row, patience);
        triangles[kept] = row;
        kept += keep ? 1 : 0;
    }
    triangles.resize(kept);

    // The rows' terms lie in the order of the rows.
    int kept_terms = 0;
    auto next = long_rows.begin();
    for (LongRow &row : long_rows) {
        if (outlasts(row, patience)) {
            const int first = std::exchange(row.first_term, kept_terms);
            for (int at = 0; at < row.term_count; ++at) {
                terms[kept_terms++] = terms[first + at];
            }
            if (&*next != &row) {
                *next = std::move(row);
            }
            ++next;
        }
    }
    long_rows.erase(next, long_rows.end());
    terms.resize(kept_terms);
}

void RelaxationState::drop_idle_pairs(Budget &budget) {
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
    std::vector<Variable> kept;
    kept.reserve(variable_count());
    for (Variable first = 0; first < variable_count(); first += step) {
        const Variable last = first + step - 1;
        if (renumbered[first] < 0 && renumbered[last] < 0 && is_idle(*this, first) &&
            is_idle(*this, last)) {
            offset += std::min({0.0, costs[first], costs[last]});
            continue;
        }
        pairs[kept.size() / step] = pairs[first / step];
        for (Variable variable = first; variable <= last; ++variable) {
            renumbered[variable] = count_of(kept);
            kept.push_back(variable);
        }
    }
    budget.spend(12 * static_cast<Work>(variable_count()) + 2 * slowdown() * row_count());
    pairs.resize(kept.size() / step);
    const auto compact = [&](auto &by_variable) {
        for (std::size_t to = 0; to < kept.size(); ++to) {
            by_variable[to] = by_variable[kept[to]];
        }
        by_variable.resize(kept.size());
    };
    compact(costs);
    compact(reduced);
    compact(values);
    compact(homes);
    compact(fixed);
    compact(basis);
    for (Triangle &row : triangles) {
        for (Variable &variable : row.variables) {
            variable = renumbered[variable];
        }
    }
    for (Term &term : terms) {
        term.variable = renumbered[term.variable];
    }
}

Relaxation::Relaxation(kernel::Proof &proof, const BucketOrder &reference, PairIndex index)
    : proof_(&proof), reference_(&reference), index_(std::move(index)) {
    strict = proof.strict();
}

void Relaxation::load(const RelaxationState &state) {
    index_.clear(pairs);
    RelaxationState::operator=(state);
    for (int index = 0; index < count_of(pairs); ++index) {
        index_[pairs[index]] = index + 1;
    }
}

RelaxationState Relaxation::unload() {
    index_.clear(pairs);
    RelaxationState state = std::exchange(static_cast<RelaxationState &>(*this), {});
    strict = state.strict;
    return state;
}

void Relaxation::add_pair(Pair pair) {
    const PairRegret regret = proof_->regret_of(pair.first, pair.second);
    const Cost at_zero = strict ? regret.after : regret.tied;
    const bool forced = std::max({regret.before, regret.after, at_zero}) >= forbidden;
    KCF_ASSERT(!forced ||
               (reference()[pair.first] < reference()[pair.second]) == (regret.before < forbidden));
    const auto add_variable = [&](Item x, Item y, Cost at_one) {
        const bool ahead = reference()[x] < reference()[y];
        costs.push_back(forced ? 0 : static_cast<double>(at_one - at_zero));
        reduced.push_back(costs.back());
        values.push_back(ahead ? 1 : 0);
        homes.push_back(ahead ? 1 : 0);
        const Fixed as_reference = ahead ? Fixed::one : Fixed::zero;
        fixed.push_back(forced ? as_reference : Fixed::no);
        basis.emplace_back();
    };
    add_variable(pair.first, pair.second, regret.before);
    if (!strict) {
        add_variable(pair.second, pair.first, regret.after);
    }
    offset += forced ? 0 : static_cast<double>(at_zero);
    pairs.push_back(pair);
}

Triangle Relaxation::triangle(kernel::Triangle items) {
    auto [x, y, z] = items;
    std::int8_t sign = -1;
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
    return {{literal(x, y).variable, literal(y, z).variable, literal(x, z).variable}, sign};
}

LongRow Relaxation::long_row(kernel::Row row) {
    const int first = count_of(terms);
    int limit = row->limit;
    std::uint64_t key = 0;
    for (const auto [x, y, coefficient] : row->terms) {
        const auto [variable, negated] = literal(x, y);
        terms.push_back({variable, negated ? -coefficient : coefficient});
        limit -= negated ? coefficient : 0;
        const Pair pair = ends(variable); // unlike its number, this never changes
        key += mix_bits(mix_bits((static_cast<std::uint64_t>(pair.first) << 32U) + pair.second) +
                        terms.back().coefficient);
    }
    return {std::move(row), first, count_of(terms) - first, limit, {}, key + limit, 0};
}

int Relaxation::add(FoundRows rows, Budget &budget) {
    std::vector<Triangle> fresh_triangles;
    fresh_triangles.reserve(rows.triangles.size());
    for_each_counted(count_of(rows.triangles), 30 * slowdown(), budget, [&](int index) {
        fresh_triangles.push_back(triangle(rows.triangles[index]));
    });
    std::vector<LongRow> fresh_others;
    fresh_others.reserve(rows.others.size());
    const int terms_before = count_of(terms);
    for_each_counted(count_of(rows.others), 20, budget, [&](int index) {
        fresh_others.push_back(long_row(std::move(rows.others[index])));
    });
    budget.spend(20 * slowdown() * (count_of(terms) - terms_before));
    return append_new(triangles, fresh_triangles, budget) +
           append_new(long_rows, fresh_others, budget);
}

double Relaxation::value(Item x, Item y) const {
    const auto [variable, negated] = literal_at(index_.at({std::min(x, y), std::max(x, y)}), x > y);
    return negated ? 1 - values[variable] : values[variable];
}

} // namespace kcf
