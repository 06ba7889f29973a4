// Room for one row of the cost table, for methods that keep no table.
#pragma once

#include "model/cost_rows.hpp"

namespace kcf {

template <class Cell>
struct RowBuffer {
    explicit RowBuffer(const CostRows &rows)
        : leads(rows.size() + CostTable::row_alignment), ties(leads.size()) {}

    Work fill(const CostRows &rows, Item x) {
        const Work work = rows.fill(x, leads.data(), ties.data());
        leads[x] = 0;
        ties[x] = 0;
        return work;
    }

    std::vector<Cell> leads;
    std::vector<Cell> ties;
};

} // namespace kcf
