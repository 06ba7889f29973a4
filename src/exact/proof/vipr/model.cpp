#include "exact/proof/vipr/model.hpp"

#include "support/random.hpp"

#include <utility>

namespace kcf::vipr {
namespace {

// A pair's variables, in memory and in the text.
constexpr double bytes_per_pair = 300;

std::string_view name_of(kernel::Row::Rule rule) {
    constexpr std::array<std::string_view, 3> names{"path", "cycle", "small"};
    return names.at(static_cast<std::size_t>(rule));
}

} // namespace

std::size_t Numbers::place_of(std::uint64_t key) const {
    std::size_t at = mix_bits(key) & (slots_.size() - 1);
    while (slots_[at].second != unset && slots_[at].first != key) {
        at = (at + 1) & (slots_.size() - 1);
    }
    return at;
}

int &Numbers::operator[](std::uint64_t key) {
    if (2 * count_ > slots_.size()) {
        for (const auto &slot : std::exchange(slots_, Slots(4 * slots_.size(), {0, unset}))) {
            if (slot.second != unset) {
                slots_[place_of(slot.first)] = slot;
            }
        }
    }
    auto &[known, number] = slots_[place_of(key)];
    count_ += number == unset ? 1 : 0;
    known = key;
    return number;
}

Model::Model(const Part &part, int first_variable, StatedRows &rows, double room)
    : first(first_variable), part_(&part), reason_(part.proof->reason()), rows_(&rows),
      room_(room) {
    const BucketOrder &order = part.order;
    for (Item x = 0; x < count_of(order) && is_complete(); ++x) {
        for (Item y = x + 1; y < count_of(order); ++y) {
            const PairRegret pair = part.proof->regret_of(x, y);
            const Cost ordered = order[x] < order[y] ? pair.before : pair.after;
            if ((order[x] == order[y] ? pair.tied : ordered) > 0) {
                add_pair(x, y);
            }
        }
    }
    add_reason(*reason_);
}

std::uint64_t Model::key_of(Item x, Item y) const {
    return static_cast<std::uint64_t>(x) * part_->order.size() + y;
}

void Model::add_pair(Item x, Item y) {
    if (x > y) {
        std::swap(x, y);
    }
    if (x == y || pairs_.at(key_of(x, y)) != Numbers::unset) {
        return;
    }
    pairs_[key_of(x, y)] = count_of(variables);
    room_ -= bytes_per_pair;
    const PairRegret pair = part_->proof->regret_of(x, y);
    const bool forced = pair.before == forbidden || pair.after == forbidden;
    const PairRegret costs = forced ? PairRegret{0, 0, 0} : pair;
    const Cost base = strict() ? costs.after : costs.tied;
    constant += base;
    variables.push_back({x, y, costs.before - base});
    const std::array ends{x, y};
    const Span<Item> items(ends.data(), 2);
    if (!strict()) {
        variables.push_back({y, x, costs.after - base});
        pair_rows.push_back(state("cycle", items, {{x, y, 1}, {y, x, 1}}, 1));
    }
    if (forced && pair.tied == 0) {
        required_rows.push_back(state("required", items, {{x, y, 1}, {y, x, 1}}, 0));
    } else if (forced) {
        const kernel::Term ahead =
            pair.before == 0 ? kernel::Term{x, y, -1} : kernel::Term{y, x, -1};
        required_rows.push_back(state("required", items, {ahead}, -1));
    }
}

void Model::add_reason(const kernel::Reason &reason) {
    if (reason.sum && sums_.count(reason.sum.get()) == 0) {
        Weighted &rows = sums_[reason.sum.get()];
        rows.reserve(reason.sum->triangles.size() + reason.sum->rows.size());
        for (const auto &[triangle, multiplier] : reason.sum->triangles) {
            rows.emplace_back(is_complete() ? add_triangle(triangle) : 0, multiplier);
        }
        for (const auto &[row, multiplier] : reason.sum->rows) {
            rows.emplace_back(is_complete() ? add_row(row) : 0, multiplier);
        }
    }
    for (const kernel::Decision decision : reason.decisions) {
        add_pair(decision.x, decision.y);
    }
    for (const auto &side : reason.sides) {
        if (side) {
            add_reason(*side);
        }
    }
}

int Model::add_triangle(kernel::Triangle row) {
    const auto [x, y, z] = row;
    int &known = triangles_[key_of(x, y) * part_->order.size() + z];
    if (known == Numbers::unset) {
        const std::array items{x, y, z};
        known = state("path", {items.data(), 3}, {{x, y, -1}, {y, z, -1}, {x, z, 1}}, 0);
    }
    return known;
}

int Model::add_row(const kernel::Row &row) {
    if (row->rule == kernel::Row::Rule::path && row->items.size() == 3) {
        return add_triangle({row->items[0], row->items[1], row->items[2]});
    }
    if (const auto known = other_rows_.find(row.operator->()); known != other_rows_.end()) {
        return known->second;
    }
    if (row->rule != kernel::Row::Rule::half_sum) {
        return other_rows_[row.operator->()] =
                   state(name_of(row->rule), row->items, row->terms, row->limit);
    }
    std::vector<int> parents;
    for (const kernel::Row &parent : row->parents) {
        parents.push_back(add_row(parent));
    }
    inequalities.push_back(translate(row->terms, row->limit));
    inequalities.back().parents = std::move(parents);
    return other_rows_[row.operator->()] = count_of(inequalities) - 1;
}

// A row's name has its number, its kind and its items.
int Model::state(std::string_view kind, Span<Item> items, const std::vector<kernel::Term> &terms,
                 int limit) {
    for (const kernel::Term term : terms) {
        add_pair(term.x, term.y);
    }
    Inequality row = translate(terms, limit);
    row.stated = rows_->count++;
    Text &text = rows_->text;
    text << kind << row.stated;
    for (const Item item : items) {
        text << '_' << part_->names[item];
    }
    text << " L " << row.limit << ' ' << count_of(row.terms);
    for (const Term term : row.terms) {
        text << ' ' << index_of(term.variable) << ' ' << term.coefficient;
    }
    text << '\n';
    inequalities.push_back(std::move(row));
    return count_of(inequalities) - 1;
}

Inequality Model::translate(const std::vector<kernel::Term> &terms, int limit) const {
    Inequality row{{}, limit};
    row.terms.reserve(terms.size());
    for (const auto [x, y, coefficient] : terms) {
        if (x != y) {
            const int variable = pairs_.at(key_of(std::min(x, y), std::max(x, y)));
            const bool turned = x > y && strict();
            row.terms.push_back(
                {variable + (x > y && !turned ? 1 : 0), turned ? -coefficient : coefficient});
            row.limit -= turned ? coefficient : 0;
        }
    }
    std::sort(row.terms.begin(), row.terms.end(),
              [](Term one, Term other) { return one.variable < other.variable; });
    for (std::size_t at = 1; at < row.terms.size(); ++at) {
        if (row.terms[at].variable == row.terms[at - 1].variable) {
            row.terms[at].coefficient += std::exchange(row.terms[at - 1].coefficient, 0);
        }
    }
    const auto is_zero = [](Term term) { return term.coefficient == 0; };
    row.terms.erase(std::remove_if(row.terms.begin(), row.terms.end(), is_zero), row.terms.end());
    return row;
}

} // namespace kcf::vipr
