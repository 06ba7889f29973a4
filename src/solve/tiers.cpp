#include "solve/tiers.hpp"

#include "exact/tree/tier_tree.hpp"
#include "heuristic/tier_search.hpp"
#include "model/cost_rows.hpp"
#include "model/limits.hpp"
#include "model/tier_chains.hpp"
#include "solve/starts.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "support/trace.hpp"
#include "support/tuning.hpp"

#include <cmath>

namespace kcf {
namespace {

using namespace tuning::tiers;

void require_possible(const Instance &instance, const SolveOptions &options) {
    const Method method = options.method;
    if (method != Method::automatic && method != Method::exact && method != Method::search) {
        throw Error(Fault::option, "`tiers` takes the `method` auto, exact or search");
    }
    if (instance.penalties.strict) {
        throw Error(Fault::option,
                    "`tiers` is " + std::to_string(options.tiers) + ", and the " +
                        "scheme allows no ties, so " + std::to_string(instance.item_count) +
                        " items need as many buckets. Set a `scheme` with ties, such as igks");
    }
    if (instance.requirements.least_buckets() > options.tiers) {
        throw Error(Fault::option, "the required orders need more buckets than `tiers` allows");
    }
}

Solution solve_without_tiers(const Instance &instance, SolveOptions options, Budget &budget) {
    const double items = instance.item_count;
    const double by_limits =
        guide_share * std::min(static_cast<double>(budget.left()),
                               budget.control().time_limit() * work_per_second);
    const double by_size = guide_work_per_pair * items * items * options.tiers;
    options.work_limit = reading_work(instance) + static_cast<Work>(std::min(by_limits, by_size));
    options.method = Method::automatic;
    options.tiers = 0;
    options.proof = false;
    options.start.clear();
    Solution solution = solve(instance, options, budget.control());
    budget.spend(solution.effort.work);
    return solution;
}

class TierSolver {
public:
    TierSolver(const Instance &instance, const SolveOptions &options, const CostTable &table,
               const Solution &guide, double memory_limit, Budget &budget)
        : instance_(instance), options_(options), budget_(budget),
          proof_(table, options.tiers, false),
          cheapest_pairs_(guide.score - regret(table, guide.consensus, budget)),
          known_bound_(guide.lower_bound),
          search_(table, options.tiers, guide.consensus, options.seed, budget) {
        if (options.method != Method::search &&
            TierTree::fits(table.size(), options.tiers, memory_limit)) {
            tree_.emplace(proof_, memory_limit);
        }
        if (!options.start.empty()) {
            search_.improve(within_tiers(instance, options, first_guess(instance, options)),
                            budget);
        }
        exchange();
    }

    // The search and the proof take turns, in rounds that double.
    void run() {
        int idle = 0;
        for (int restarts = first_restarts; !is_proven() && !budget_.exhausted();
             restarts = std::min(2 * restarts, most_idle_restarts / 8)) {
            const Work before = budget_.spent();
            const Cost best = proof_.best_regret();
            search_.restart(restarts, budget_);
            exchange();
            idle = proof_.best_regret() < best ? 0 : idle + restarts;
            if (tree_ && !tree_->out_of_memory()) {
                tree_->run(proof_work_factor * (1 + idle / restarts) *
                               (1 + budget_.spent() - before),
                           budget_);
                search_.improve(tree_->suggestion(), budget_);
                exchange();
            } else if (idle >= most_idle_restarts) {
                return;
            }
            trace_step(budget_, before, "tiers", [&] {
                return "regret " + std::to_string(proof_.best_regret()) + ", bound " +
                       std::to_string(proof_.bound()) + ", nodes " + std::to_string(nodes());
            });
        }
    }

