#include "solve/by_tables.hpp"

#include "heuristic/bioconsert.hpp"
#include "heuristic/copeland.hpp"
#include "model/limits.hpp"
#include "model/score.hpp"
#include "reduce/partition.hpp"
#include "solve/parts.hpp"
#include "solve/proof_text.hpp"
#include "solve/schedule.hpp"
#include "solve/starts.hpp"
#include "solve/table_free.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "support/trace.hpp"
#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::by_tables;

using Components = std::vector<std::vector<Item>>;

// Roughly what it takes to compute every row of the cost table once.
double pass_work(const Instance &instance) {
    const double stride = CostTable::stride_for(instance.item_count);
    double work = instance.item_count * stride / 4;
    for (int index = 0; index < instance.rankings.size(); ++index) {
        const double length = instance.rankings[index].size();
        work += length * std::min(length, stride / 24);
    }
    return work;
}

class TableSolver {
public:
    TableSolver(const Instance &instance, const SolveOptions &options, Budget &budget)
        : instance_(instance), options_(options), control_(budget.control()), budget_(budget) {}

    Solution run() {
        const int items = instance_.item_count;
        if (items > max_table_items) {
            return past_limit(std::to_string(items) + " items are more than the " +
                                  std::to_string(max_table_items) + " that a cost table can hold",
                              ". Set");
        }
        if (can_do_without_table() && is_short_of_work()) {
            return in_windows("`work_limit` is too small for the pairs of " +
                                  std::to_string(items) + " items",
                              StopReason::work_limit);
        }
        const bool keep_ties = options_.method == Method::ilp && !options_.use_strict_median;
        CostRows rows(instance_, keep_ties ? Ties::when_allowed : Ties::when_needed,
                      control_.vector_path());
        if (options_.method == Method::copeland) {
            return scored(instance_, copeland(rows, instance_.penalties.strict, budget_), control_);
        }
        if (options_.method == Method::bioconsert) {
            return by_bioconsert(rows);
        }
        if (options_.method == Method::ilp && !options_.use_components) {
            return with_components(rows, {all_items(items)});
        }
        return with_partition(rows);
    }

private:
    bool can_do_without_table() const {
        return options_.method == Method::automatic || options_.method == Method::search;
    }

    bool is_short_of_work() const {
        const double pass = pass_work(instance_);
        return pass > negligible_pass && pass > static_cast<double>(reading_work(instance_)) &&
               2 * pass + std::min(least_solving_passes * pass, least_solving_work) >
                   static_cast<double>(budget_.left());
    }

    Solution by_bioconsert(const CostRows &rows) {
        const double bytes = CostTable::bytes_needed(rows.size(), rows.largest(), rows.strict());
        if (bytes > options_.memory_limit) {
            return without_memory(rows.size(), bytes);
        }
        const std::optional<Candidate> best = run_bioconsert(rows, budget_);
        if (!best) {
            return {};
        }
        Solution solution = scored(instance_, best->order, control_);
        solution.lower_bound = solution.score - best->regret;
        return solution;
    }

    Solution with_partition(CostRows &rows) {
        if (partition_bytes(rows.size()) > options_.memory_limit) {
            return without_memory(rows.size(), partition_bytes(rows.size()));
        }
        const Work before = budget_.spent();
        rows.keep_if_small(budget_);
        std::optional<Partition> partition = find_partition(rows, budget_);
        if (!partition) {
            return {};
        }
        trace_step(budget_, before, "partition", [&] {
            return std::to_string(partition->components.size()) + " components in " +
                   std::to_string(bucket_count(partition->block)) + " frontier blocks";
        });
        block_ = std::move(partition->block);
        Solution solution = with_components(rows, std::move(partition->components));
        solution.block = std::move(block_);
        return solution;
    }

    void require_reach_of_ilp(int items) const {
        if (options_.method == Method::ilp && items > most_ilp_items) {
            throw Error(Fault::limit, "an integer programme of " + std::to_string(items) +
                                          " items is past lp_solve's reach of " +
                                          std::to_string(most_ilp_items) +
                                          "; set `method` to exact");
        }
    }

    Solution with_components(const CostRows &rows, Components components) {
        int largest = 0;
        for (const std::vector<Item> &component : components) {
            largest = std::max(largest, count_of(component));
        }
        require_reach_of_ilp(largest);
        const bool must_prove = options_.method == Method::exact || options_.method == Method::ilp;
        const double bytes = Parts::table_bytes(rows, components) / most_table_share +
                             (must_prove ? Parts::proof_bytes(components) : 0);
        if (bytes > options_.memory_limit) {
            return without_memory(largest, bytes, components);
        }
        const Work before = budget_.spent();
        Parts parts(instance_, rows, std::move(components), options_, budget_);
        if (!parts.is_complete()) {
            return scored(instance_, parts.consensus(first_guess(instance_, options_)), control_);
        }
        trace_step(budget_, before, "tables and first rankings", [&] {
            return "regret " + std::to_string(parts.regret()) + ", " +
                   std::to_string(parts.open_parts().size()) + " components open";
        });
        work_on(parts, rows);
        return joined(parts);
    }

