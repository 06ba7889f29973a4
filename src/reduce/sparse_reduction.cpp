#include "reduce/sparse_reduction.hpp"

#include "reduce/sparse_partition.hpp"
#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::sparse_reduction;

constexpr Work work_per_item = 60;
constexpr Work work_per_link = 5;

// Runs of items, each named by its first.
class Runs {
public:
    explicit Runs(int size) : first_(all_items(size)) {}

    Item of(Item item) {
        while (first_[item] != item) {
            item = first_[item] = first_[first_[item]];
        }
        return item;
    }
    void join(Item ahead, Item behind) {
        first_[behind] = ahead;
        joins.emplace_back(ahead, behind);
    }

    std::vector<std::pair<Item, Item>> joins; // in the order in which they were made

private:
    std::vector<Item> first_;
};

// The arcs into a run, or out of it. Parallel arcs and those within the run are still counted,
// which can only hold a rule back until the next round.
struct Arcs {
    __extension__ __int128 weight = 0; // a required arc weighs `forbidden`
    int count = 0;

    // Sums over the arcs, which name the ends of an only one.
    std::int64_t tails = 0;
    std::int64_t heads = 0;

    void add(const Arcs &other, int sign = 1) {
        weight += sign * other.weight;
        count += sign * other.count;
        tails += sign * other.tails;
        heads += sign * other.heads;
    }
};

class Gluing {
public:
    explicit Gluing(const SparseCosts &costs)
        : runs_(costs.size()), in_(costs.size()), out_(costs.size()) {
        for (Item x = 0; x < costs.size(); ++x) {
            costs.for_each_link(x, [&](Link link, Item y) {
                const PairRegret regret = costs.regret(link);
                if (regret.after > 0) {
                    out_[x].add({regret.after, 1, x, y});
                } else if (regret.before > 0) {
                    in_[x].add({regret.before, 1, y, x});
                }
            });
        }
    }

    Runs run() {
        for (Item item = 0; item < count_of(in_); ++item) {
            while (glue_along(in_[runs_.of(item)]) || glue_along(out_[runs_.of(item)])) {
            }
        }
        return std::move(runs_);
    }

private:
    bool glue_along(const Arcs &arcs) {
        if (arcs.count != 1) {
            return false;
        }
        const Arcs arc = arcs;
        const Item ahead = runs_.of(static_cast<Item>(arc.tails));
        const Item behind = runs_.of(static_cast<Item>(arc.heads));
        if (ahead == behind || (arc.weight < forbidden &&
                                arc.weight < std::min(in_[ahead].weight, out_[behind].weight))) {
            return false;
        }
        runs_.join(ahead, behind);
        for (std::vector<Arcs> *side : {&in_, &out_}) {
            (*side)[ahead].add((*side)[behind]);
            (*side)[ahead].add(arc, -1);
        }
        return true;
    }

    Runs runs_;
    std::vector<Arcs> in_;
    std::vector<Arcs> out_;
};

Runs required_ties(const SparseCosts &costs) {
    Runs runs(costs.size());
    costs.for_each_pair([&](Item x, Item y, Link link) {
        if (costs.forced(link) == Forced::tied && runs.of(x) != runs.of(y)) {
            runs.join(runs.of(x), runs.of(y));
        }
    });
    return runs;
}

} // namespace

SparseReduction::SparseReduction(const SparseCosts &costs,
                                 const std::vector<std::vector<Item>> &components, Budget &budget)
    : slots_(costs.size(), none), next_(costs.size(), none), last_(all_items(costs.size())),
      tied_to_previous_(costs.size()) {
    split(costs, all_items(costs.size()), 0, components, budget);
    while (!pending_.empty() && !budget.control().interrupted()) {
        Core core = std::move(pending_.back());
        pending_.pop_back();
        reduce(std::move(core), budget);
    }
    std::sort(cores_.begin(), cores_.end(),
              [](const Core &one, const Core &other) { return one.first_slot < other.first_slot; });
}

void SparseReduction::split(const SparseCosts &costs, const std::vector<Item> &leaders,
                            int first_slot, const std::vector<std::vector<Item>> &components,
                            Budget &budget) {
    const std::vector<Item> place = places_within(components, costs.size());
    for (const std::vector<Item> &items : components) {
        if (items.size() == 1) {
            slots_[first_slot] = leaders[items.front()];
        } else if (!budget.control().interrupted()) {
            Core core{costs.restricted(items, place, budget), items, first_slot};
            for (Item &item : core.leaders) {
                item = leaders[item];
            }
            pending_.push_back(std::move(core));
        }
        first_slot += count_of(items);
    }
}

void SparseReduction::reduce(Core core, Budget &budget) {
    SparseCosts &costs = core.costs;
    if (costs.has_strict_median()) {
        costs.drop_ties();
    }
    Runs runs = costs.strict() ? Gluing(costs).run() : required_ties(costs);
    const bool may_go_on =
        budget.spend(work_per_item * costs.size() + work_per_link * costs.link_count());
    const bool pays = may_go_on && count_of(runs.joins) >= least_glued_share * costs.size();
    if (costs.strict() ? !pays : runs.joins.empty()) {
        cores_.push_back(std::move(core));
        return;
    }
    for (const auto &[ahead, behind] : runs.joins) {
        Item &last = last_[core.leaders[ahead]];
        const Item joined = next_[last] = core.leaders[behind];
        last = last_[joined];
        tied_to_previous_[joined] = !costs.strict();
    }
    std::vector<Item> leaders;
    std::vector<int> group(costs.size());
    for (Item item = 0; item < costs.size(); ++item) {
        if (runs.of(item) == item) {
            group[item] = count_of(leaders);
            leaders.push_back(core.leaders[item]);
        }
    }
    for (Item item = 0; item < costs.size(); ++item) {
        group[item] = group[runs.of(item)];
    }
    costs = costs.contracted(group, budget);
    split(costs, leaders, core.first_slot, find_components(costs, budget), budget);
}

BucketOrder SparseReduction::expanded(const std::vector<BucketOrder> &orders) const {
    BucketOrder whole(slots_.size());
    Bucket bucket = -1;
    const auto place_run = [&](Item leader, bool joins) {
        for (Item item = leader; item != none; item = next_[item]) {
            bucket += (item == leader ? joins : tied_to_previous_[item]) ? 0 : 1;
            whole[item] = bucket;
        }
    };
    for (int slot = 0, index = 0; slot < count_of(slots_); ++slot) {
        if (index == count_of(cores_) || cores_[index].first_slot != slot) {
            place_run(slots_[slot], false);
            continue;
        }
        Bucket previous = -1;
        for (const Item item : items_in_order(orders[index])) {
            place_run(cores_[index].leaders[item], orders[index][item] == previous);
            previous = orders[index][item];
        }
        ++index;
    }
    return whole;
}

} // namespace kcf
