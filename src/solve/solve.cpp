#include "solve/solve.hpp"

#include "heuristic/bioconsert.hpp"
#include "heuristic/borda.hpp"
#include "heuristic/copeland.hpp"
#include "heuristic/kwiksort.hpp"
#include "heuristic/medrank.hpp"
#include "heuristic/pickaperm.hpp"
#include "model/limits.hpp"
#include "model/score.hpp"
#include "partition/partition.hpp"
#include "solve/part.hpp"
#include "support/error.hpp"

namespace kcf {

Solution solve(const Instance &instance, const SolveOptions &options, Control &control) {
    const bool limited =
        (options.method == Method::automatic || options.method == Method::search) &&
        !control.has_time_limit();
    Budget budget(control,
                  options.work_limit.value_or(limited ? default_work_limit : unlimited_work));
    Solution solution;
    Random random(options.seed);
    const auto finish = [&](BucketOrder order, std::optional<Cost> gap) {
        solution.consensus = std::move(order);
        solution.score = score(instance, solution.consensus, control);
        solution.lower_bound = gap ? solution.score - *gap : 0;
        solution.stop_reason = solution.proven()    ? StopReason::proven
                               : budget.exhausted() ? budget.reason()
                                                    : StopReason::finished;
        solution.effort.work = budget.spent();
        return solution;
    };
    switch (options.method) {
    case Method::borda:
        return finish(borda(instance, budget), {});
    case Method::medrank:
        return finish(medrank(instance, options.medrank_share, budget), {});
    case Method::kwiksort:
        return finish(kwiksort(instance, random, budget), {});
    case Method::pickaperm:
        return finish(pickaperm(instance, budget), {});
    default:
        break;
    }
    if (instance.item_count > max_table_items) {
        throw Error(Fault::limit, "too many items for a cost table");
    }
    const CostRows rows(instance, Ties::when_needed, control.vector_path(), options.required_order);
    if (options.method == Method::copeland) {
        return finish(copeland(rows, instance.penalties.strict, budget), {});
    }
    if (options.method == Method::bioconsert) {
        const auto table = rows.table(all_items(rows.size()), budget);
        if (!table)
            return finish(borda(instance, budget), {});
        const Candidate best = bioconsert(instance, *table, budget);
        return finish(best.order, best.regret);
    }
    const auto partition = find_partition(rows, budget);
    if (!partition)
        return finish(borda(instance, budget), {});
    solution.block = partition->block;
    BucketOrder order(instance.item_count);
    Bucket next = 0;
    Cost gap = 0;
    for (const std::vector<Item> &component : partition->components) {
        ++solution.effort.components;
        solution.effort.largest_component =
            std::max(solution.effort.largest_component, count_of(component));
        if (component.size() == 1) {
            order[component[0]] = next++;
            continue;
        }
        auto table = rows.table(component, budget);
        if (!table)
            return finish(borda(instance, budget), {});
        if (table->has_strict_median())
            table->drop_ties();
        ProverSettings settings;
        settings.seed = options.seed;
        settings.simplex_only = options.method == Method::ilp;
        settings.use_cuts = !settings.simplex_only;
        Part part(component, std::move(*table), settings, budget);
        if (options.method == Method::search && !part.proven())
            part.search({budget.left() / 2, control.has_time_limit() ? control.time_limit() : 0},
                        budget);
        else if (!part.proven())
            part.prove(unlimited_work, budget);
        part.exchange(budget);
        next = part.place(next, order);
        gap += part.regret() - part.bound();
        solution.effort.add(part.effort());
    }
    return finish(order, gap);
}

} // namespace kcf
