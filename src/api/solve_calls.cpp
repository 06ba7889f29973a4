// The calls that solve and split a profile.
#include "api/solution_fields.hpp"
#include "model/limits.hpp"
#include "partition/partition.hpp"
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

} // namespace

kcf_status kcf_solve(kcf_ctx *ctx, kcf_result **result) {
    return compute(ctx, result, [](Computation &call) {
        const Instance instance = call.instance();
        add_solution_fields(call, instance, solve(instance, call.options.solve, call.control));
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
