// The lower bounds that the root of one component's proof gives: for each choice of each pair, and
// for any subset of its items.
//
// Twins are merged. That hides medians but no choice between two sets of twins, since a median
// stays one when each set gathers at the place of any of its members.
#pragma once

#include "medians/choices.hpp"
#include "medians/subset_bound.hpp"

#include <memory>

namespace kcf {

class Prover;

class RootBounds {
public:
    // `items` are a component of the table, which outlives this. Null if the memory limit has no
    // room.
    static std::unique_ptr<RootBounds> make(const CostTable &table, const std::vector<Item> &items,
                                            const BucketOrder &median, double memory_limit,
                                            Budget &budget);
    RootBounds(const CostTable &whole, CostTable merged, std::vector<std::vector<Item>> members);
    RootBounds(const RootBounds &) = delete;
    RootBounds &operator=(const RootBounds &) = delete;
    ~RootBounds();

    void close_choices(Choices &choices, Budget &budget) const;

    // On the regret of a ranking of these items alone. They are named by the whole table's ids.
    Cost bound(const ItemSet &items, Budget &budget);

private:
    const CostTable *whole_;
    CostTable table_;
    std::vector<std::vector<Item>> members_; // the whole table's items behind each of table_'s
    std::unique_ptr<Prover> prover_;
    std::optional<SubsetBound> subsets_; // made when it is first needed
};

} // namespace kcf
