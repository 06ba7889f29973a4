#include "model/cost_table.hpp"

#include <cstring>
#include <limits>

namespace kcf {
namespace {

// Twice the regret of the pairs (x, y) where x is not behind y, with a tie counted at half.
template <class Cell>
KCF_KERNEL inline Cost doubled_row_regret(const Cell *leads, const Cell *ties,
                                          const std::uint16_t *buckets, int stride, std::uint16_t own) {
    using Term = std::conditional_t<sizeof(Cell) == 1, std::int16_t,
                                    std::conditional_t<sizeof(Cell) == 2, std::int32_t, Cost>>;
    std::conditional_t<sizeof(Cell) == 1, std::int32_t, Cost> sum = 0;
    for (Item y = 0; y < stride; ++y) {
        const Term lead = leads[y];
        const Term tie = ties[y];
        const Term rival = lead < tie ? lead : tie;
        const Term least = rival < 0 ? rival : Term{0};
        const auto paid = static_cast<Term>((buckets[y] == own ? tie : -least) - least);
        sum += buckets[y] >= own ? paid : Term{0};
    }
    return sum;
}

} // namespace

int cell_bytes_for(Cost largest) {
    if (largest <= std::numeric_limits<std::int8_t>::max()) {
        return 1;
    }
    if (largest <= std::numeric_limits<std::int16_t>::max()) {
        return 2;
    }
    return largest <= std::numeric_limits<std::int32_t>::max() ? 4 : 8;
}

CostTable::CostTable(int size, Cost largest, bool strict)
    : size_(size), stride_(stride_for(size)), cell_bytes_(cell_bytes_for(largest)),
      largest_(largest), leads_(static_cast<std::size_t>(bytes_needed(size, largest, true))),
      ties_(strict ? Cells() : Cells(static_cast<std::size_t>(bytes_needed(size, largest, true)))) {
}

CostTable CostTable::zeros(int size, Cost largest, bool strict) {
    CostTable table(size, largest, strict);
    const auto bytes = static_cast<std::size_t>(bytes_needed(size, largest, true));
    std::memset(table.leads_.as<void>(), 0, bytes);
    if (!strict) {
        std::memset(table.ties_.as<void>(), 0, bytes);
    }
    return table;
}

double CostTable::bytes_needed(int size, Cost largest, bool strict) {
    return static_cast<double>(size) * stride_for(size) * cell_bytes_for(largest) *
           (strict ? 1 : 2);
}

void CostTable::set(Item x, Item y, Cost lead, Cost tie) {
    visit([&](auto cell) {
        using Cell = decltype(cell);
        lead_row<Cell>(x)[y] = static_cast<Cell>(lead);
        lead_row<Cell>(y)[x] = static_cast<Cell>(-lead);
        if (!strict()) {
            tie_row<Cell>(x)[y] = static_cast<Cell>(tie);
            tie_row<Cell>(y)[x] = static_cast<Cell>(tie - lead);
        }
    });
}

CostTable CostTable::restricted(Span<Item> items) const {
    CostTable part(count_of(items), largest_, strict());
    visit([&](auto cell) {
        using Cell = decltype(cell);
        for (Item x = 0; x < part.size_; ++x) {
            gather_row(lead_row<Cell>(items[x]), items, part.lead_row<Cell>(x), part.stride_);
            if (!strict()) {
                gather_row(tie_row<Cell>(items[x]), items, part.tie_row<Cell>(x), part.stride_);
            }
        }
    });
    return part;
}

CostTable CostTable::contracted(const std::vector<int> &group, Budget &budget) const {
    const int groups = bucket_count(group);
    const std::size_t cells = static_cast<std::size_t>(groups) * groups;
    std::vector<Cost> sums(strict() ? cells : 2 * cells); // leads, then ties
    visit([&](auto cell) {
        const auto add_row = [&](const decltype(cell) *row, Cost *into) {
            for (Item y = 0; y < size_; ++y) {
                into[group[y]] += row[y];
            }
        };
        for (Item x = 0; x < size_; ++x) {
            Cost *into = &sums[static_cast<std::size_t>(group[x]) * groups];
            add_row(lead_row<decltype(cell)>(x), into);
            if (!strict()) {
                add_row(tie_row<decltype(cell)>(x), into + cells);
                into[cells + group[x]] = 0;
            }
            budget.spend(strict() ? size_ : 2 * size_);
        }
    });
    const auto [lowest, highest] = std::minmax_element(sums.begin(), sums.end());
    CostTable merged = zeros(groups, std::max(-*lowest, *highest), strict());
    merged.visit([&](auto cell) {
        using Cell = decltype(cell);
        const auto narrow = [](Cost sum) { return static_cast<Cell>(sum); };
        for (Item x = 0; x < groups; ++x) {
            const Cost *from = &sums[static_cast<std::size_t>(x) * groups];
            std::transform(from, from + groups, merged.lead_row<Cell>(x), narrow);
            if (!strict()) {
                std::transform(from + cells, from + cells + groups, merged.tie_row<Cell>(x),
                               narrow);
            }
        }
    });
    return merged;
}

bool CostTable::has_strict_median() const {
    return strict() || visit([&](auto cell) {
               using Cell = decltype(cell);
               for (Item x = 0; x < size_; ++x) {
                   const Cell *leads = lead_row<Cell>(x);
                   const Cell *ties = tie_row<Cell>(x);
                   for (Item y = 0; y < x; ++y) {
                       if (leads[y] > 2 * static_cast<Cost>(ties[y])) {
                           return false;
                       }
                   }
               }
               return true;
           });
}

Cost regret(const CostTable &table, const BucketOrder &order, Budget &budget) {
    std::vector<std::uint16_t> buckets(table.stride());
    std::copy(order.begin(), order.end(), buckets.begin());
    const Cost doubled = table.visit([&](auto cell) {
        using Cell = decltype(cell);
        return vectorised(budget.vector_path(), [&]() KCF_KERNEL {
            const int stride = table.stride() & -CostTable::row_alignment; // known to be whole vectors
            Cost sum = 0;
            for (Item x = 0; x < table.size(); ++x) {
                const Cell *leads = table.lead_row<Cell>(x);
                sum += doubled_row_regret(leads, table.strict() ? leads : table.tie_row<Cell>(x),
                                          buckets.data(), stride, buckets[x]);
            }
            return sum;
        });
    });
    budget.spend(static_cast<Work>(table.size()) * table.stride() * table.cell_bytes() / 24);
    return doubled / 2;
}

} // namespace kcf