    BucketOrder best() const { return proof_.best(); }
    Cost lower_bound() const { return std::max(known_bound_, cheapest_pairs_ + proof_.bound()); }
    std::int64_t nodes() const { return tree_ ? tree_->nodes() : 0; }
    bool out_of_memory() const {
        return options_.method != Method::search && (!tree_ || tree_->out_of_memory());
    }

private:
    bool is_proven() const { return lower_bound() >= cheapest_pairs_ + proof_.best_regret(); }

    void exchange() {
        proof_.offer(search_.best(), budget_);
        budget_.control().publish(instance_.value(cheapest_pairs_ + proof_.best_regret()),
                                  instance_.value(lower_bound()));
    }

    const Instance &instance_;
    const SolveOptions &options_;
    Budget &budget_;
    kernel::TierProof proof_;
    Cost cheapest_pairs_; // the score less the regret
    Cost known_bound_;
    TierSearch search_;
    std::optional<TierTree> tree_;
};

void note_memory(Solution &solution, const SolveOptions &options, const std::string &what) {
    solution.stop_reason = StopReason::memory_limit;
    solution.notes.push_back(what + " `memory_limit`, which is " +
                             format_bytes(options.memory_limit) + ".");
}

void improve_on_table(const Instance &instance, const SolveOptions &options, const Solution &guide,
                      Solution &solution, Budget &budget) {
    const int items = instance.item_count;
    std::optional<CostRows> rows;
    double bytes = HUGE_VAL;
    if (items <= max_table_items) {
        rows.emplace(instance, Ties::when_allowed, budget.vector_path());
        bytes =
            CostTable::bytes_needed(items, rows->largest(), false) + 100.0 * items * options.tiers;
    }
    const bool fits = bytes <= options.memory_limit;
    if (options.method == Method::exact &&
        !(fits && TierTree::fits(items, options.tiers, options.memory_limit - bytes))) {
        throw Error(Fault::limit,
                    "a proof for " + std::to_string(items) + " items in " +
                        std::to_string(options.tiers) + " tiers is past `memory_limit`, which is " +
                        format_bytes(options.memory_limit) + ". Raise it, or set `method` to auto");
    }
    if (!fits) {
        return note_memory(solution, options,
                           "The tiers are cut to equal sizes, since a table of all pairs is past " +
                               std::to_string(max_table_items) + " items or");
    }
    Budget unlimited(budget.control());
    const std::optional<CostTable> table = rows->table(all_items(items), unlimited);
    if (!budget.spend(unlimited.spent()) || !table) {
        return;
    }
    TierSolver solver(instance, options, *table, guide, options.memory_limit - bytes, budget);
    solver.run();
    take_if_better(instance, solver.best(), solution, budget.control());
    solution.lower_bound = solver.lower_bound();
    solution.effort.nodes += solver.nodes();
    if (!solution.proven() && solver.out_of_memory()) {
        note_memory(solution, options, "A better bound needs more than");
    }
}

} // namespace

BucketOrder within_tiers(const Instance &instance, const SolveOptions &options,
                         const BucketOrder &order) {
    return has_tiers(instance, options)
               ? cut_into_tiers(order, options.tiers, instance.requirements)
               : order;
}

Solution solve_in_tiers(const Instance &instance, const SolveOptions &options, Budget &budget) {
    require_possible(instance, options);
    const Solution guide = solve_without_tiers(instance, options, budget);
    Solution solution =
        scored(instance, within_tiers(instance, options, guide.consensus), budget.control());
    solution.lower_bound = options.tiers == 1 ? solution.score : guide.lower_bound;
    solution.effort = guide.effort;
    if (!solution.proven() && !budget.control().interrupted()) {
        improve_on_table(instance, options, guide, solution, budget);
    }
    // Frontiers hold only where the limit costs nothing.
    if (solution.score == guide.lower_bound && !instance.rounded()) {
        solution.block = guide.block;
    }
    if (options.proof) {
        solution.notes.emplace_back("There is no proof file for a consensus in `tiers`.");
    }
    return solution;
}

} // namespace kcf
