#include "medians/medians.hpp"

#include "medians/enumeration.hpp"
#include "model/cost_rows.hpp"
#include "reduce/partition.hpp"

namespace kcf {
namespace {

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

struct Block {
    std::vector<Item> items;
    Enumeration medians;
};

void enumerate(Block &block, const CostRows &rows, const Solution &solution, int limit,
               double memory_limit, Budget &budget) {
    const BucketOrder known = projected(solution.consensus, block.items);
    block.medians = {BigCount(1), StopReason::proven, {known}};
    if (block.items.size() == 1) {
        return;
    }
    const double bytes =
        CostTable::bytes_needed(count_of(block.items), rows.largest(), rows.strict());
    block.medians.stop_reason =
        bytes > memory_limit / 2 ? StopReason::memory_limit : StopReason::work_limit;
    const std::optional<CostTable> table =
        bytes > memory_limit / 2 ? std::nullopt : rows.table(block.items, budget);
    if (!table) {
        return;
    }
    const BigCount at_least = layered_orders(*table, budget);
    if (solution.proven() && !budget.exhausted()) {
        block.medians = enumerate_medians(*table, {known, regret(*table, known, budget)}, limit,
                                          memory_limit - bytes, budget);
    }
    block.medians.count = std::max(block.medians.count, at_least);
}

// Takes the blocks' medians in every combination, the last block changing fastest.
std::vector<BucketOrder> combine(const std::vector<Block> &blocks, int item_count, int limit) {
    std::vector<BucketOrder> listed;
    std::vector<int> choice(blocks.size());
    for (bool more = true; more && count_of(listed) < limit;) {
        BucketOrder &order = listed.emplace_back(item_count);
        Bucket first = 0;
        for (int index = 0; index < count_of(blocks); ++index) {
            const BucketOrder &inner = blocks[index].medians.listed[choice[index]];
            for (int at = 0; at < count_of(inner); ++at) {
                order[blocks[index].items[at]] = first + inner[at];
            }
            first += bucket_count(inner);
        }
        more = false;
        for (int index = count_of(blocks) - 1; index >= 0 && !more; --index) {
            more = ++choice[index] < count_of(blocks[index].medians.listed);
            choice[index] = more ? choice[index] : 0;
        }
    }
    return listed;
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

// How many medians the memory limit has room for, in this module's lists and the caller's.
int room_to_list(int item_count, double memory_limit) {
    constexpr double bytes_per_rank = 32;
    return static_cast<int>(
        std::clamp(memory_limit / (bytes_per_rank * (item_count + 8)), 1.0, 1e9));
}

} // namespace

Medians find_medians(const Instance &instance, SolveOptions options, int limit, Control &control) {
    options.method = options.method == Method::exact ? Method::exact : Method::automatic;
    Medians medians{solve(instance, options, control), BigCount(1), false, {}, false};
    Solution &solution = medians.solution;
    if (solution.block.empty()) {
        medians.listed.assign(solution.proven() && limit > 0 ? 1 : 0, solution.consensus);
        solution.notes.push_back(why_unfinished(solution, true, control));
        return medians;
    }
    const int listable = std::min(limit, room_to_list(instance.item_count, options.memory_limit));

    // In the known median's order, which then is the first to be found. Small blocks go first and
    // leave their unused work to the others.
    std::vector<Block> blocks(bucket_count(solution.block));
    for (const Item item : items_in_order(solution.consensus)) {
        blocks[solution.block[item]].items.push_back(item);
    }
    std::vector<int> sizes;
    sizes.reserve(blocks.size());
    for (const Block &block : blocks) {
        sizes.push_back(count_of(block.items));
    }
    const CostRows rows(instance, Ties::when_allowed, control.vector_path());
    Budget budget(control, work_limit_for(options, control));
    int blocks_left = count_of(blocks);
    bool out_of_memory = false;
    medians.count_exact = true;
    for (const int index : items_in_order(order_by_key(sizes))) {
        Budget own = budget.slice(budget.left() / std::min(blocks_left--, 4));
        enumerate(blocks[index], rows, solution, listable, options.memory_limit, own);
        budget.spend(own.spent());
        const StopReason reason = blocks[index].medians.stop_reason;
        medians.count *= blocks[index].medians.count;
        medians.count_exact = medians.count_exact && reason == StopReason::proven;
        out_of_memory = out_of_memory || reason == StopReason::memory_limit;
    }
    solution.effort.work += budget.spent();

    if (solution.proven()) {
        medians.listed = combine(blocks, instance.item_count, listable);
    }
    medians.complete = medians.count_exact && !(BigCount(count_of(medians.listed)) < medians.count);
    if (!medians.count_exact) {
        solution.notes.push_back(why_unfinished(solution, out_of_memory, control));
    } else if (!medians.complete && listable < limit) {
        solution.notes.emplace_back("`memory_limit` has no room for a longer list.");
    }
    return medians;
}

} // namespace kcf
