// The calls that solve a profile, split it, and list its medians.
#include "api/range_fields.hpp"
#include "medians/medians.hpp"
#include "model/limits.hpp"
#include "reduce/partition.hpp"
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

void add_partition_fields(Fields &fields, const Instance &instance, const Partition &partition) {
    std::vector<int> component(instance.item_count);
    std::vector<double> order;
    for (int index = 0; index < count_of(partition.components); ++index) {
        for (const Item item : partition.components[index]) {
            component[item] = index;
            order.push_back(instance.profile_item[item]);
        }
    }
    add_part_field(fields, "component", instance, component);
    add_part_field(fields, "block", instance, partition.block);
    fields.add_numbers("order", std::move(order));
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
        require_room_to_partition(call.profile.item_count(), call.options.solve.memory_limit);
        const Instance instance = call.instance();
        call.control.throw_if_interrupted();
        Budget budget(call.control);
        const CostRows rows(instance, Ties::when_needed, call.control.vector_path());
        const std::optional<Partition> partition = find_partition(rows, budget);
        if (partition) {
            add_partition_fields(call.fields, instance, *partition);
        } else {
            call.control.throw_if_interrupted();
        }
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
