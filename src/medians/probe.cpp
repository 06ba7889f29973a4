#include "medians/probe.hpp"

#include "exact/tree/prover.hpp"
#include "model/limits.hpp"
#include "reduce/partition.hpp"
#include "solve/subset_proof.hpp"
#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::probe;

// The table times `scale`, with room for the tilts. Nothing if that does not fit.
std::optional<CostTable> scaled(const CostTable &table, Cost scale, double memory_limit,
                                Budget &budget) {
    const int size = table.size();
    const double largest = static_cast<double>(table.largest()) * static_cast<double>(scale) + 1;
    if (largest * size * size > static_cast<double>(max_scaled_score) ||
        4 * CostTable::bytes_needed(size, static_cast<Cost>(largest), table.strict()) >
            memory_limit) {
        return std::nullopt;
    }
    CostTable result = CostTable::zeros(size, static_cast<Cost>(largest), table.strict());
    result.require(table.requirements());
    for (Item y = 0; y < size; ++y) {
        for (Item x = 0; x < y; ++x) {
            result.set(x, y, scale * table.lead(x, y),
                       table.strict() ? 0 : scale * table.tie(x, y));
        }
        budget.spend(5 * static_cast<Work>(y));
    }
    return result;
}

// One attempt at one scale. Only the item's own component of the tilted table can change.
class Probe {
public:
    Probe(const CostTable &table, CostTable costs, Stretch &stretch, Item item, End end,
          Budget &budget)
        : table_(table), costs_(std::move(costs)), stretch_(stretch), item_(item), end_(end),
          median_(stretch.order()), keys_(table.size()) {
        for (Item other = 0; other < table.size(); ++other) {
            if (other != item && table.requirements().between(item, other) == Forced::no) {
                costs_.set(item, other, costs_.lead(item, other) + (end == End::best ? 1 : -1),
                           table.strict() ? 0 : costs_.tie(item, other));
            }
        }
        int index = 0;
        for (std::vector<Item> &component : find_components(costs_, budget)) {
            for (const Item member : component) {
                keys_[member] = {index, median_[member]};
            }
            if (std::binary_search(component.begin(), component.end(), item)) {
                component_ = std::move(component);
            }
            ++index;
        }
    }

    // Works until is_done(), and returns true if a larger scale might get there instead.
    bool run(const std::function<bool()> &is_done, const std::function<int()> &goal,
             double memory_limit, Budget &budget) {
        const std::optional<CostTable> own = costs_.restricted(component_, budget);
        const BucketOrder start = projected(median_, component_);
        if (!own || !Prover::fits(*own, start, memory_limit, budget)) {
            return false;
        }
        offset_ = regret(costs_, order_by_key(keys_), budget) - regret(*own, start, budget) -
                  regret(costs_, median_, budget);
        if (fits_subsets(*own)) {
            const Candidate best = solve_by_subsets(*own, budget);
            learn(best, best.regret, budget);
            return true;
        }
        ProverSettings settings;
        settings.memory_limit = memory_limit;
        Prover prover(*own, LocalSearch(*own, budget).descend(start, budget), settings);
        do {
            prover.run(probe_step, budget);
            learn(prover.best(), prover.bound(), budget);
        } while (!is_done() && !prover.proven() && !prover.out_of_memory() && !budget.exhausted() &&
                 !passes(rank_at(prover.best().regret), goal()));
        return !prover.out_of_memory();
    }

private:
    // The item's rank in a median that has this regret in the component.
    Cost rank_at(Cost regret) const {
        const Cost change = offset_ + regret;
        return competition_ranks(median_)[item_] - 1 + (end_ == End::best ? change : -change);
    }
    bool passes(Cost rank, int goal) const { return end_ == End::best ? rank < goal : rank > goal; }

    void learn(const Candidate &best, Cost bound, Budget &budget) {
        for (int at = 0; at < count_of(component_); ++at) {
            keys_[component_[at]].second = best.order[at];
        }
        const BucketOrder found = order_by_key(keys_);
        if (regret(table_, found, budget) == regret(table_, median_, budget)) {
            stretch_.witness(found);
        }
        const int size = table_.size();
        const auto limit = static_cast<int>(std::clamp<Cost>(rank_at(bound), 0, size));
        stretch_.narrow(item_, end_ == End::best ? RankRange{limit, size} : RankRange{0, limit});
        budget.spend(100 * static_cast<Work>(size));
    }

    const CostTable &table_;
    CostTable costs_;
    Stretch &stretch_;
    Item item_;
    End end_;
    BucketOrder median_;
    std::vector<Item> component_;
    std::vector<std::pair<int, Bucket>> keys_;
    Cost offset_ = 0; // from the component's regret to the whole's, less the median's
};

} // namespace

void probe_end(const CostTable &table, Stretch &stretch, Item item, End end, bool only_top,
               double memory_limit, Budget &budget) {
    const auto is_done = [&] {
        return only_top ? !stretch.may_cross_top(item, end) : stretch.is_settled(item, end);
    };
    const auto goal = [&] {
        const RankRange wanted =
            only_top ? RankRange{stretch.top(), stretch.top() - 1} : stretch.seen(item);
        return end == End::best ? wanted.best : wanted.worst;
    };
    for (Cost scale = first_scale; !is_done() && !budget.exhausted(); scale *= scale_growth) {
        std::optional<CostTable> costs = scaled(table, scale, memory_limit, budget);
        if (!costs || !Probe(table, std::move(*costs), stretch, item, end, budget)
                           .run(is_done, goal, memory_limit / 2, budget)) {
            return;
        }
    }
}

} // namespace kcf
