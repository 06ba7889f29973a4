#include "model/sure_blocks.hpp"

namespace kcf {

std::vector<int> sure_blocks(const CostRows &rows, std::vector<int> block, Budget &budget) {
    const int count = bucket_count(block);
    const Cost error = rows.pair_error();
    if (error == 0 || count < 2) {
        return block;
    }
    // The last block with an item that each item is not surely ahead of.
    std::vector<int> reach(block.size(), count - 1);
    with_cell_type(cell_bytes_for(rows.largest()), [&](auto cell) {
        using Cell = decltype(cell);
        const auto find_reach = [&](Item x, const void *lead_row, const void *tie_row) {
            const auto *leads = static_cast<const Cell *>(lead_row);
            const auto *ties = rows.strict() ? leads : static_cast<const Cell *>(tie_row);
            reach[x] = vectorised(
                budget.vector_path(), [=, blocks = block.data(), size = rows.size()]() KCF_KERNEL {
                    int last = 0;
                    for (Item y = 0; y < size; ++y) {
                        const Cost margin = leads[y] < ties[y] ? leads[y] : ties[y];
                        const int doubted = blocks[y] & -(margin <= error ? 1 : 0);
                        last = doubted > last ? doubted : last;
                    }
                    return last;
                });
        };
        rows.for_each_row(all_items(rows.size()), budget, find_reach);
    });

    std::vector<int> block_reach(count);
    for (Item x = 0; x < count_of(block); ++x) {
        block_reach[block[x]] = std::max(block_reach[block[x]], reach[x]);
    }
    std::vector<int> merged(count);
    for (int next = 1, reached = 0; next < count; ++next) {
        reached = std::max(reached, block_reach[next - 1]);
        merged[next] = merged[next - 1] + (reached < next ? 1 : 0);
    }
    for (int &own : block) {
        own = merged[own];
    }
    return block;
}

} // namespace kcf
