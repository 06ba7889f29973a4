#include "medians/consensus.hpp"

#include "medians/block_study.hpp"
#include "medians/fingerprints.hpp"
#include "medians/neighbour_walk.hpp"
#include "medians/tier_medians.hpp"
#include "medians/walk.hpp"
#include "medians/window_walk.hpp"
#include "model/cost_rows.hpp"
#include "model/limits.hpp"
#include "solve/sparse_solve.hpp"
#include "solve/tiers.hpp"
#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::consensus;

constexpr Work least_work_per_tabled_pair = 10;

bool keeps_own_ranking(Method method) {
    return is_classical(method) || method == Method::bioconsert;
}

Work share_of(Work work, double share) {
    return static_cast<Work>(static_cast<double>(work) * share);
}

Work least_work_at_the_top(const SolveOptions &options, const Solution &solution) {
    if (options.top == 0) {
        return least_urgent_work;
    }
    return least_work_for_top / (solution.effort.largest_component > most_provable_items ? 2 : 1);
}

class Survey {
public:
    // Moves are priced by `costs`, which is the instance unless that is rounded.
    Survey(const Instance &costs, const SolveOptions &options, Consensus &consensus, bool hurried,
           Control &control)
        : costs_(costs), options_(options), consensus_(consensus), hurried_(hurried),
          tiers_(has_tiers(costs, options) ? options.tiers : 0),
          work_(consensus.solution.effort.work), basic_(control, work_left_for(options, work_) / 2),
          urgent_(control, std::min(basic_.left() / 4 * 3,
                                    least_work_at_the_top(options, consensus.solution) +
                                        share_of(work_, urgent_share))),
          spare_(control,
                 std::min(basic_.left() / 4, least_spare_work + share_of(work_, spare_share))) {}

    // Returns the work done.
    Work run(const std::vector<std::vector<Item>> &blocks) {
        std::vector<bool> is_left(costs_.item_count);
        for (const std::vector<Item> &items : blocks) {
            if (items.size() > 1 && !basic_.exhausted() && !study(items)) {
                for (const Item item : items) {
                    is_left[item] = true;
                }
            }
        }
        if (std::find(is_left.begin(), is_left.end(), true) != is_left.end() && tiers_ == 0) {
            walk_without_table(is_left);
        }
        return basic_.spent() + urgent_.spent() + spare_.spent();
    }

private:
    void walk_without_table(const std::vector<bool> &is_wanted) {
        if (!suits_sparse_costs(costs_, options_.memory_limit)) {
            walk_windows(costs_, *consensus_.findings, is_wanted, work_, basic_);
        } else if (const std::optional<SparseCosts> sparse = SparseCosts::of(costs_, basic_)) {
            walk_neighbours(*sparse, *consensus_.findings, basic_);
        }
    }

    bool affords_table(const std::vector<Item> &items) const {
        const int size = count_of(items);
        if (costs_.item_count > max_table_items ||
            least_work_per_tabled_pair * size * size > basic_.left() ||
            (costs_.rounded() && size > most_fingerprinted_items)) {
            return false;
        }
        const bool has_blocks = !consensus_.solution.block.empty() || tiers_ > 0;
        return size <= (has_blocks && !hurried_ ? least_tabled_items : least_hurried_items) ||
               (!hurried_ &&
                solve_work_per_tabled_pair * size * size <= static_cast<double>(work_));
    }

    // Ties that never pay change no range, and seldom the choice.
    bool wants_ties(const BucketOrder &order) const {
        return !options_.start.empty() || costs_.rounded() || tiers_ > 0 ||
               bucket_count(order) < count_of(order);
    }

    // False if there is no room for the block's table.
    bool study(const std::vector<Item> &items) {
        if (!affords_table(items)) {
            return false;
        }
        if (!rows_) {
            const bool ties = wants_ties(consensus_.solution.consensus);
            rows_.emplace(costs_, ties ? Ties::when_allowed : Ties::when_needed,
                          basic_.vector_path());
        }
        const double bytes =
            CostTable::bytes_needed(count_of(items), rows_->largest(), rows_->strict());
        if (4 * bytes > options_.memory_limit) {
            return false;
        }
        std::optional<CostTable> table = rows_->table(items, basic_);
        if (!table) {
            return true;
        }
        Stretch stretch(*consensus_.findings, items);
        if (!table->strict() && !wants_ties(stretch.order()) && table->has_strict_median()) {
            table->drop_ties();
        }
        const bool is_proven = std::all_of(items.begin(), items.end(),
                                           [&](Item item) { return consensus_.is_proven[item]; });
        if (is_proven && tiers_ == 0) {
            BlockStudy(
                *table, stretch, options_.memory_limit - 2 * bytes, basic_,
                {&urgent_, &spare_,
                 options_.top > 0 ? least_work_for_top / 4 : std::min(2 * work_, most_choice_work)})
                .settle();
            return true;
        }
        Walk walk(*table, stretch, tiers_);
        walk.explore(basic_);
        if (is_proven) {
            Budget own = basic_.slice(least_tier_work + work_);
            study_tiers(*table, stretch, tiers_, 1, options_.memory_limit - bytes, own);
            basic_.spend(own.spent());
        }
        Random random(options_.seed);
        walk.wander(random, spare_);
        return true;
    }

