#include "medians/medians.hpp"

#include "medians/block_study.hpp"
#include "medians/tier_medians.hpp"
#include "model/cost_rows.hpp"
#include "model/limits.hpp"
#include "reduce/partition.hpp"
#include "solve/tiers.hpp"
#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::medians;

// Corollary 1: every topological order of the components gives a median. Counting those orders is
// hard too, so this counts the ones that keep the components in layers of equal depth.
BigCount layered_orders(const CostTable &table, Budget &budget) {
    std::vector<Item> earlier;
    std::vector<int> depth_of(table.size());
    std::vector<std::uint32_t> layer_sizes(table.size());
    BigCount orders(1);
    for (const std::vector<Item> &component : find_components(table, budget)) {
        int depth = 0;
        for (const Item y : component) {
            for (const Item x : earlier) {
                depth = table.regret(y, x).before > 0 ? std::max(depth, depth_of[x] + 1) : depth;
            }
            budget.spend(2 * static_cast<Work>(earlier.size()));
            if (budget.control().interrupted()) {
                return orders;
            }
        }
        for (const Item item : component) {
            depth_of[item] = depth;
            earlier.push_back(item);
        }
        orders *= BigCount(++layer_sizes[depth]);
    }
    return orders;
}

std::string why_unfinished(const Solution &solution, bool out_of_memory, const Control &control) {
    const std::string advice =
        control.interrupted() || out_of_memory ? "" : " Set `time_limit` to allow more work.";
    if (!solution.proven()) {
        return "The least score is not proven, so no median is listed and the count is a lower "
               "bound." +
               advice;
    }
    if (control.interrupted()) {
        return "Counting was stopped early, so the count is a lower bound.";
    }
    return "There are too many candidates to count, so the count is a lower bound." + advice;
}

// A median costs a front end as much as so many items do.
double listed_size(const Instance &instance) {
    return instance.item_count + 8.0;
}

// Takes the stretches' medians in every combination, the last stretch changing fastest.
std::vector<BucketOrder> combine(std::vector<Enumeration> &stretches, const BucketOrder &consensus,
                                 int limit) {
    std::sort(stretches.begin(), stretches.end(), [&](const auto &one, const auto &other) {
        return consensus[one.items.front()] < consensus[other.items.front()];
    });
    const std::vector<int> ranks = competition_ranks(consensus);
    std::vector<int> keys = ranks;
    std::vector<BucketOrder> listed;
    std::vector<int> choice(stretches.size());
    for (bool more = true; more && count_of(listed) < limit;) {
        listed.push_back(order_by_key(keys));
        more = false;
        for (int index = count_of(stretches) - 1; index >= 0 && !more; --index) {
            const Enumeration &stretch = stretches[index];
            more = ++choice[index] < count_of(stretch.listed);
            choice[index] = more ? choice[index] : 0;
            for (int at = 0; at < count_of(stretch.items); ++at) {
                keys[stretch.items[at]] =
                    ranks[stretch.items.front()] + stretch.listed[choice[index]][at];
            }
        }
    }
    return listed;
}

class Counter {
public:
    Counter(const Instance &instance, const SolveOptions &options, Medians &medians, int limit,
            Budget &budget)
        : rows_(instance, Ties::when_allowed, budget.vector_path()), options_(options),
          in_tiers_(has_tiers(instance, options)), medians_(medians), limit_(limit),
          budget_(budget) {}

    // Small blocks go first, and leave their unused work to the others.
    void run() {
        const Solution &solution = medians_.consensus.solution;
        std::vector<std::vector<Item>> blocks =
            in_tiers_ ? std::vector<std::vector<Item>>{items_in_order(solution.consensus)}
                      : blocks_of(solution);
        std::stable_sort(blocks.begin(), blocks.end(), [](const auto &one, const auto &other) {
            return one.size() < other.size();
        });
        int blocks_left = count_of(blocks);
        for (const std::vector<Item> &items : blocks) {
            Budget own = budget_.slice(budget_.left() / std::min(blocks_left--, 4));
            if (items.size() > 1) {
                count_block(items, own);
            }
            budget_.spend(own.spent());
        }
    }

    std::vector<Enumeration> stretches;
    bool out_of_memory = false;

private:
    std::vector<Enumeration> enumerate(const CostTable &table, Stretch &stretch,
                                       double memory_limit, Budget &budget) const {
        if (in_tiers_) {
            return {study_tiers(table, stretch, options_.tiers, limit_, memory_limit, budget)};
        }
        Budget basic(budget.control());
        std::vector<Enumeration> found =
            BlockStudy(table, stretch, memory_limit, basic, {&budget, &budget}).enumerate(limit_);
        budget.spend(basic.spent());
        return found;
    }

