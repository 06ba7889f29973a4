#include "heuristic/pickaperm.hpp"

#include "heuristic/mentions.hpp"
#include "model/cost_rows.hpp"
#include "model/limits.hpp"
#include "model/score.hpp"

namespace kcf {
namespace {

// Scoring sorts each ranking's entries; a cell of the table is one addition.
constexpr Work scoring_work_per_entry = 30;

BucketOrder as_consensus(const Instance &instance, int index) {
    // A matrix of zeros has no ranking to pick.
    const RankingView ranking =
        index < instance.rankings.size() ? instance.rankings[index] : RankingView{};
    const BucketOrder order = with_missing_last(ranking, instance.item_count);
    return instance.penalties.strict ? without_ties(order) : order;
}

Work scoring_work(const Instance &instance) {
    return scoring_work_per_entry *
           (instance.item_count + static_cast<Work>(instance.rankings.entry_count()));
}

bool rows_are_quicker(const Instance &instance) {
    const auto squared = [](double length) { return length * length; };
    double cells = squared(instance.item_count);
    for (int index = 0; index < instance.rankings.size(); ++index) {
        cells += squared(instance.rankings[index].size());
    }
    return instance.item_count <= max_table_items &&
           cells < static_cast<double>(scoring_work(instance)) * instance.rankings.size();
}

std::vector<Cost> score_one_by_one(const Instance &instance, Budget &budget) {
    std::vector<Cost> scores;
    for (int index = 0; index < instance.rankings.size() && !budget.exhausted(); ++index) {
        budget.spend(scoring_work(instance));
        scores.push_back(score(instance, as_consensus(instance, index), budget.control()));
    }
    return scores;
}

// Scores are relative to an empty ranking's: all items tied, or in the order of their ids. From
// there, x gains by moving ahead of every item, and returns the gain for each that stays with or
// ahead of it. In a strict order, the items with a later id are behind it already.
template <class Cell>
Work add_row(const Instance &instance, Item x, const Cell *gains, Span<Mention> mentions,
             std::vector<std::atomic<Cost>> &scores) {
    const Item passed = instance.penalties.strict ? x : instance.item_count;
    const Cost gain_of_first = std::accumulate(gains, gains + passed, Cost{0});
    Work work = passed;
    for (const Mention mention : mentions) {
        if (mention.bucket == Mention::missing) {
            continue;
        }
        const RankingView ranking = instance.rankings[mention.ranking];
        Cost gain = gain_of_first;
        int at = 0;
        for (; at < ranking.size() && ranking.buckets[at] <= mention.bucket; ++at) {
            gain -= ranking.items[at] < passed ? gains[ranking.items[at]] : 0;
        }
        scores[mention.ranking].fetch_sub(gain, std::memory_order_relaxed);
        work += at;
    }
    return work;
}

// Empty if the call is interrupted.
std::vector<Cost> score_by_rows(const Instance &instance, Budget &budget) {
    const std::optional<Mentions> mentions = Mentions::index(instance, budget);
    if (!mentions) {
        return {};
    }
    const CostRows rows(instance, Ties::when_allowed, budget.vector_path());
    std::vector<std::atomic<Cost>> scores(instance.rankings.size());
    std::atomic<Work> work{0};
    const bool finished = with_cell_type(cell_bytes_for(rows.largest()), [&](auto cell) {
        const auto add = [&](Item x, const void *leads, const void *ties) {
            const auto *gains = static_cast<const decltype(cell) *>(rows.strict() ? leads : ties);
            work += add_row(instance, x, gains, (*mentions)[x], scores);
        };
        return rows.for_each_row(all_items(rows.size()), budget, add);
    });
    budget.spend(work);
    return finished ? std::vector<Cost>(scores.begin(), scores.end()) : std::vector<Cost>();
}

} // namespace

BucketOrder pickaperm(const Instance &instance, Budget &budget) {
    if (instance.matrix) {
        return pickaperm(with_matrix_as_rankings(instance), budget);
    }
    const std::vector<Cost> scores = rows_are_quicker(instance)
                                         ? score_by_rows(instance, budget)
                                         : score_one_by_one(instance, budget);
    const std::vector<Cost> &weights = instance.weights;
    auto best =
        static_cast<int>(std::max_element(weights.begin(), weights.end()) - weights.begin());
    for (int index = 0; index < count_of(scores); ++index) {
        if (weights[index] > 0 && (best >= count_of(scores) || scores[index] < scores[best])) {
            best = index;
        }
    }
    return as_consensus(instance, best);
}

} // namespace kcf
