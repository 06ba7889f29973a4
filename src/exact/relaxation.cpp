#include "exact/relaxation.hpp"

#include "support/random.hpp"

#include <iterator>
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
    explicit KeySet(std::size_t capacity) {
        while ((std::size_t{1} << bits_) < 2 * capacity) {
            ++bits_;
        }
        slots_.resize(std::size_t{1} << bits_);
    }

    bool insert(std::uint64_t key) {
        std::uint64_t &slot = find(key);
        return std::exchange(slot, key) == 0;
    }

private:
    std::uint64_t &find(std::uint64_t key) {
        std::size_t at = mix_bits(key) >> (64U - bits_);
        while (slots_[at] != 0 && slots_[at] != key) {
            at = (at + 1) & (slots_.size() - 1);
        }
        return slots_[at];
    }

    unsigned bits_ = 1;
    std::vector<std::uint64_t> slots_;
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

Relaxation::Relaxation(const CostTable &table, BucketOrder reference, Budget &budget)
    : table_(&table), reference_(std::move(reference)), strict_(table.strict()),
      pair_index_(static_cast<std::size_t>(table.size()) * (table.size() - 1) / 2, -1) {
    for_each_paid_pair(table, reference_, budget, [&](Item x, Item y) { literal(x, y); });
}

double Relaxation::count_paid_pairs(const CostTable &table, const BucketOrder &order,
                                    Budget &budget) {
    Cost count = 0;
    for_each_paid_pair(table, order, budget, [&](Item /*x*/, Item /*y*/) { ++count; });
    return static_cast<double>(count);
}

double Relaxation::bytes() const {
    // Vectors hold up to twice what they use, and a step's work space as much again.
    constexpr double per_variable = 100;
    constexpr double per_row = 100;
    constexpr double per_term = 32;
    return per_variable * variable_count() + per_row * row_count() + per_term * count_of(terms);
}

int Relaxation::add_pair(Pair pair) {
    const auto add_variable = [&](Item x, Item y) {
        costs.push_back(strict_ ? -table_->lead(x, y) : -table_->tie(x, y));
        values.push_back(reference_[x] < reference_[y] ? 1 : 0);
        fixed.push_back(Fixed::no);
    };
    add_variable(pair.first, pair.second);
    if (!strict_) {
        add_variable(pair.second, pair.first);
    }
    pairs.push_back(pair);
    return count_of(pairs) - 1;
}

Triangle Relaxation::triangle(Item x, Item y, Item z) {
    int sign = -1;
    if (strict_) {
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

int Relaxation::add_triangles(const std::vector<Triangle> &found) {
    KeySet known(triangles.size() + found.size());
    for (const Triangle &row : triangles) {
        known.insert(key_of(row));
    }
    const int before = count_of(triangles);
    std::copy_if(found.begin(), found.end(), std::back_inserter(triangles),
                 [&](const Triangle &row) { return known.insert(key_of(row)); });
    return count_of(triangles) - before;
}

bool Relaxation::add_long_row(std::vector<Term> &row_terms, int limit, bool is_cut) {
    std::uint64_t hash = limit;
    for (const Term term : row_terms) {
        const Pair pair = ends(term.variable); // unlike its number, this never changes
        hash += mix_bits((static_cast<std::uint64_t>(pair.first) << 48U) +
                         (static_cast<std::uint64_t>(pair.second) << 32U) +
                         static_cast<std::uint32_t>(term.coefficient));
    }
    if (row_terms.empty() || !long_row_hashes_.insert(hash).second) {
        return false;
    }
    long_rows.push_back({count_of(terms), count_of(row_terms), limit, is_cut, hash, 0});
    terms.insert(terms.end(), row_terms.begin(), row_terms.end());
    return true;
}

void Relaxation::drop_idle_rows() {
    std::size_t kept = 0;
    for (const Triangle &row : triangles) {
        triangles[kept] = row;
        kept += row.multiplier > 0 ? 1 : 0;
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
        } else {
            long_row_hashes_.erase(row.hash);
        }
    }
    long_rows.resize(kept);
    terms.swap(kept_terms);
}

void Relaxation::restore(Snapshot snapshot) {
    values = std::move(snapshot.values);
    for (Variable variable = count_of(values); variable < variable_count(); ++variable) {
        const auto [x, y] = ends(variable);
        values.push_back(reference_[x] < reference_[y] ? 1 : 0);
    }
    triangles = std::move(snapshot.triangles);
    long_rows = std::move(snapshot.long_rows);
    terms = std::move(snapshot.terms);
    long_row_hashes_.clear();
    for (const LongRow &row : long_rows) {
        long_row_hashes_.insert(row.hash);
    }
}

bool Relaxation::is_idle(Variable variable) const {
    const auto [x, y] = ends(variable);
    const bool chosen = reference_[x] < reference_[y];
    const Cost rival = strict_ ? 0 : std::min<Cost>(0, costs[variable ^ 1]);
    const bool cheapest = chosen
                              ? costs[variable] <= rival
                              : costs[variable] >= 0 || (!strict_ && reference_[y] < reference_[x]);
    return cheapest && values[variable] == (chosen ? 1 : 0) && fixed[variable] == Fixed::no;
}

std::vector<Variable> Relaxation::drop_idle_pairs() {
    std::vector<Variable> renumbered(variable_count(), -1);
    for_each_row([&](int /*index*/, const RowView &row) {
        for (const Term term : row.terms) {
            renumbered[term.variable] = 0;
        }
    });
    const int step = variables_per_pair();
    int kept = 0;
    for (int index = 0; index < count_of(pairs); ++index) {
        const Variable first = index * step;
        const Variable last = first + step - 1;
        if (renumbered[first] < 0 && renumbered[last] < 0 && is_idle(first) && is_idle(last)) {
            index_of(pairs[index]) = -1;
            continue;
        }
        for (int offset = 0; offset < step; ++offset) {
            const Variable to = renumbered[first + offset] = kept * step + offset;
            costs[to] = costs[first + offset];
            values[to] = values[first + offset];
            fixed[to] = fixed[first + offset];
        }
        pairs[kept] = pairs[index];
        index_of(pairs[kept]) = kept;
        ++kept;
    }
    pairs.resize(kept);
    costs.resize(static_cast<std::size_t>(kept) * step);
    values.resize(costs.size());
    fixed.resize(costs.size());
    for (Triangle &row : triangles) {
        for (Variable &variable : row.variables) {
            variable = renumbered[variable];
        }
    }
    for (Term &term : terms) {
        term.variable = renumbered[term.variable];
    }
    return renumbered;
}

} // namespace kcf
