#include "solve/solve.hpp"

#include "heuristic/bioconsert.hpp"
#include "heuristic/borda.hpp"
#include "heuristic/copeland.hpp"
#include "heuristic/kwiksort.hpp"
#include "heuristic/medrank.hpp"
#include "heuristic/pickaperm.hpp"
#include "model/limits.hpp"
#include "model/score.hpp"
#include "reduce/partition.hpp"
#include "solve/schedule.hpp"
#include "solve/table_free.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace kcf {
namespace {

// Past this many items in one programme, lp_solve takes minutes for a single node.
constexpr int most_ilp_items = 150;

// The rest of the memory limit is for searching and proving.
constexpr double most_table_share = 0.75;

// Of the work, the most that a search may take from the proof.
constexpr double search_share_of_auto = 1;
constexpr double search_share_of_exact = 0.1;

// Without a proof, `auto` also runs BioConsert, if that needs no more than this share of the limit.
constexpr double bioconsert_share = 0.25;

class Solver {
public:
    Solver(const Instance &instance, const SolveOptions &options, Control &control)
        : instance_(instance), options_(options), control_(control),
          budget_(control, work_limit_for(options, control)) {}

    Solution run() {
        if (is_classical(options_.method) && !instance_.requirements.empty()) {
            throw Error(Fault::option, "a classical rule cannot keep to `require`; set `method` to "
                                       "auto, exact, search, ilp, parcons or bioconsert");
        }
        Random random(options_.seed);
        switch (options_.method) {
        case Method::borda:
            return finish(borda(instance_, budget_));
        case Method::medrank:
            return finish(medrank(instance_, options_.medrank_share, budget_));
        case Method::kwiksort:
            return finish(kwiksort(instance_, random, budget_));
        case Method::pickaperm:
            return finish(pickaperm(instance_, budget_));
        default:
            return with_cost_rows();
        }
    }

private:
    Solution with_cost_rows() {
        const int items = instance_.item_count;
        if (items > max_table_items) {
            return without_table(std::to_string(items) + " items are more than the " +
                                     std::to_string(max_table_items) +
                                     " that a cost table can hold",
                                 false);
        }
        const bool keep_ties = options_.method == Method::ilp && !options_.use_strict_median;
        CostRows rows(instance_, keep_ties ? Ties::when_allowed : Ties::when_needed,
                      control_.vector_path());
        if (options_.method == Method::copeland) {
            return finish(copeland(rows, instance_.penalties.strict, budget_));
        }
        if (options_.method == Method::bioconsert) {
            const double bytes = CostTable::bytes_needed(items, rows.largest(), rows.strict());
            if (bytes > options_.memory_limit) {
                return without_memory(items, bytes);
            }
            const std::optional<Candidate> best = run_bioconsert(rows, budget_);
            return best ? finish(best->order, best->regret) : interrupted();
        }
        if (options_.method == Method::ilp && !options_.use_components) {
            return with_components(rows, {all_items(items)});
        }
        if (partition_bytes(items) > options_.memory_limit) {
            return without_memory(items, partition_bytes(items));
        }
        Budget unlimited(control_);
        rows.keep_if_small(unlimited);
        std::optional<Partition> partition = find_partition(rows, unlimited);
        if (!partition) {
            return interrupted();
        }
        solution_.block = std::move(partition->block);
        return with_components(rows, std::move(partition->components));
    }

    Solution with_components(const CostRows &rows, std::vector<std::vector<Item>> components) {
        const Method method = options_.method;
        int largest = 0;
        for (const std::vector<Item> &component : components) {
            largest = std::max(largest, count_of(component));
        }
        if (method == Method::ilp && largest > most_ilp_items) {
            throw Error(Fault::limit, "an integer programme of " + std::to_string(largest) +
                                          " items is past lp_solve's reach of " +
                                          std::to_string(most_ilp_items) +
                                          "; set `method` to exact");
        }
        const bool must_prove = method == Method::exact || method == Method::ilp;
        const double bytes = Parts::table_bytes(rows, components) / most_table_share +
                             (must_prove ? Parts::proof_bytes(components) : 0);
        if (bytes > options_.memory_limit) {
            return without_memory(largest, bytes, components);
        }
        Parts parts(instance_, rows, std::move(components), options_, budget_);
        if (!parts.is_complete()) {
            return interrupted();
        }
        parts.publish(control_);
        if (method == Method::search) {
            search_only(parts, budget_);
        } else if (method == Method::automatic) {
            prove_and_search(parts, search_share_of_auto, budget_,
                             [&] { return offer_bioconsert(rows, parts); });
        } else {
            prove_and_search(parts, method == Method::exact ? search_share_of_exact : 0, budget_);
        }

        solution_.effort = parts.effort();
        const std::vector<Part *> open = parts.open_parts();
        if (std::any_of(open.begin(), open.end(),
                        [](const Part *part) { return part->out_of_memory(); })) {
            solution_.stop_reason = StopReason::memory_limit;
            solution_.notes.push_back("A better bound needs more than `memory_limit`, which is " +
                                      format_bytes(options_.memory_limit) + ".");
        }
        finish(parts.consensus(), parts.regret() - parts.bound());
        if (rival_ && !solution_.proven() &&
            score(instance_, *rival_, control_) < solution_.score) {
            const Cost lower_bound = solution_.lower_bound;
            finish(*rival_, std::nullopt, lower_bound);
        }
        return std::move(solution_);
    }

