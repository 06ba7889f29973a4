// A lower bound on the regret of a subset of a table's items, from those of a relaxation's rows
// that lie within the subset. It is the kernel's sum, in the same integers, but kept up to date as
// items come and go, at the cost of their own rows alone.
#pragma once

#include "exact/proof/proof.hpp"

#include <unordered_map>

namespace kcf {

struct RelaxationState;

class SubsetBound {
public:
    // At first, all the items are members.
    SubsetBound(const CostTable &table, const RelaxationState &relaxation, Budget &budget);

    void set_member(Item item, bool is_member, Budget &budget) {
        if (is_member != (is_member_[item] != 0)) {
            toggle(item, budget);
        }
    }
    Cost bound() const;

private:
    using Multiplier = kernel::Multiplier;

    // Each choice's regret, plus its share of the rows: the smaller id first, last, and tied.
    using ReducedCosts = std::array<Multiplier, 3>;

    struct Term {
        int pair;
        std::int16_t choice;
        std::int16_t coefficient;
    };
    struct Row {
        Multiplier multiplier;
        int first_term;
        int end_term;
        int limit;
        int missing = 0; // how many of its items are no members
    };
    using PairNumbers = std::unordered_map<std::int64_t, int>;

    void add_row(const CostTable &table, Span<kernel::Term> terms, int limit, double multiplier,
                 PairNumbers &numbers);
    void count_row(const Row &row, int sign);
    void toggle(Item item, Budget &budget);

    std::vector<ReducedCosts> pairs_;
    std::vector<Term> terms_;
    std::vector<Row> rows_;
    std::vector<std::vector<int>> rows_of_; // by item
    std::vector<std::uint8_t> is_member_;
    Multiplier total_ = 0;
};

} // namespace kcf