    void work_on(Parts &parts, const CostRows &rows) {
        if (!options_.start.empty()) {
            offer(first_guess(instance_, options_), parts);
        }
        const std::vector<Part *> open = parts.open_parts();
        const Agenda agenda{{open.begin(), open.end()}, [&] { parts.publish(control_); }};
        agenda.publish();
        if (options_.method == Method::search) {
            search_only(agenda, budget_);
        } else if (options_.method == Method::automatic) {
            prove_and_search(agenda, 1, budget_, bioconsert_if_affordable(rows, parts));
        } else {
            prove_and_search(agenda, options_.method == Method::exact ? search_share_of_exact : 0,
                             budget_);
        }
    }

    // The score comes from the rankings themselves, and the bound from the parts' gap below it.
    Solution joined(const Parts &parts) {
        Solution solution = scored(instance_, parts.consensus(), control_);
        solution.lower_bound = solution.score - (parts.regret() - parts.bound());
        solution.effort = parts.effort();
        solution.block_proven = parts.proven_blocks(block_);
        const std::vector<Part *> open = parts.open_parts();
        if (std::any_of(open.begin(), open.end(),
                        [](const Part *part) { return part->out_of_memory(); })) {
            solution.stop_reason = StopReason::memory_limit;
            solution.notes.push_back("A better bound needs more than `memory_limit`, which is " +
                                     format_bytes(options_.memory_limit) + ".");
        }
        if (options_.proof) {
            write_proof(instance_, parts.recorded(), options_.memory_limit, solution);
        }
        if (rival_ && !solution.proven()) {
            take_if_better(instance_, *rival_, solution, control_);
        }
        return solution;
    }

    void offer(const BucketOrder &order, const Parts &parts) {
        for (Part *part : parts.open_parts()) {
            part->offer(order, budget_);
        }
    }

    std::optional<Candidate> run_bioconsert(const CostRows &rows, Budget &budget) const {
        const std::vector<Item> items = all_items(rows.size());
        const std::optional<CostTable> table = rows.table(items, budget);
        if (!table) {
            return std::nullopt;
        }
        // The bound follows from this regret, so it is the kernel's count and not the search's.
        Candidate best = bioconsert(instance_, items, *table, budget);
        PartProof(*table, {}, {}).certify(best, budget);
        return best;
    }

    LastResort bioconsert_if_affordable(const CostRows &rows, const Parts &parts) {
        const double allowed = bioconsert_share * std::min(static_cast<double>(budget_.left()),
                                                           control_.time_limit() * work_per_second);
        if (static_cast<double>(bioconsert_work(instance_)) > allowed ||
            CostTable::bytes_needed(rows.size(), rows.largest(), rows.strict()) >
                (1 - most_table_share) * options_.memory_limit) {
            return {};
        }
        return {[&, allowed] { offer_bioconsert(rows, parts, static_cast<Work>(allowed)); },
                bioconsert_work(instance_)};
    }

    // Its estimate can be three times too low, so it is also held to what is allowed.
    void offer_bioconsert(const CostRows &rows, const Parts &parts, Work allowed) {
        const Work before = budget_.spent();
        Budget own(control_, allowed);
        const std::optional<Candidate> best = run_bioconsert(rows, own);
        budget_.spend(own.spent());
        if (best) {
            rival_ = best->order;
            offer(best->order, parts);
        }
        trace_step(budget_, before, "bioconsert",
                   [&] { return "regret " + std::to_string(parts.regret()); });
    }

    Solution without_memory(int items, double bytes, const Components &components = {}) {
        return past_limit("the pairs of " + std::to_string(items) + " items need " +
                              format_bytes(bytes) + ", and `memory_limit` is " +
                              format_bytes(options_.memory_limit),
                          ". Raise it, or set", components);
    }

    Solution past_limit(const std::string &cause, const char *advice,
                        const Components &components = {}) {
        if (!can_do_without_table()) {
            throw Error(Fault::limit,
                        cause + advice +
                            " `method` to auto, which goes on without a table and without a proof");
        }
        return in_windows(cause, StopReason::memory_limit, components);
    }

    Solution in_windows(const std::string &cause, StopReason reason,
                        const Components &components = {}) {
        BucketOrder start = first_guess(instance_, options_);
        std::vector<std::pair<int, Bucket>> keys(components.empty() ? 0 : start.size());
        for (int index = 0; index < count_of(components); ++index) {
            for (const Item item : components[index]) {
                keys[item] = {index, start[item]};
            }
        }
        start = keys.empty() ? std::move(start) : order_by_key(keys);
        const Refined refined =
            refine_in_windows(instance_, std::move(start), options_.memory_limit,
                              reason != StopReason::work_limit, budget_);
        Solution solution = scored(instance_, refined.order, control_);
        solution.lower_bound = refined.lower_bound;
        solution.stop_reason = reason;
        solution.beats_first_guess = true;
        solution.notes.push_back("There is no cost table, since " + cause + ". The ranking is " +
                                 (options_.start.empty() ? "Borda's" : "the start") +
                                 ", improved in windows, and the bound is weak.");
        return solution;
    }

    const Instance &instance_;
    const SolveOptions &options_;
    Control &control_;
    Budget &budget_;
    std::vector<int> block_;
    std::optional<BucketOrder> rival_; // BioConsert's ranking
};

} // namespace

Solution solve_by_tables(const Instance &instance, const SolveOptions &options, Budget &budget) {
    return TableSolver(instance, options, budget).run();
}

} // namespace kcf
