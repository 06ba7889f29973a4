// Decides which beginnings of a ranking can be completed to a median.
//
// What is left of a median after its first buckets is a median of the items left (Proposition 7 of
// Andrieu et al., 2023), and that holds within each component. So the question is one of sets of
// items left, and is answered by a search that remembers each set. The search prefers the known
// median's order, so it soon meets one of that median's sets, or a bound that ends it.
#pragma once

#include "medians/root_bounds.hpp"

#include <unordered_map>

namespace kcf {

class Completions {
public:
    // The table and the choices outlive this.
    Completions(const CostTable &table, const Choices &choices,
                const std::vector<std::vector<Item>> &components, double memory_limit,
                Budget &budget);

    const Choices &choices() const { return *choices_; }
    void use_bounds(int component, std::unique_ptr<RootBounds> bounds);

    // Some median ends with `items`, and the choices let `bucket` come first among them. Says
    // whether a median has it there. False too once is_stopped().
    bool can_lead(const ItemSet &bucket, const ItemSet &items, Budget &budget);

    bool is_stopped(const Budget &budget) const { return budget.exhausted() || out_of_memory(); }
    bool out_of_memory() const { return memory_left_ < 0; }

    // Counts the memory of so many stored sets, or frees it.
    void hold_sets(double count) { memory_left_ -= count * (150 + table_->size() / 8.0); }

private:
    struct Component {
        ItemSet items;
        std::unique_ptr<RootBounds> bounds;
    };

    // A bound on the regret of a set of one component's items, and whether a ranking reaches it.
    struct Known {
        Cost regret = 0;
        bool reached = false;
        bool has_bound = false; // from the component's relaxation
    };

    void learn_median(const std::vector<Item> &component, Budget &budget);
    Cost regret_as_first(const ItemSet &bucket, const ItemSet &rest, Budget &budget) const;
    Known &known(const ItemSet &items, Cost wanted, Budget &budget);
    bool can_lead_component(const ItemSet &first, const ItemSet &items, Budget &budget);

    const CostTable *table_;
    const Choices *choices_;
    std::vector<Component> components_;
    std::vector<int> component_of_; // -1 for an item that is alone
    std::unordered_map<ItemSet, Known, ItemSet::Hash> known_;
    double memory_left_;
};

} // namespace kcf
