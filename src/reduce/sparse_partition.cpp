// The graph has an arc x -> y when putting y before x is not among the cheapest choices for the
// pair, so a pair that was never compared has no arc.
#include "reduce/sparse_partition.hpp"

namespace kcf {
namespace {

constexpr Work work_per_item = 100;
constexpr Work work_per_link = 10;

// Tarjan's method, without recursion. It completes a component after all that it leads to.
class ComponentSearch {
public:
    explicit ComponentSearch(const SparseCosts &costs)
        : costs_(&costs), low_(costs.size(), fresh) {}

    void run(Item root, Budget &budget) {
        if (low_[root] == fresh) {
            enter(root);
        }
        while (!path_.empty()) {
            Step &step = path_.back();
            if (step.next == costs_->first_link(step.item + 1)) {
                budget.spend(work_per_item + work_per_link * costs_->degree(step.item));
                leave();
            } else if (costs_->regret(step.next).after == 0) {
                ++step.next;
            } else if (const Item other = costs_->other(step.next); low_[other] == fresh) {
                enter(other); // the link is looked at again on the way back
            } else {
                low_[step.item] = std::min(low_[step.item], low_[other]);
                ++step.next;
            }
        }
    }

    std::vector<std::vector<Item>> completed;

private:
    static constexpr int fresh = -1;

    struct Step {
        Item item;
        Link next;
        int height; // of the item on the stack
    };

    void enter(Item item) {
        low_[item] = count_of(stack_);
        path_.push_back({item, costs_->first_link(item), low_[item]});
        stack_.push_back(item);
    }

    void leave() {
        const Step step = path_.back();
        path_.pop_back();
        if (low_[step.item] == step.height) {
            std::vector<Item> &items =
                completed.emplace_back(stack_.begin() + step.height, stack_.end());
            stack_.resize(step.height);
            std::sort(items.begin(), items.end());
            for (const Item item : items) {
                low_[item] = costs_->size();
            }
        }
    }

    const SparseCosts *costs_;
    std::vector<int> low_; // the lowest place on the stack that an item is known to reach
    std::vector<Item> stack_;
    std::vector<Step> path_;
};

bool is_robust(const SparseCosts &costs, Item x, Item y) {
    const std::optional<Link> link = costs.find(x, y);
    return link && costs.regret(*link).after > 0 && costs.regret(*link).tied > 0;
}

// Stacks the components, and merges the top two blocks while a pair between them is not robust. No
// pair is tried twice and the first failure ends a check, so the checks follow the compared pairs.
std::vector<int> frontier_blocks(const SparseCosts &costs,
                                 const std::vector<std::vector<Item>> &components) {
    struct Block {
        int first;   // in `items`
        int checked; // its items are robustly before the later ones up to here
    };
    std::vector<Item> items;
    items.reserve(costs.size());
    const auto stays_ahead = [&](Block &block, int end) {
        for (int &later = block.checked = std::max(block.checked, end); later < count_of(items);
             ++later) {
            if (!std::all_of(items.begin() + block.first, items.begin() + end,
                             [&](Item x) { return is_robust(costs, x, items[later]); })) {
                return false;
            }
        }
        return true;
    };
    std::vector<Block> stack;
    for (const std::vector<Item> &component : components) {
        int top = count_of(items);
        items.insert(items.end(), component.begin(), component.end());
        for (; !stack.empty() && !stays_ahead(stack.back(), top); stack.pop_back()) {
            top = stack.back().first;
        }
        stack.push_back({top, 0});
    }
    std::vector<int> blocks(costs.size());
    for (int at = 0, block = 0; at < count_of(items); ++at) {
        block += block + 1 < count_of(stack) && stack[block + 1].first == at ? 1 : 0;
        blocks[items[at]] = block;
    }
    return blocks;
}

} // namespace

// Searching from the highest id down leaves unrelated items in the order of their ids.
std::vector<std::vector<Item>> find_components(const SparseCosts &costs, Budget &budget) {
    ComponentSearch search(costs);
    // An item that nothing is compared with fits anywhere, and should not look like a winner.
    for (const bool compared : {false, true}) {
        for (Item item = costs.size() - 1; item >= 0; --item) {
            if ((costs.degree(item) > 0) == compared) {
                search.run(item, budget);
            }
        }
    }
    std::reverse(search.completed.begin(), search.completed.end());
    return std::move(search.completed);
}

std::vector<int> groups_of(const std::vector<std::vector<Item>> &groups, int item_count) {
    std::vector<int> group(item_count);
    for (int index = 0; index < count_of(groups); ++index) {
        for (const Item item : groups[index]) {
            group[item] = index;
        }
    }
    return group;
}

std::vector<Item> places_within(const std::vector<std::vector<Item>> &groups, int item_count) {
    std::vector<Item> place(item_count);
    for (const std::vector<Item> &group : groups) {
        for (int at = 0; at < count_of(group); ++at) {
            place[group[at]] = at;
        }
    }
    return place;
}

Partition find_partition(const SparseCosts &costs, Budget &budget) {
    Partition partition{find_components(costs, budget), {}};
    partition.block = frontier_blocks(costs, partition.components);
    return partition;
}

} // namespace kcf
