#include "heuristic/kwiksort.hpp"

#include "heuristic/mentions.hpp"

namespace kcf {
namespace {

constexpr Work work_per_comparison = 15;
constexpr Work work_per_mention = 2;

enum class Side { left, level, right };

// A run of places in the order, still to be sorted, with bounds on its items' presence.
struct Group {
    int begin;
    int end;
    Cost least_presence;
    Cost most_presence;

    int size() const { return end - begin; }
};

class Sorter {
public:
    Sorter(const Instance &instance, const Mentions &mentions, Budget &budget)
        : instance_(&instance), mentions_(&mentions), budget_(&budget), counts_(instance, mentions),
          items_(all_items(instance.item_count)), place_(items_), seen_by_(items_.size(), -1),
          presence_(items_.size()), ties_with_previous_(items_.size()) {
        for (Item item = 0; item < instance.item_count && spend_on(item); ++item) {
            presence_[item] = counts_.presence(item);
        }
    }

    BucketOrder sort(Random &random) {
        std::vector<Group> pending{measured(0, count_of(items_))};
        while (!pending.empty() && !budget_->exhausted()) {
            const Group group = pending.back();
            pending.pop_back();
            if (group.size() > 1) {
                split(group, items_[group.begin + random.below(group.size())], pending);
            }
        }
        BucketOrder order(items_.size());
        Bucket bucket = -1;
        for (const Item item : items_) {
            bucket += ties_with_previous_[item] ? 0 : 1;
            order[item] = bucket;
        }
        return order;
    }

private:
    bool spend_on(Item item) {
        return budget_->spend(work_per_comparison +
                              work_per_mention * count_of((*mentions_)[item]));
    }

    Side side(const PairCosts &costs) const {
        if (!instance_->penalties.strict && costs.tied < std::min(costs.before, costs.after)) {
            return Side::level;
        }
        return costs.before <= costs.after ? Side::left : Side::right;
    }

    Group measured(int begin, int end) const {
        Group group{begin, end, std::numeric_limits<Cost>::max(), 0};
        for (int at = begin; at < end; ++at) {
            group.least_presence = std::min(group.least_presence, presence_[items_[at]]);
            group.most_presence = std::max(group.most_presence, presence_[items_[at]]);
        }
        return group;
    }

    Span<Item> gaps(int ranking) const {
        const std::vector<Item> *gaps = instance_->scope_gaps(ranking);
        return gaps == nullptr ? Span<Item>() : Span<Item>(*gaps);
    }

    // Whether the items that share no ranking with the pivot all go left, and the others are
    // quicker to visit than the group. Costs are linear in presence, so the extremes decide.
    bool neighbours_suffice(const Group &group, Item pivot) const {
        if (instance_->matrix || !instance_->leans.empty()) {
            return false;
        }
        std::size_t reach = 0;
        for (const Mention mention : (*mentions_)[pivot]) {
            reach += instance_->rankings[mention.ranking].items.size();
            reach += gaps(mention.ranking).size();
            if (reach >= static_cast<std::size_t>(group.size())) {
                return false;
            }
        }
        const auto goes_left = [&](Cost presence) {
            return side(pair_costs(instance_->penalties, counts_.counts_apart(presence))) ==
                   Side::left;
        };
        return goes_left(group.least_presence) && goes_left(group.most_presence);
    }

    void collect_neighbours(const Group &group, Item pivot) {
        candidates_.clear();
        const auto collect = [&](Span<Item> items) {
            for (const Item item : items) {
                if (place_[item] >= group.begin && place_[item] < group.end &&
                    seen_by_[item] != pivot) {
                    seen_by_[item] = pivot;
                    candidates_.push_back(item);
                }
            }
            budget_->spend(work_per_mention * count_of(items));
        };
        for (const Mention mention : (*mentions_)[pivot]) {
            collect(instance_->rankings[mention.ranking].items);
            collect(gaps(mention.ranking));
        }
    }

    // Moves the item to the place just before `end`, and returns that place.
    int move_before(int end, Item item) {
        const Item other = items_[--end];
        std::swap(items_[place_[item]], items_[end]);
        std::swap(place_[item], place_[other]);
        return end;
    }

    void split(Group group, Item pivot, std::vector<Group> &pending) {
        counts_.set_pivot(pivot);
        spend_on(pivot);
        const bool sparse = neighbours_suffice(group, pivot);
        if (sparse) {
            collect_neighbours(group, pivot);
        } else {
            candidates_.assign(items_.begin() + group.begin, items_.begin() + group.end);
        }

        const int end = group.end;
        level_.clear();
        for (const Item item : candidates_) {
            if (item == pivot) {
                continue;
            }
            if (!spend_on(item)) {
                return;
            }
            const Side where = side(counts_.costs(item));
            if (where == Side::right) {
                group.end = move_before(group.end, item);
            } else if (where == Side::level) {
                level_.push_back(item);
            }
        }
        pending.push_back(measured(group.end, end));
        for (const Item item : level_) {
            group.end = move_before(group.end, item);
            ties_with_previous_[item] = true;
        }
        group.end = move_before(group.end, pivot);
        pending.push_back(sparse ? group : measured(group.begin, group.end));
    }

    const Instance *instance_;
    const Mentions *mentions_;
    Budget *budget_;
    PivotCounts counts_;

    std::vector<Item> items_;   // by place
    std::vector<int> place_;    // by item
    std::vector<Item> seen_by_; // the last pivot that had the item as a neighbour
    std::vector<Cost> presence_;
    std::vector<bool> ties_with_previous_;

    std::vector<Item> candidates_;
    std::vector<Item> level_;
};

} // namespace

BucketOrder kwiksort(const Instance &instance, Random &random, Budget &budget) {
    const std::optional<Mentions> mentions = Mentions::index(instance, budget);
    if (!mentions) {
        return strict_order(all_items(instance.item_count));
    }
    return Sorter(instance, *mentions, budget).sort(random);
}

} // namespace kcf
