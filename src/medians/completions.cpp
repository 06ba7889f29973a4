#include "medians/completions.hpp"

namespace kcf {

Completions::Completions(const CostTable &table, const Choices &choices,
                         const std::vector<std::vector<Item>> &components, double memory_limit,
                         Budget &budget)
    : table_(&table), choices_(&choices), components_(components.size()),
      component_of_(table.size(), -1), memory_left_(memory_limit) {
    known_[ItemSet(table.size())] = {0, true};
    for (int index = 0; index < count_of(components); ++index) {
        if (components[index].size() > 1) {
            components_[index].items = ItemSet(table.size());
            for (const Item item : components[index]) {
                components_[index].items.insert(item);
                component_of_[item] = index;
            }
            learn_median(components[index], budget);
        }
    }
}

void Completions::use_bounds(int component, std::unique_ptr<RootBounds> bounds) {
    components_[component].bounds = std::move(bounds);
}

void Completions::learn_median(const std::vector<Item> &component, Budget &budget) {
    const BucketOrder &median = choices_->median();
    ItemSet rest(table_->size());
    ItemSet bucket = rest;
    Cost regret = 0;
    for (int at = count_of(component) - 1; at >= 0; --at) {
        bucket.insert(component[at]);
        if (at == 0 || median[component[at - 1]] != median[component[at]]) {
            regret += regret_as_first(bucket, rest, budget);
            rest |= bucket;
            bucket -= rest;
            known_[rest] = {regret, true};
        }
    }
}

// `forbidden` if the bucket would do better behind the rest.
Cost Completions::regret_as_first(const ItemSet &bucket, const ItemSet &rest,
                                  Budget &budget) const {
    Cost regret = 0;
    Cost lead = 0;
    Work work = 20;
    table_->visit([&](auto cell) {
        bucket.for_each([&](Item x) {
            const auto *leads = table_->lead_row<decltype(cell)>(x);
            const auto *ties = table_->strict() ? leads : table_->tie_row<decltype(cell)>(x);
            const auto cheapest = [&](Item y) {
                return std::min<Cost>(0, std::min(leads[y], ties[y]));
            };
            rest.for_each([&](Item y) {
                regret -= cheapest(y);
                lead += leads[y];
                work += 2;
            });
            bucket.for_each([&](Item y) {
                regret += y < x ? ties[y] - cheapest(y) : 0;
                work += 2;
            });
        });
    });
    budget.spend(work);
    return lead < 0 && table_->requirements().empty() ? forbidden : regret;
}

Completions::Known &Completions::known(const ItemSet &items, Cost wanted, Budget &budget) {
    const auto [entry, is_new] = known_.try_emplace(items);
    Known &known = entry->second;
    budget.spend(is_new ? 100 : 30);
    hold_sets(is_new ? 1 : 0);
    if (!known.reached && !known.has_bound && known.regret <= wanted) {
        if (RootBounds *bounds = components_[component_of_[items.next()]].bounds.get()) {
            known = {std::max(known.regret, bounds->bound(items, budget)), false, true};
        }
    }
    return known;
}

bool Completions::can_lead_component(const ItemSet &first, const ItemSet &items, Budget &budget) {
    // A set that is searched for a ranking whose regret is `target`. None has less.
    struct Visit {
        Known *known;
        Cost target;
        FirstBuckets buckets;
    };
    std::vector<Visit> path;
    const auto completes = [&](const ItemSet &bucket, const ItemSet &rest, Cost target) {
        const Cost wanted = target - regret_as_first(bucket, rest, budget);
        Known *found = wanted < 0 ? nullptr : &known(rest, wanted, budget);
        if (found == nullptr || found->regret > wanted) {
            return false;
        }
        if (!found->reached) {
            path.push_back({found, wanted, {*choices_, rest}});
        }
        return found->reached;
    };
    for (bool done = completes(first, items - first, known_.at(items).regret); !done;) {
        const std::optional<ItemSet> bucket =
            path.empty() ? std::nullopt : path.back().buckets.next(budget);
        if (path.empty() || is_stopped(budget)) {
            return false;
        }
        if (bucket) {
            done = completes(*bucket, path.back().buckets.items() - *bucket, path.back().target);
        } else {
            path.back().known->regret = path.back().target + 1;
            path.pop_back();
        }
    }
    for (const Visit &visit : path) {
        *visit.known = {visit.target, true};
    }
    return true;
}

bool Completions::can_lead(const ItemSet &bucket, const ItemSet &items, Budget &budget) {
    ItemSet unchecked = bucket;
    for (Item item = unchecked.next(); item >= 0; item = unchecked.next(item + 1)) {
        if (component_of_[item] >= 0) {
            const ItemSet &members = components_[component_of_[item]].items;
            if (!can_lead_component(bucket & members, items & members, budget)) {
                return false;
            }
            unchecked -= members;
        }
    }
    return true;
}

} // namespace kcf
