#include "model/cost_table.hpp"

#include <cstring>
#include <limits>
#include <utility>

namespace kcf {
namespace {

// Twice the regret of the pairs (x, y) where x is not behind y, with a tie counted at half.
template <class Cell>
KCF_KERNEL inline Cost doubled_row_regret(const Cell *leads, const Cell *ties,
                                          const std::uint16_t *buckets, int stride,
                                          std::uint16_t own) {
    using Term = std::conditional_t<sizeof(Cell) == 1, std::int16_t,
                                    std::conditional_t<sizeof(Cell) == 2, std::int32_t, Cost>>;
    std::conditional_t<sizeof(Cell) == 1, std::int32_t, Cost> sum = 0;
    for (Item y = 0; y < stride; ++y) {
        const Term lead = leads[y];
        const Term tie = ties[y];
        const Term rival = lead < tie ? lead : tie;
        const Term least = rival < 0 ? rival : Term{0};
        // Masks keep the loop free of branches at every cell width.
        const auto level = static_cast<Term>(-(buckets[y] == own ? 1 : 0));
        const auto behind = static_cast<Term>(-(buckets[y] > own ? 1 : 0));
        sum += static_cast<Term>(((tie - least) & level) + ((-2 * least) & behind));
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
      largest_(largest) {
    const auto bytes = static_cast<std::size_t>(bytes_needed(size, largest, true));
    leads_ = Cells(bytes);
    if (!strict) {
        ties_ = Cells(bytes);
    }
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

template <class Visitor>
bool CostTable::for_each_row(int rows, Work work_per_row, Budget &budget,
                             const Visitor &visit) const {
    for (Item x = 0; x < rows && !budget.control().interrupted(); ++x) {
        for (int matrix = 0; matrix < (strict() ? 1 : 2); ++matrix) {
            visit(x, matrix);
            budget.spend(work_per_row);
        }
    }
    return !budget.control().interrupted();
}

std::optional<CostTable> CostTable::restricted(Span<Item> items, Budget &budget) const {
    CostTable part(count_of(items), largest_, strict());
    part.require(requirements_.restricted(items));
    const bool finished = visit([&](auto cell) {
        using Cell = decltype(cell);
        return for_each_row(part.size_, part.stride_ / 2, budget, [&](Item x, int matrix) {
            gather_row(row<Cell>(items[x], matrix), items, part.row<Cell>(x, matrix), part.stride_);
        });
    });
    return finished ? std::optional(std::move(part)) : std::nullopt;
}

std::optional<CostTable> CostTable::merged(const std::vector<std::vector<Item>> &twins,
                                           double most_bytes, Budget &budget) const {
    const int size = count_of(twins);
    std::vector<Item> leaders(size);
    std::vector<Cost> counts(stride_for(size));
    for (Item x = 0; x < size; ++x) {
        leaders[x] = twins[x].front();
        counts[x] = count_of(twins[x]);
    }
    const std::optional<CostTable> single = restricted(leaders, budget);
    if (!single) {
        return std::nullopt;
    }
    const auto scale_row = [&](Item x, int matrix, Cost *scaled) {
        return visit([&](auto cell) {
            const auto *from = single->row<decltype(cell)>(x, matrix);
            return vectorised(budget.vector_path(), [=, factors = counts.data(), own = counts[x],
                                                     stride = single->stride_]() KCF_KERNEL {
                Cost largest = 0;
                for (Item y = 0; y < stride; ++y) {
                    scaled[y] = from[y] * factors[y] * own;
                    largest = std::max(largest, std::abs(scaled[y]));
                }
                return largest;
            });
        });
    };
    std::vector<Cost> scaled(counts.size());
    Cost largest = 0;
    for_each_row(size, size / 4, budget, [&](Item x, int matrix) {
        largest = std::max(largest, scale_row(x, matrix, scaled.data()));
    });
    if (bytes_needed(size, largest, strict()) > most_bytes) {
        return std::nullopt;
    }
    CostTable heavier(size, largest, strict());
    heavier.require(single->requirements_);
    const bool finished = for_each_row(size, size / 2, budget, [&](Item x, int matrix) {
        scale_row(x, matrix, scaled.data());
        heavier.store_row(x, matrix, scaled.data());
    });
    return finished ? std::optional(std::move(heavier)) : std::nullopt;
}

std::optional<CostTable> CostTable::contracted(const std::vector<int> &group,
                                               Budget &budget) const {
    const int groups = bucket_count(group);
    const std::size_t stride = stride_for(groups);
    const std::vector<Item> items = items_in_order(group);
    std::vector<Cost> sums(groups * stride * (strict() ? 1 : 2));
    const auto sums_of = [&](Item x, int matrix) { return &sums[(matrix * groups + x) * stride]; };

    // A group's rows are added a vector at a time, and their columns only once.
    std::vector<Cost> columns(2 * static_cast<std::size_t>(stride_));
    const bool finished = visit([&](auto cell) {
        return for_each_row(size_, size_ / 4 + groups, budget, [&](int at, int matrix) {
            Cost *total = &columns[static_cast<std::size_t>(matrix) * stride_];
            vectorised(budget.vector_path(), [total, from = row<decltype(cell)>(items[at], matrix),
                                              stride = stride_]() KCF_KERNEL {
                for (Item y = 0; y < stride; ++y) {
                    total[y] += from[y];
                }
            });
            const int own = group[items[at]];
            if (at + 1 == size_ || group[items[at + 1]] != own) {
                Cost *into = sums_of(own, matrix);
                for (Item y = 0; y < size_; ++y) {
                    into[group[y]] += std::exchange(total[y], 0);
                }
                into[own] = 0;
            }
        });
    });
    if (!finished) {
        return std::nullopt;
    }
    Cost largest = 0;
    for (const Cost sum : sums) {
        largest = std::max(largest, std::abs(sum));
    }
    CostTable smaller(groups, largest, strict());
    smaller.require(requirements_.contracted(group));
    return for_each_row(
               groups, groups, budget,
               [&](Item x, int matrix) { smaller.store_row(x, matrix, sums_of(x, matrix)); })
               ? std::optional(std::move(smaller))
               : std::nullopt;
}

void CostTable::store_row(Item x, int matrix, const Cost *entries) const {
    visit([&](auto cell) {
        using Cell = decltype(cell);
        std::transform(entries, entries + stride_, row<Cell>(x, matrix),
                       [](Cost entry) { return static_cast<Cell>(entry); });
    });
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
            const int stride =
                table.stride() & -CostTable::row_alignment; // known to be whole vectors
            Cost sum = 0;
            for (Item x = 0; x < table.size(); ++x) {
                const Cell *leads = table.lead_row<Cell>(x);
                sum += doubled_row_regret(leads, table.strict() ? leads : table.tie_row<Cell>(x),
                                          buckets.data(), stride, buckets[x]);
            }
            return sum;
        });
    });
    budget.spend(table.size() *
                 (Work{table.stride()} * table.cell_bytes() / 24 + table.row_delay()));
    return doubled / 2;
}

} // namespace kcf
