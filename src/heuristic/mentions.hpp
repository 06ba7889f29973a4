// The profile indexed by item, and from it the six counts of single pairs without a cost table.
#pragma once

#include "model/pair_costs.hpp"
#include "support/budget.hpp"

#include <limits>
#include <optional>

namespace kcf {

// A ranking that holds an item, or whose scope names it.
struct Mention {
    static constexpr Bucket missing = std::numeric_limits<Bucket>::max();

    int ranking;
    Bucket bucket;
    Lean lean = 0;
};

class Mentions {
public:
    // Nothing if the budget runs out.
    static std::optional<Mentions> index(const Instance &instance, Budget &budget);

    Span<Mention> operator[](Item item) const {
        return {mentions_.data() + starts_[item], starts_[item + 1] - starts_[item]};
    }

private:
    std::vector<Mention> mentions_;
    std::vector<std::size_t> starts_;
};

// Counts how the rankings stand to (x, pivot), in time that follows x's mentions.
class PivotCounts {
public:
    PivotCounts(const Instance &instance, const Mentions &mentions);

    void set_pivot(Item pivot);
    Item item() const { return pivot_; }
    PerStance<Cost> counts(Item x) const;
    PairCosts costs(Item x) const;

    // The weight of the rankings without a scope that hold the item.
    Cost presence(Item item) const;

    // The counts for an item of that presence which no ranking mentions along with the pivot.
    PerStance<Cost> counts_apart(Cost presence) const;

private:
    static constexpr Bucket out_of_scope = -1;

    struct Voter {
        Cost weight;
        Bucket pivot_bucket;
        bool scoped;
        Lean pivot_lean = 0;
    };

    Cost lean(Item x) const;

    const Instance *instance_;
    const Mentions *mentions_;
    std::vector<Voter> voters_;
    Cost unscoped_weight_ = 0;
    Span<Mention> pivot_mentions_;
    Item pivot_ = 0;
    Cost pivot_presence_ = 0;
    Cost pivot_lean_ = 0; // over the rankings without a scope
};

} // namespace kcf
