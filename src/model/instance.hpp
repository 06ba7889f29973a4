// A profile under a scheme, as solvers need it: exact integers, and nothing that depends on the
// order of the input. Items are numbered by lot, so a solver that breaks ties by id favours no
// label. Equal rankings are merged, and put in an order that their content decides.
#pragma once

#include "model/profile.hpp"
#include "model/requirements.hpp"
#include "model/scaling.hpp"
#include "model/scheme.hpp"
#include "model/win_matrix.hpp"

namespace kcf {

struct Penalties {
    PerStance<Cost> before{};
    PerStance<Cost> tied{};
    bool strict = false;

    // Under `anywhere`, what each step of a held item's lean takes from the cost of putting it
    // before a missing item, and adds to that of putting it after.
    Cost lean_step = 0;

    // Whether being left out is in itself no worse than being held.
    bool missing_is_unknown() const { return before[only_x] == before[only_y]; }

    // Whether a ranking has a say only on the pairs that it holds.
    bool missing_is_free() const {
        return before[only_y] == 0 && tied[only_y] == 0 && before[neither] == 0 &&
               tied[neither] == 0;
    }
};

// For each ranking with a scope, the items in scope that it leaves out.
using ScopeGaps = std::map<int, std::vector<Item>>;

inline const std::vector<Item> *find_gaps(const ScopeGaps &gaps, int ranking) {
    const auto found = gaps.find(ranking);
    return found == gaps.end() ? nullptr : &found->second;
}

struct Instance {
    int item_count = 0;
    Penalties penalties;
    RankingList rankings; // tied items are listed by id
    std::vector<Cost> weights;

    ScopeGaps missing_in_scope;

    // Under `anywhere`, one for each entry of the rankings; 0 in a ranking that lacks nothing.
    std::vector<Lean> leans;

    // Comparisons beside the rankings, if they came as a dense matrix.
    std::shared_ptr<const WinMatrix> matrix;
    bool pairwise = false; // there are comparisons alone

    Requirements requirements;

    // Rounding is down, except that no weight is rounded to 0.
    Unit weight_unit;
    Unit penalty_unit;
    Cost overcount = 0;  // the most by which a score passes that of the numbers as given
    Cost pair_error = 0; // the most by which rounding moves the gap between two costs of a pair

    std::vector<Item> profile_item; // by instance item
    std::vector<Item> by_label;     // the items in the order of their labels

    // By profile ranking, and then for the filled cells of matrices that are not in `matrix`.
    std::vector<int> merged_into;
    std::vector<Cost> input_weights;

    bool rounded() const { return weight_unit.rounded || penalty_unit.rounded; }
    double value(Cost cost) const;
    Cost total_weight() const; // of the rankings

    // A lower bound on the score here, as one for the numbers as given.
    double bound_value(Cost bound) const { return value(std::max<Cost>(0, bound - overcount)); }

    // The items of an order as users see them: best first, and tied items by label.
    std::vector<Item> listed(const BucketOrder &order) const;

    // By entry; empty unless missing items could be anywhere.
    Span<Lean> leans_of(int ranking) const;

    // nullptr for a ranking without a scope.
    const std::vector<Item> *scope_gaps(int ranking) const {
        return find_gaps(missing_in_scope, ranking);
    }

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

// What must fit in exact integers, where the weights have to be rounded.
enum class Digits {
    for_scores, // every score, in few enough digits for a proof
    for_pairs   // only the costs of single pairs, which leaves about 15 digits; not for solving
};

// The lot is drawn from the seed and the profile's content; without a seed, items are numbered in
// the order of their labels. Throws for an empty profile, input outside the scheme's domain, or
// scores that could overflow.
Instance make_instance(const Profile &profile, const Scheme &scheme,
                       std::optional<std::uint64_t> seed = std::nullopt,
                       Digits precision = Digits::for_scores);

// Gives weights, one for each ranking, and leans to rankings that a caller has put together.
Instance with_weights(Instance instance, std::vector<Cost> weights);

// The same costs, with each filled cell of the matrix as one more ranking.
Instance with_matrix_as_rankings(Instance instance);

// The penalties of a scheme as integers.
Penalties integer_penalties(const Scheme &scheme, Unit &unit);

} // namespace kcf