    void count_block(const std::vector<Item> &items, Budget &budget) {
        const double bytes =
            CostTable::bytes_needed(count_of(items), rows_.largest(), rows_.strict());
        const bool fits = 4 * bytes <= options_.memory_limit;
        const std::optional<CostTable> table = fits ? rows_.table(items, budget) : std::nullopt;
        const bool studies = table && medians_.consensus.solution.proven() && !budget.exhausted();
        out_of_memory = out_of_memory || !fits;
        bool exact = studies;
        BigCount count(1);
        const BigCount at_least = table && !in_tiers_ ? layered_orders(*table, budget) : count;
        if (studies) {
            Stretch stretch(*medians_.consensus.findings, items);
            for (Enumeration &found :
                 enumerate(*table, stretch, options_.memory_limit - 2 * bytes, budget)) {
                count *= found.count;
                exact = exact && found.stop_reason == StopReason::proven;
                out_of_memory = out_of_memory || found.stop_reason == StopReason::memory_limit;
                limit_ = (limit_ + count_of(found.listed) - 1) / count_of(found.listed);
                stretches.push_back(std::move(found));
            }
        }
        medians_.count *= std::max(count, at_least);
        medians_.count_exact = medians_.count_exact && exact;
    }

    CostRows rows_;
    const SolveOptions &options_;
    bool in_tiers_;
    Medians &medians_;
    int limit_; // how many combinations the list still lacks
    Budget &budget_;
};

} // namespace

Medians find_medians(const Instance &instance, SolveOptions options, int limit, Control &control,
                     const Witnessing &witnessing) {
    options.method = options.method == Method::exact ? Method::exact : Method::automatic;
    const bool wants_ranges = options.rank_ranges;
    Medians medians{
        find_consensus(instance, options, control, witnessing), BigCount(1), false, {}, false};
    Consensus &consensus = medians.consensus;
    Solution &solution = consensus.solution;
    if ((solution.block.empty() && !has_tiers(instance, options)) ||
        instance.item_count > max_table_items) {
        medians.listed.assign(solution.proven() && limit > 0 ? 1 : 0, solution.consensus);
        solution.notes.push_back(why_unfinished(solution, true, control));
        return medians;
    }
    const double by_memory = options.memory_limit / (bytes_per_listed_rank * listed_size(instance));
    const double seconds_each = seconds_per_listed_rank * listed_size(instance);
    const double by_time = printing_share * control.time_limit() / seconds_each;
    const auto listable =
        static_cast<int>(std::min<double>(limit, std::max(1.0, std::min(by_memory, by_time))));

    // The rounded numbers have medians of their own, which are no witnesses.
    std::optional<Findings> kept;
    if (!wants_ranges || instance.rounded()) {
        kept = std::exchange(consensus.findings, Findings(solution.consensus));
    }
    consensus.findings->leanings.clear();

    const double seconds = control.time_limit() - control.seconds() - listable * seconds_each;
    Control timed(settings_within(control, std::max(0.0, seconds)));
    Control &counting = control.has_time_limit() && !control.interrupted() ? timed : control;
    const double work_in_time =
        std::min<double>(unlimited_work, std::max(0.0, seconds) * work_per_second);
    Budget budget(counting, std::min({work_limit_for(options, control),
                                      work_left_for(options, solution.effort.work),
                                      static_cast<Work>(work_in_time)}));
    medians.count_exact = true;
    Counter counter(instance, options, medians, listable, budget);
    counter.run();
    solution.effort.work += budget.spent();
    if (!wants_ranges || instance.rounded()) {
        consensus.findings = std::move(kept);
    }

    if (solution.proven()) {
        medians.listed = combine(counter.stretches, solution.consensus, listable);
    }
    medians.complete = medians.count_exact && !(BigCount(count_of(medians.listed)) < medians.count);
    if (!medians.count_exact) {
        solution.notes.push_back(why_unfinished(solution, counter.out_of_memory, counting));
    }
    if (!medians.complete && listable < limit && count_of(medians.listed) == listable) {
        solution.notes.push_back(
            std::string(by_memory < by_time ? "`memory_limit`" : "`time_limit`") +
            " has no room for a longer list.");
    }
    return medians;
}

} // namespace kcf
