#include "medians/subset_bound.hpp"

#include "exact/relax/multiplier.hpp"
#include "exact/relax/relaxation.hpp"

#include <limits>

namespace kcf {

SubsetBound::SubsetBound(const CostTable &table, const RelaxationState &relaxation, Budget &budget)
    : rows_of_(table.size()), is_member_(table.size(), 1) {
    PairNumbers numbers(2 * relaxation.pairs.size());
    for_each_counted(count_of(relaxation.triangles), 100, budget, [&](int index) {
        const auto [x, y, z] = relaxation.items_of(relaxation.triangles[index]);
        const std::array<kernel::Term, 3> terms{{{x, z, 1}, {x, y, -1}, {y, z, -1}}};
        add_row(table, {terms.data(), 3}, 0, relaxation.triangles[index].multiplier, numbers);
    });
    for_each_counted(count_of(relaxation.long_rows), 300, budget, [&](int index) {
        const LongRow &row = relaxation.long_rows[index];
        add_row(table, row.source->terms, row.source->limit, row.multiplier, numbers);
    });
}

void SubsetBound::add_row(const CostTable &table, Span<kernel::Term> terms, int limit,
                          double multiplier, PairNumbers &numbers) {
    const auto is_large = [](kernel::Term term) {
        return std::abs(term.coefficient) > std::numeric_limits<std::int16_t>::max();
    };
    if (!(multiplier > 0) || std::any_of(terms.begin(), terms.end(), is_large)) {
        return;
    }
    const int first_term = count_of(terms_);
    for (const auto [x, y, coefficient] : terms) {
        const auto [low, high] = std::minmax(x, y);
        const auto [entry, is_new] =
            numbers.try_emplace(std::int64_t{low} * table.size() + high, count_of(pairs_));
        if (is_new) {
            const PairRegret regret = table.regret(low, high);
            // A forced pair's one choice is the one without regret.
            const bool forced = table.requirements().between(low, high) != Forced::no;
            const auto scaled = [&](Cost cost) {
                return kernel::one * (forced && cost > 0 ? forbidden : cost);
            };
            pairs_.push_back({scaled(regret.before), scaled(regret.after), scaled(regret.tied)});
        }
        terms_.push_back({entry->second, static_cast<std::int16_t>(x < y ? 0 : 1),
                          static_cast<std::int16_t>(coefficient)});
        for (const Item item : {x, y}) {
            if (rows_of_[item].empty() || rows_of_[item].back() != count_of(rows_)) {
                rows_of_[item].push_back(count_of(rows_));
            }
        }
    }
    rows_.push_back({kernel::to_multiplier(multiplier), first_term, count_of(terms_), limit});
    count_row(rows_.back(), 1);
}

void SubsetBound::count_row(const Row &row, int sign) {
    const Multiplier multiplier = sign * row.multiplier;
    total_ -= multiplier * row.limit;
    for (int at = row.first_term; at < row.end_term; ++at) {
        ReducedCosts &costs = pairs_[terms_[at].pair];
        total_ -= std::min({costs[0], costs[1], costs[2]});
        costs[terms_[at].choice] += multiplier * terms_[at].coefficient;
        total_ += std::min({costs[0], costs[1], costs[2]});
    }
}

void SubsetBound::toggle(Item item, Budget &budget) {
    const bool joins = is_member_[item] == 0;
    is_member_[item] = joins ? 1 : 0;
    Work work = 0;
    for (const int index : rows_of_[item]) {
        Row &row = rows_[index];
        row.missing += joins ? -1 : 1;
        if (row.missing == (joins ? 0 : 1)) {
            count_row(row, joins ? 1 : -1);
            work += 6 * (row.end_term - row.first_term);
        }
    }
    budget.spend(work + 2 * static_cast<Work>(rows_of_[item].size()));
}

Cost SubsetBound::bound() const {
    return kernel::rounded_up(total_);
}

} // namespace kcf
