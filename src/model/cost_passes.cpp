// Passes over many of a CostRows' rows, shared among threads: to visit them, or to store a table.
#include "model/cost_rows.hpp"

#include <cstring>

namespace kcf {
namespace {

// Work that is worth a thread of its own.
constexpr Work work_per_task = 1'000'000;

} // namespace

void CostRows::keep_if_small(Budget &budget) {
    constexpr double most_kept_bytes = 1e6;
    constexpr std::size_t least_mentions_per_item = 16;
    if (CostTable::bytes_needed(size_, largest_, strict_) <= most_kept_bytes &&
        mentions_.size() >= least_mentions_per_item * size_) {
        kept_ = table(all_items(size_), budget);
    }
}

bool CostRows::for_each_row(Span<Item> items, Budget &budget, const RowVisitor &visit) const {
    const Work count = count_of(items);
    const Work row_estimate =
        stride_ / 2 + static_cast<Work>(kept_ ? 0 : mentions_.size()) * (8 + stride_ / 32) / size_;
    const auto tasks = static_cast<int>(std::min(count, 1 + count * row_estimate / work_per_task));
    const std::size_t row_bytes = static_cast<std::size_t>(stride_) * cell_bytes_for(largest_);
    const Work slowdown = row_bytes > 10'000 ? 3 : 1; // a row's buffers outgrow the first cache
    Control &control = budget.control();
    std::atomic<Work> work{0};
    control.parallel_for(tasks, [&](int task) {
        Budget own(control);
        const Cells buffer(2 * row_bytes);
        char *leads = buffer.as<char>();
        char *ties = leads + row_bytes;
        const auto end = static_cast<int>(count * (task + 1) / tasks);
        for (auto index = static_cast<int>(count * task / tasks); index < end && !own.exhausted();
             ++index) {
            own.spend((fill(items[index], leads, ties) + stride_ / 4) * slowdown);
            visit(index, leads, ties);
        }
        work += own.spent();
    });
    budget.spend(work);
    return !control.interrupted();
}

std::optional<CostTable> CostRows::table(Span<Item> items, Budget &budget) const {
    CostTable table(count_of(items), largest_, strict_);
    table.require(instance_->requirements.restricted(items));
    const bool whole = table.size() == size_ && std::is_sorted(items.begin(), items.end());
    const bool finished = table.visit([&](auto cell) {
        using Cell = decltype(cell);
        const auto keep = [&](const void *from, Cell *to) {
            if (whole) {
                std::memcpy(to, from, sizeof(Cell) * stride_);
            } else {
                gather_row(static_cast<const Cell *>(from), items, to, table.stride());
            }
        };
        return for_each_row(items, budget, [&](int index, const void *leads, const void *ties) {
            keep(leads, table.lead_row<Cell>(index));
            if (!strict_) {
                keep(ties, table.tie_row<Cell>(index));
            }
        });
    });
    return finished ? std::optional<CostTable>(std::move(table)) : std::nullopt;
}

} // namespace kcf
