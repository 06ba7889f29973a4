// The lower bounds that the root of one component's proof gives: for each choice of each pair, and
// for any subset of its items.
#pragma once

#include "medians/choices.hpp"

#include <memory>

namespace kcf {

class Prover;

class RootBounds {
public:
    // `items` are a component of the table, by id. Null if the memory limit has no room.
    static std::unique_ptr<RootBounds> make(const CostTable &table, const std::vector<Item> &items,
                                            const BucketOrder &median, double memory_limit,
                                            Budget &budget);
    RootBounds(CostTable own_table, std::vector<Item> items);
    RootBounds(const RootBounds &) = delete;
    RootBounds &operator=(const RootBounds &) = delete;
    ~RootBounds();

    void close_choices(Choices &choices, Budget &budget) const;

    // On the regret of a ranking of these items alone. They are named by the whole table's ids.
    Cost bound(const ItemSet &items, Budget &budget) const;

private:
    CostTable table_;
    std::vector<Item> items_;
    std::unique_ptr<Prover> prover_;
};

} // namespace kcf