    std::optional<Candidate> run_bioconsert(const CostRows &rows, Budget &budget) const {
        const std::vector<Item> items = all_items(rows.size());
        Budget unlimited(control_);
        const std::optional<CostTable> table = rows.table(items, unlimited);
        return table ? std::optional(bioconsert(instance_, items, *table, budget)) : std::nullopt;
    }

    void offer_bioconsert(const CostRows &rows, const Parts &parts) {
        const double allowed = bioconsert_share * std::min(static_cast<double>(budget_.left()),
                                                           control_.time_limit() * work_per_second);
        if (static_cast<double>(bioconsert_work(instance_)) > allowed ||
            CostTable::bytes_needed(rows.size(), rows.largest(), rows.strict()) >
                (1 - most_table_share) * options_.memory_limit) {
            return;
        }
        Budget own(control_);
        if (const std::optional<Candidate> best = run_bioconsert(rows, own)) {
            rival_ = best->order;
            for (Part *part : parts.open_parts()) {
                part->offer(best->order, own);
            }
        }
        budget_.spend(own.spent());
    }

    Solution without_memory(int items, double bytes,
                            const std::vector<std::vector<Item>> &components = {}) {
        return without_table("the pairs of " + std::to_string(items) + " items need " +
                                 format_bytes(bytes) + ", and `memory_limit` is " +
                                 format_bytes(options_.memory_limit),
                             true, components);
    }

    Solution without_table(const std::string &cause, bool memory_helps,
                           const std::vector<std::vector<Item>> &components = {}) {
        if (options_.method != Method::automatic && options_.method != Method::search) {
            throw Error(Fault::limit,
                        cause + (memory_helps ? ". Raise it, or set" : ". Set") +
                            " `method` to auto, which goes on without a table and without a proof");
        }
        solution_.notes.push_back(
            "There is no cost table, since " + cause +
            ". The ranking is Borda's, improved in windows, and the bound is weak.");
        Budget unlimited(control_);
        BucketOrder start = borda(instance_, unlimited);
        std::vector<std::pair<int, Bucket>> keys(components.empty() ? 0 : start.size());
        for (int index = 0; index < count_of(components); ++index) {
            for (const Item item : components[index]) {
                keys[item] = {index, start[item]};
            }
        }
        start = keys.empty() ? std::move(start) : order_by_key(keys);
        const Refined refined =
            refine_in_windows(instance_, std::move(start), options_.memory_limit, budget_);
        solution_.stop_reason = StopReason::memory_limit;
        return finish(refined.order, std::nullopt, refined.lower_bound);
    }

    Solution interrupted() {
        solution_.block.clear();
        solution_.fallback = true;
        return finish(borda(instance_, budget_));
    }

    // The score comes from the rankings themselves, and the bound from the gap below it if known.
    Solution finish(const BucketOrder &order, std::optional<Cost> gap = {}, Cost lower_bound = 0) {
        solution_.consensus = instance_.requirements.repaired(order);
        solution_.score = score(instance_, solution_.consensus, control_);
        // The gap of a ranking that broke a requirement says nothing.
        solution_.lower_bound =
            gap && solution_.consensus == order ? solution_.score - *gap : lower_bound;
        if (solution_.proven()) {
            solution_.stop_reason = StopReason::proven;
        } else if (control_.interrupted() ||
                   (budget_.exhausted() && solution_.stop_reason != StopReason::memory_limit)) {
            solution_.stop_reason = budget_.reason();
        }
        solution_.effort.work = budget_.spent();
        return solution_;
    }

    const Instance &instance_;
    const SolveOptions &options_;
    Control &control_;
    Budget budget_;
    Solution solution_;
    std::optional<BucketOrder> rival_; // BioConsert's ranking
};

} // namespace

Work work_limit_for(const SolveOptions &options, const Control &control) {
    const bool needs_limit =
        options.method == Method::automatic || options.method == Method::search;
    return options.work_limit.value_or(needs_limit && !control.has_time_limit() ? default_work_limit
                                                                                : unlimited_work);
}

Solution solve(const Instance &instance, const SolveOptions &options, Control &control) {
    return Solver(instance, options, control).run();
}

} // namespace kcf
