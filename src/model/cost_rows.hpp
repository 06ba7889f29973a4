// Computes the cost table one row at a time, so that callers keep only the pairs that they need.
//
// A ranking that lacks an item treats every pair with that item alike, so those costs follow from
// each item's total weight. Only the pairs that a ranking holds are visited: O(k^2) a ranking.
#pragma once

#include "model/cost_table.hpp"
#include "model/instance.hpp"

#include <optional>

namespace kcf {

// Whether ties in the consensus are of interest.
enum class Ties {
    when_needed, // not where some median is sure to be strict
    when_allowed // wherever the scheme allows them, as listing all medians requires
};

class CostRows {
public:
    // The instance has at most max_table_items items, and outlives this.
    CostRows(const Instance &instance, Ties ties, VectorPath path);

    int size() const { return size_; }
    bool strict() const { return strict_; }
    Cost largest() const { return largest_; }

    // Writes row x to arrays of the cell type for largest(), padded as CostTable's rows are.
    // `ties` is unused when strict. Returns the work done.
    Work fill(Item x, void *leads, void *ties) const;

    // The sub-matrix on `items`, or nothing if the call was interrupted. Work is counted, but the
    // work limit does not stop it.
    std::optional<CostTable> table(Span<Item> items, Budget &budget) const;

private:
    struct Layer;
    struct Mention;

    int size_;
    bool strict_;
    Cost largest_;
};

} // namespace kcf
