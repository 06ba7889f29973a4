#include "heuristic/pickaperm.hpp"

#include "heuristic/mentions.hpp"
#include "heuristic/row_buffer.hpp"
#include "model/limits.hpp"
#include "model/score.hpp"
#include "support/error.hpp"

namespace kcf {
namespace {

// Scoring sorts each ranking's entries; a cell of the table is one addition.
constexpr Work scoring_work_per_entry = 30;

BucketOrder as_consensus(const Instance &instance, int index) {
    const BucketOrder order = with_missing_last(instance.rankings[index], instance.item_count);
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
    try {
        while (count_of(scores) < instance.rankings.size() &&
               budget.spend(scoring_work(instance))) {
            const BucketOrder consensus = as_consensus(instance, count_of(scores));
            scores.push_back(score(instance, consensus, budget.control()));
            if (budget.control().interrupted()) {
                scores.pop_back();
            }
        }
    } catch (const Error &error) {
        if (error.fault() != Fault::stopped) {
            throw;
        }
    }
    return scores;
}

// Scores are relative to an empty ranking's: all items tied, or in the order of their ids. From
// there, x gains by moving ahead of every item, and returns the gain for each that stays with or
// ahead of it. In a strict order, the items with a later id are behind it already.
template <class Cell>
void add_row(const Instance &instance, Item x, const RowBuffer<Cell> &row, Span<Mention> mentions,
             std::vector<Cost> &scores, Budget &budget) {
    const bool strict = instance.penalties.strict;
    const Cell *gains = strict ? row.leads.data() : row.ties.data();
    const Item passed = strict ? x : instance.item_count;
    const Cost gain_of_first = std::accumulate(gains, gains + passed, Cost{0});
    budget.spend(passed);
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
        scores[mention.ranking] -= gain;
        if (!budget.spend(at + 1)) {
            return;
        }
    }
}

// Empty if the budget runs out.
std::vector<Cost> score_by_rows(const Instance &instance, Budget &budget) {
    const std::optional<Mentions> mentions = Mentions::index(instance, budget);
    if (!mentions) {
        return {};
    }
    const CostRows rows(instance, Ties::when_allowed, budget.vector_path());
    std::vector<Cost> scores(instance.rankings.size());
    with_cell_type(cell_bytes_for(rows.largest()), [&](auto cell) {
        RowBuffer<decltype(cell)> row(rows);
        for (Item x = 0; x < rows.size() && !budget.exhausted(); ++x) {
            budget.spend(row.fill(rows, x));
            add_row(instance, x, row, (*mentions)[x], scores, budget);
        }
    });
    return budget.exhausted() ? std::vector<Cost>() : scores;
}

} // namespace

BucketOrder pickaperm(const Instance &instance, Budget &budget) {
    if (instance.rankings.size() == 0) {
        const BucketOrder all_tied(instance.item_count);
        return instance.penalties.strict ? without_ties(all_tied) : all_tied;
    }
    const std::vector<Cost> scores = rows_are_quicker(instance)
                                         ? score_by_rows(instance, budget)
                                         : score_one_by_one(instance, budget);
    const std::vector<Cost> &weights = instance.weights;
    const auto best = scores.empty()
                          ? std::max_element(weights.begin(), weights.end()) - weights.begin()
                          : std::min_element(scores.begin(), scores.end()) - scores.begin();
    return as_consensus(instance, static_cast<int>(best));
}

} // namespace kcf