    const Instance &costs_;
    const SolveOptions &options_;
    Consensus &consensus_;
    bool hurried_;
    int tiers_; // 0 unless they rule out a ranking
    Work work_; // of the solve
    Budget basic_;
    Budget urgent_;
    Budget spare_;
    std::optional<CostRows> rows_;
};

// Every median keeps each block in its places.
void limit_to_blocks(const Instance &instance, const std::vector<std::vector<Item>> &blocks,
                     Consensus &consensus) {
    const Solution &solution = consensus.solution;
    const bool knows_each = solution.block_proven.size() == blocks.size();
    consensus.is_proven.resize(instance.item_count);
    for (int index = 0, first = 0; index < count_of(blocks); first += count_of(blocks[index++])) {
        const int size = count_of(blocks[index]);
        const bool proven =
            solution.proven() || size == 1 || (knows_each && solution.block_proven[index]);
        for (const Item item : blocks[index]) {
            consensus.findings->limit[item] = {first, first + size - 1};
            consensus.is_proven[item] = proven && !instance.rounded();
        }
    }
}

} // namespace

std::vector<std::vector<Item>> blocks_of(const Solution &solution) {
    const std::vector<Item> items = items_in_order(solution.consensus);
    std::vector<std::vector<Item>> blocks(1);
    for (int at = 0; at < count_of(items) && !solution.block.empty(); ++at) {
        const Item previous = items[std::max(0, at - 1)];
        if (solution.block[items[at]] != solution.block[previous]) {
            // A ranking that is no median may cross a frontier.
            if (solution.block[items[at]] < solution.block[previous] ||
                solution.consensus[items[at]] == solution.consensus[previous]) {
                return {items};
            }
            blocks.emplace_back();
        }
        blocks.back().push_back(items[at]);
    }
    return solution.block.empty() ? std::vector<std::vector<Item>>{items} : blocks;
}

Work work_left_for(const SolveOptions &options, Work spent) {
    if (!options.work_limit) {
        return unlimited_work;
    }
    return std::max<Work>(0, *options.work_limit - spent) +
           share_of(*options.work_limit, overrun_share);
}

ControlSettings settings_within(Control &call, double seconds) {
    ControlSettings settings;
    settings.vector_path = call.vector_path();
    settings.time_limit = seconds;
    settings.progress_interval = 0;
    settings.progress = [&call, stopped = call.interrupted()](double, double, double) {
        return !stopped && call.poll() && call.reason() == StopReason::cancelled;
    };
    return settings;
}

Consensus find_consensus(const Instance &instance, const SolveOptions &options, Control &control,
                         const Witnessing &witnessing) {
    Consensus consensus{solve(instance, options, control), {}, {}};
    Solution &solution = consensus.solution;
    const bool chooses = solution.consensus != options.start && !keeps_own_ranking(options.method);
    if (!options.rank_ranges) {
        return consensus;
    }
    Findings &findings = consensus.findings.emplace(solution.consensus, witnessing.on_witness);
    findings.top = options.top;
    const std::vector<std::vector<Item>> blocks = blocks_of(solution);
    limit_to_blocks(instance, blocks, consensus);

    const Instance *costs = witnessing.fingerprinted ? &*witnessing.fingerprinted : &instance;
    const double seconds_left =
        control.interrupted() ? 0 : std::max(0.0, control.time_limit() - control.seconds());
    const bool hurried = seconds_left < grace_seconds;
    const double entries =
        static_cast<double>(instance.rankings.entry_count()) + instance.item_count;
    if ((instance.rounded() && !witnessing.fingerprinted) ||
        count_of(blocks) == instance.item_count || (hurried && entries > most_hurried_entries)) {
        return consensus;
    }
    if (chooses) {
        findings.leanings = find_leanings(instance, options.start);
    }
    std::optional<Control> grace;
    if (hurried) {
        grace.emplace(settings_within(control, grace_seconds));
    }
    Survey survey(*costs, options, consensus, hurried, grace ? *grace : control);
    // The blocks share one number of tiers.
    solution.effort.work += has_tiers(instance, options)
                                ? survey.run({items_in_order(solution.consensus)})
                                : survey.run(blocks);
    solution.consensus = order_by_key(findings.rank);
    if (control.interrupted() && !solution.proven()) {
        solution.stop_reason = control.reason();
    } else if (control.interrupted()) {
        solution.notes.emplace_back(
            "The call was stopped after the proof, so another run may choose another of the "
            "equally good rankings, and find wider ranges.");
    }
    return consensus;
}

} // namespace kcf
