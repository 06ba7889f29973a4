// A profile under a scheme, as solvers need it: exact integers, and nothing that depends on the
// order of the input. Items are renumbered in the order of their labels; equal rankings are merged
// and put in an order that their content decides.
#pragma once

#include "model/profile.hpp"
#include "model/requirements.hpp"
#include "model/scaling.hpp"
#include "model/scheme.hpp"

namespace kcf {

struct Penalties {
    PerStance<Cost> before{};
    PerStance<Cost> tied{};
    bool strict = false;

    // Whether a ranking says nothing about a pair of which it holds one item.
    bool missing_is_unknown() const { return before[only_x] == before[only_y]; }
};

struct Instance {
    int item_count = 0;
    Penalties penalties;
    RankingList rankings; // tied items are listed by id
    std::vector<Cost> weights;

    // For a ranking with a scope, the items in scope that it leaves out.
    std::map<int, std::vector<Item>> missing_in_scope;

    Requirements requirements;

    // Rounding is always down, so a lower bound here is one for the user's numbers too.
    Unit weight_unit;
    Unit penalty_unit;

    std::vector<Item> profile_item;  // by instance item
    std::vector<int> merged_into;    // by profile ranking
    std::vector<Cost> input_weights; // by profile ranking

    bool rounded() const { return weight_unit.rounded || penalty_unit.rounded; }
    double value(Cost cost) const;
    Cost total_weight() const;

    // nullptr for a ranking without a scope.
    const std::vector<Item> *scope_gaps(int ranking) const;

    // Reindexes one value an item from this instance's ids to the profile's, and back.
    template <class T>
    std::vector<T> by_profile_item(const std::vector<T> &values) const {
        std::vector<T> moved(values.size());
        for (Item item = 0; item < count_of(values); ++item) {
            moved[profile_item[item]] = values[item];
        }
        return moved;
    }
    template <class T>
    std::vector<T> by_instance_item(const std::vector<T> &values) const {
        std::vector<T> moved(values.size());
        for (Item item = 0; item < count_of(values); ++item) {
            moved[item] = values[profile_item[item]];
        }
        return moved;
    }
};

// Throws for an empty profile, input outside the scheme's domain, or scores that could overflow.
Instance make_instance(const Profile &profile, const Scheme &scheme);

// The same rankings with other weights, one for each merged ranking; 0 leaves a ranking out.
Instance with_weights(Instance instance, std::vector<Cost> weights);

// The penalties of a scheme as integers.
Penalties integer_penalties(const Scheme &scheme, Unit &unit);

} // namespace kcf
