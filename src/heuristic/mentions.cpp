#include "heuristic/mentions.hpp"

namespace kcf {
namespace {

constexpr Work work_per_mention = 5;

// Returns false if the budget ran out first.
template <class Visitor>
bool for_each_mention(const Instance &instance, Budget &budget, const Visitor &visit) {
    for (int index = 0; index < instance.rankings.size(); ++index) {
        const RankingView ranking = instance.rankings[index];
        const Span<Lean> leans = instance.leans_of(index);
        for (int at = 0; at < ranking.size(); ++at) {
            visit(ranking.items[at],
                  Mention{index, ranking.buckets[at], leans.empty() ? Lean{0} : leans[at]});
        }
        Work length = 1 + ranking.size();
        if (const std::vector<Item> *gaps = instance.scope_gaps(index)) {
            for (const Item item : *gaps) {
                visit(item, Mention{index, Mention::missing});
            }
            length += count_of(*gaps);
        }
        if (!budget.spend(work_per_mention * length)) {
            return false;
        }
    }
    return true;
}

} // namespace

std::optional<Mentions> Mentions::index(const Instance &instance, Budget &budget) {
    Mentions index;
    // Shifted by one place, so that filling leaves each start where it belongs.
    std::vector<std::size_t> &starts = index.starts_;
    starts.resize(instance.item_count + 2);
    if (!for_each_mention(instance, budget, [&](Item item, Mention) { ++starts[item + 2]; })) {
        return std::nullopt;
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    index.mentions_.resize(starts.back());
    if (!for_each_mention(instance, budget, [&](Item item, Mention mention) {
            index.mentions_[starts[item + 1]++] = mention;
        })) {
        return std::nullopt;
    }
    return index;
}

PivotCounts::PivotCounts(const Instance &instance, const Mentions &mentions)
    : instance_(&instance), mentions_(&mentions) {
    voters_.reserve(instance.weights.size());
    for (int index = 0; index < instance.rankings.size(); ++index) {
        const bool scoped = instance.scope_gaps(index) != nullptr;
        const Cost weight = instance.weights[index];
        voters_.push_back({weight, scoped ? out_of_scope : Mention::missing, scoped});
        unscoped_weight_ += scoped ? 0 : weight;
    }
}

void PivotCounts::set_pivot(Item pivot) {
    for (const Mention mention : pivot_mentions_) {
        Voter &voter = voters_[mention.ranking];
        voter.pivot_bucket = voter.scoped ? out_of_scope : Mention::missing;
        voter.pivot_lean = 0;
    }
    pivot_ = pivot;
    pivot_mentions_ = (*mentions_)[pivot];
    pivot_lean_ = 0;
    for (const Mention mention : pivot_mentions_) {
        Voter &voter = voters_[mention.ranking];
        voter.pivot_bucket = mention.bucket;
        voter.pivot_lean = mention.lean;
        pivot_lean_ += voter.scoped ? 0 : voter.weight * mention.lean;
    }
    pivot_presence_ = presence(pivot);
}

Cost PivotCounts::presence(Item item) const {
    Cost weight = 0;
    for (const Mention mention : (*mentions_)[item]) {
        const Voter &voter = voters_[mention.ranking];
        weight += voter.scoped ? 0 : voter.weight;
    }
    return weight;
}

PerStance<Cost> PivotCounts::counts_apart(Cost presence) const {
    return {0, 0, 0, presence, pivot_presence_, unscoped_weight_ - presence - pivot_presence_};
}

PerStance<Cost> PivotCounts::counts(Item x) const {
    // Start from x missing everywhere, and correct that for each ranking that mentions it.
    PerStance<Cost> counts = counts_apart(0);
    Cost ahead = 0;
    Cost behind = 0;
    Cost level = 0;
    for (const Mention mention : (*mentions_)[x]) {
        const Voter &voter = voters_[mention.ranking];
        if (voter.pivot_bucket == out_of_scope) {
            continue;
        }
        const bool holds_pivot = voter.pivot_bucket != Mention::missing;
        if (mention.bucket == Mention::missing) {
            counts[holds_pivot ? only_y : neither] += voter.weight;
        } else if (holds_pivot) {
            // Products, since these comparisons are as good as random to a branch predictor.
            ahead += voter.weight * Cost{mention.bucket < voter.pivot_bucket};
            behind += voter.weight * Cost{mention.bucket > voter.pivot_bucket};
            level += voter.weight * Cost{mention.bucket == voter.pivot_bucket};
            counts[only_y] -= voter.scoped ? 0 : voter.weight;
        } else {
            counts[only_x] += voter.weight;
            counts[neither] -= voter.scoped ? 0 : voter.weight;
        }
    }
    const WinMatrix *matrix = instance_->matrix.get();
    counts[x_first] = ahead + (matrix != nullptr ? matrix->weight(x, pivot_) : 0);
    counts[y_first] = behind + (matrix != nullptr ? matrix->weight(pivot_, x) : 0);
    counts[both_tied] = level;
    return counts;
}

Cost PivotCounts::lean(Item x) const {
    Cost total = -pivot_lean_;
    for (const Mention mention : (*mentions_)[x]) {
        const Voter &voter = voters_[mention.ranking];
        if (voter.pivot_bucket == Mention::missing) {
            total += voter.weight * mention.lean;
        } else if (!voter.scoped) {
            total += voter.weight * voter.pivot_lean;
        } else if (mention.bucket == Mention::missing) {
            total -= voter.weight * voter.pivot_lean;
        }
    }
    return total;
}

PairCosts PivotCounts::costs(Item x) const {
    return pair_costs(instance_->penalties, counts(x), instance_->leans.empty() ? 0 : lean(x));
}

} // namespace kcf
