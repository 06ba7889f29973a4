// The calls that solve a profile, split it, and list its medians.
#include "api/range_fields.hpp"
#include "medians/medians.hpp"
#include "model/limits.hpp"
#include "reduce/sparse_partition.hpp"
#include "solve/sparse_solve.hpp"
#include "support/text.hpp"

using namespace kcf;

namespace {

void require_room_to_partition(int item_count, double memory_limit) {
    const std::string task = "partitioning " + std::to_string(item_count) + " items";
    if (item_count > max_table_items) {
        throw Error(Fault::limit,
                    task + " is past the limit of " + std::to_string(max_table_items));
    }
    if (partition_bytes(item_count) > memory_limit) {
        throw Error(Fault::limit, task + " needs " + format_bytes(partition_bytes(item_count)) +
                                      "; raise `memory_limit` from " + format_bytes(memory_limit));
    }
}

std::optional<Partition> partition_of(const Instance &instance, double memory_limit,
                                      Budget &budget) {
    if (suits_sparse_costs(instance, memory_limit)) {
        const std::optional<SparseCosts> costs = SparseCosts::of(instance, budget);
        return costs ? std::optional(find_partition(*costs, budget)) : std::nullopt;
    }
    require_room_to_partition(instance.item_count, memory_limit);
    return find_partition(CostRows(instance, Ties::when_needed, budget.vector_path()), budget);
}

void add_partition_fields(Computation &call, const Instance &instance, const Partition &partition) {
    std::vector<int> component(instance.item_count);
    std::vector<double> order;
    for (int index = 0; index < count_of(partition.components); ++index) {
        for (const Item item : partition.components[index]) {
            component[item] = index;
        }
    }
    for (const Item item : instance.listed(component)) {
        order.push_back(instance.profile_item[item]);
    }
    add_part_field(call.fields, "component", instance, component);
    add_block_field(call, instance, partition.block);
    call.fields.add_numbers("order", std::move(order));
}

void add_median_fields(Computation &call, const Instance &instance, const Medians &medians) {
    std::vector<double> ranks;
    ranks.reserve(medians.listed.size() * instance.item_count);
    for (const BucketOrder &median : medians.listed) {
        const std::vector<double> one = ranks_of(instance, median);
        ranks.insert(ranks.end(), one.begin(), one.end());
    }
    Fields &fields = call.fields;
    fields.add_number("count", medians.count.value());
    fields.add_text("count_text", medians.count.text());
    fields.add_number("count_exact", medians.count_exact && !instance.rounded());
    fields.add_number("listed", medians.listed.size());
    fields.add_number("complete", medians.complete && !instance.rounded());
    fields.add_numbers("medians", std::move(ranks));
    if (instance.rounded()) {
        call.notes.push_back("The medians that are counted and listed are those of the rounded "
                             "numbers; the numbers as given may have fewer, or others.");
    }
}

} // namespace

kcf_status kcf_solve(kcf_ctx *ctx, kcf_result **result) {
    return compute(ctx, result, [](Computation &call) {
        const Instance instance = call.instance();
        add_consensus_fields(call, instance,
                             find_consensus(instance, call.solve_options, call.control,
                                            witnessing_for(call, instance)));
    });
}

kcf_status kcf_partition(kcf_ctx *ctx, kcf_result **result) {
    return compute(ctx, result, [](Computation &call) {
        const Instance instance = call.instance(Digits::for_pairs);
        call.control.throw_if_interrupted();
        Budget budget(call.control);
        const std::optional<Partition> partition =
            partition_of(instance, call.options.solve.memory_limit, budget);
        if (!partition || call.control.interrupted()) {
            call.control.throw_if_interrupted();
        }
        add_partition_fields(call, instance, *partition);
    });
}

kcf_status kcf_medians(kcf_ctx *ctx, kcf_result **result) {
    return compute(ctx, result, [](Computation &call) {
        const Instance instance = call.instance();
        const SolveOptions &options = call.solve_options;
        if (options.method != Method::automatic && options.method != Method::exact) {
            throw Error(Fault::option, "listing medians takes the `method` auto or exact");
        }
        const Medians medians = find_medians(instance, options, call.options.median_limit,
                                             call.control, witnessing_for(call, instance));
        add_consensus_fields(call, instance, medians.consensus);
        add_median_fields(call, instance, medians);
    });
}
