// What is known so far of the rankings that are as good as a consensus. Here a rank counts from 0:
// it is the number of items strictly ahead.
#pragma once

#include "medians/preference.hpp"
#include "support/budget.hpp"

#include <functional>

namespace kcf {

struct RankRange {
    int best = 0;
    int worst = 0;

    bool operator==(RankRange other) const { return best == other.best && worst == other.worst; }
};

enum class End { best, worst };

// Is shown a ranking for each end of a range, for a caller that wants to check them.
using WitnessHook = std::function<void(const BucketOrder &)>;

struct Findings {
    explicit Findings(const BucketOrder &consensus, WitnessHook hook = {});

    // How many of the first places are worked on before the others.
    static constexpr int leading_places = 10;

    std::vector<int> rank;         // in the ranking chosen so far
    std::vector<RankRange> seen;   // some ranking of equal score reaches each end
    std::vector<RankRange> limit;  // no median goes beyond
    std::vector<Leaning> leanings; // empty if the ranking is to stay as it is
    int top = 0;                   // the user's cut, if any
    WitnessHook on_witness;
};

// Items that stand together in the consensus, and can be reordered without touching any other
// pair. They become 0, 1, ..., and ranks count from the first of their places.
class Stretch {
public:
    Stretch(Findings &findings, std::vector<Item> items);

    // The items first .. end - 1 of this stretch, which stand together too.
    Stretch part(int first, int end) const;

    int size() const { return count_of(items_); }
    const std::vector<Item> &items() const { return items_; }
    BucketOrder order() const;

    bool may_choose() const { return !findings_->leanings.empty(); }
    Leaning leaning(Item item) const { return findings_->leanings[items_[item]]; }

    Distance distance(const BucketOrder &order, Budget &budget) const;

    // These take orders of the stretch that are as good as order().
    void choose(const BucketOrder &order);
    void witness(const BucketOrder &order);

    // One item's rank in the order that make_order() would return.
    template <class Maker>
    void witness(Item item, int rank, const Maker &make_order) {
        if (widen(item, rank) && findings_->on_witness) {
            show(make_order());
        }
    }

    RankRange seen(Item item) const { return inner(findings_->seen[items_[item]]); }
    RankRange limit(Item item) const { return inner(findings_->limit[items_[item]]); }
    void narrow(Item item, RankRange limit);

    bool is_settled(Item item, End end) const;
    bool is_settled() const;

    // Whether the end is unsettled, and it matters to the leading places or to the user's cut.
    bool is_urgent(Item item, End end) const;
    bool is_urgent(Item item) const {
        return is_urgent(item, End::best) || is_urgent(item, End::worst);
    }
    bool is_urgent() const;

    int top() const { return findings_->top - first_; } // the user's cut

    // Whether it is still unknown if the item can cross the user's cut towards that end.
    bool may_cross_top(Item item, End end) const { return may_cross(findings_->top, item, end); }

private:
    RankRange inner(RankRange range) const { return {range.best - first_, range.worst - first_}; }
    bool may_cross(int cut, Item item, End end) const;
    bool widen(Item item, int rank);
    void show(const BucketOrder &order) const;

    Findings *findings_;
    std::vector<Item> items_;
    int first_;
};

} // namespace kcf
