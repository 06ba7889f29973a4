#include "solve/sparse_solve.hpp"

#include "model/limits.hpp"
#include "model/score.hpp"
#include "reduce/sparse_partition.hpp"
#include "reduce/sparse_reduction.hpp"
#include "solve/schedule.hpp"
#include "solve/sparse_part.hpp"
#include "solve/starts.hpp"
#include "support/text.hpp"
#include "support/trace.hpp"
#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::sparse_solve;

// Links are ints.
constexpr double most_mentions = 1e9;

bool table_fits(int items, double memory_limit) {
    return items <= max_table_items && Prover::bytes_needed(items) <= memory_limit;
}

class SparseSolver {
public:
    SparseSolver(const Instance &instance, const SolveOptions &options, Budget &budget)
        : instance_(instance), options_(options), control_(budget.control()), budget_(budget) {}

    Solution run() {
        reduce();
        if (control_.interrupted()) {
            return {};
        }
        make_parts();
        Agenda agenda{{}, [&] { publish(); }};
        for (const std::unique_ptr<SparsePart> &part : parts_) {
            agenda.parts.push_back(part.get());
        }
        std::stable_sort(agenda.parts.begin(), agenda.parts.end(),
                         [](const ScheduledPart *one, const ScheduledPart *other) {
                             return one->size() > other->size();
                         });
        publish();
        if (options_.method == Method::search) {
            search_only(agenda, budget_);
        } else {
            prove_and_search(agenda,
                             options_.method == Method::exact ? sparse_search_share_of_exact : 1,
                             budget_);
        }
        return joined();
    }

private:
    void reduce() {
        Work before = budget_.spent();
        const std::optional<SparseCosts> costs = SparseCosts::of(instance_, budget_);
        if (!costs) {
            return;
        }
        Partition partition = find_partition(*costs, budget_);
        block_ = std::move(partition.block);
        effort_.components = count_of(partition.components);
        for (const std::vector<Item> &component : partition.components) {
            effort_.largest_component = std::max(effort_.largest_component, count_of(component));
        }
        trace_step(budget_, before, "sparse partition", [&] {
            return std::to_string(costs->link_count() / 2) + " compared pairs, " +
                   std::to_string(effort_.components) + " components";
        });
        before = budget_.spent();
        spare_memory_ = options_.memory_limit -
                        SparseCosts::bytes_needed(costs->size(), costs->link_count() / 2.0) / 2;
        reduction_.emplace(*costs, partition.components, budget_);
        int items = 0;
        for (const Core &core : reduction_->cores()) {
            items += core.costs.size();
            core_links_ += core.costs.link_count();
        }
        trace_step(budget_, before, "reduction", [&] {
            return std::to_string(reduction_->cores().size()) + " cores of " +
                   std::to_string(items) + " items and " + std::to_string(core_links_ / 2) +
                   " pairs";
        });
    }

    void make_parts() {
        std::vector<Core> &cores = reduction_->cores();
        if (cores.empty()) {
            return;
        }
        const BucketOrder guess = first_guess(instance_, options_);
        budget_.spend(reading_work(instance_) / 3 + 150 * Work{instance_.item_count});
        const double seconds = std::max(0.0, control_.time_limit() - control_.seconds());
        const double work =
            std::min(static_cast<double>(budget_.left()), seconds * work_per_second);
        parts_.resize(cores.size());
        std::atomic<Work> spent{0};
        control_.parallel_for(count_of(cores), [&](int index) {
            Core &core = cores[index];
            const double share = static_cast<double>(core.costs.link_count()) / core_links_;
            ProverSettings settings;
            settings.seed = options_.seed;
            settings.memory_limit = std::max(share, least_memory_share) * spare_memory_;
            if (!options_.use_lp_solve) {
                settings.linear_solver = nullptr;
            }
            const auto allowance = static_cast<Work>(share * work);
            Budget own = budget_.slice(allowance);
            parts_[index] = std::make_unique<SparsePart>(
                std::move(core.costs), projected(guess, core.leaders), settings, allowance, own);
            if (options_.method == Method::exact) {
                parts_[index]->insist_on_proof();
            }
            spent += own.spent();
        });
        budget_.spend(spent);
    }

    BucketOrder consensus() const {
        std::vector<BucketOrder> orders;
        orders.reserve(parts_.size());
        for (const std::unique_ptr<SparsePart> &part : parts_) {
            orders.push_back(part->order());
        }
        return reduction_->expanded(orders);
    }

    Cost total(Cost (ScheduledPart::*of_part)() const) const {
        Cost sum = 0;
        for (const std::unique_ptr<SparsePart> &part : parts_) {
            sum += (*part.*of_part)();
        }
        return sum;
    }

    void publish() {
        const Cost regret = total(&ScheduledPart::regret);
        const Cost bound = total(&ScheduledPart::bound);
        if (control_.reports_progress_soon() && bound < regret) {
            constant_ = constant_ ? *constant_ : score(instance_, consensus(), control_) - regret;
            control_.publish(instance_.value(*constant_ + regret),
                             instance_.bound_value(*constant_ + bound));
        }
    }

    // The score comes from the rankings themselves, and the bound from the cores' gap below it.
    Solution joined() {
        Solution solution = scored(instance_, consensus(), control_);
        solution.lower_bound =
            solution.score - (total(&ScheduledPart::regret) - total(&ScheduledPart::bound));
        solution.block = std::move(block_);
        solution.effort = effort_;
        bool out_of_memory = false;
        for (const std::unique_ptr<SparsePart> &part : parts_) {
            solution.effort.add(part->effort());
            out_of_memory = out_of_memory || (part->out_of_memory() && !part->proven());
        }
        if (out_of_memory) {
            solution.stop_reason = StopReason::memory_limit;
            solution.notes.push_back("A better bound needs more than `memory_limit`, which is " +
                                     format_bytes(options_.memory_limit) + ".");
        }
        if (options_.proof) {
            solution.notes.emplace_back("There is no written proof, since that needs a table of "
                                        "all pairs, and there are too many items for one.");
        }
        return solution;
    }

    const Instance &instance_;
    const SolveOptions &options_;
    Control &control_;
    Budget &budget_;
    std::vector<int> block_;
    Effort effort_;
    double spare_memory_ = 0;
    int core_links_ = 0;
    std::optional<SparseReduction> reduction_;
    std::vector<std::unique_ptr<SparsePart>> parts_; // by core
    std::optional<Cost> constant_;                   // the score less the cores' regret
};

} // namespace

bool suits_sparse_costs(const Instance &instance, double memory_limit) {
    const std::optional<double> mentions = SparseCosts::count_mentions(instance);
    const int items = instance.item_count;
    if (!mentions || *mentions > most_mentions ||
        SparseCosts::bytes_needed(items, *mentions) > memory_limit) {
        return false;
    }
    return *mentions <= most_mentioned_share * items * (items - 1) / 2 ||
           !table_fits(items, memory_limit);
}

// A written proof has no rule for the reductions, so it is left to the tables where they fit.
bool solves_sparsely(const Instance &instance, const SolveOptions &options) {
    const Method method = options.method;
    return (method == Method::automatic || method == Method::exact || method == Method::search) &&
           options.tiers == 0 &&
           !(options.proof && table_fits(instance.item_count, options.memory_limit)) &&
           suits_sparse_costs(instance, options.memory_limit);
}

Solution solve_sparsely(const Instance &instance, const SolveOptions &options, Budget &budget) {
    return SparseSolver(instance, options, budget).run();
}

} // namespace kcf
