#include "heuristic/dense_annealing.hpp"

#include "support/tuning.hpp"

#include <array>
#include <cmath>

namespace kcf {
namespace {

using namespace tuning::dense_annealing;

constexpr int items_per_task = 2048;
constexpr int noise_offsets = 1 << 14;

// At most 64 rows, so that narrow cells add up in 16 bits.
int rows_per_place(const CostTable &table) {
    return std::clamp(table.size() / places_per_sweep, 8, 64);
}

// How far an item's cost would wander along a random sequence.
template <class Cell>
double typical_swing(const CostTable &table) {
    constexpr int sampled_rows = 32;
    double squares = 0;
    for (int sample = 0; sample < sampled_rows; ++sample) {
        const Cell *leads = table.lead_row<Cell>(sample * table.size() / sampled_rows);
        for (Item y = 0; y < table.size(); ++y) {
            squares += static_cast<double>(leads[y]) * static_cast<double>(leads[y]);
        }
    }
    return std::sqrt(squares / sampled_rows);
}

struct Sweep {
    Span<Item> sequence;
    Span<float> noise;
    float temperature;
    int first_place;
};

// Draws the places of `count` items from `first` on.
template <class Cell>
KCF_KERNEL inline void draw_places(const CostTable &table, const Sweep &sweep, Item first,
                                   int count, Random random, float *places) {
    using Sum = std::conditional_t<sizeof(Cell) == 1, std::int16_t, float>;
    constexpr int cells_per_line = 64 / sizeof(Cell);
    std::array<Sum, items_per_task> passed{};
    std::array<float, items_per_task> costs{};
    std::array<float, items_per_task> least{};
    std::array<float, items_per_task> drawn{};
    least.fill(HUGE_VALF);
    const int step = rows_per_place(table);
    for (int at = 0, place = sweep.first_place; at < table.size(); place += step) {
        for (; at < std::min(place, table.size()); ++at) {
            const Cell *leads = table.lead_row<Cell>(sweep.sequence[at]) + first;
            const Item later = sweep.sequence[std::min(at + 2, table.size() - 1)];
            for (int lane = 0; lane < count; lane += cells_per_line) {
                __builtin_prefetch(table.lead_row<Cell>(later) + first + lane, 0, 2);
            }
            for (int lane = 0; lane < count; ++lane) {
                passed[lane] = static_cast<Sum>(passed[lane] + static_cast<Sum>(leads[lane]));
            }
        }
        const float *noise = &sweep.noise[random.below(noise_offsets)];
        const float temperature = sweep.temperature;
        const auto here = static_cast<float>(at);
        for (int lane = 0; lane < count; ++lane) {
            costs[lane] -= static_cast<float>(passed[lane]);
            passed[lane] = 0;
            const float key = costs[lane] + temperature * noise[lane];
            drawn[lane] = key < least[lane] ? here : drawn[lane];
            least[lane] = key < least[lane] ? key : least[lane];
        }
    }
    for (int lane = 0; lane < count; ++lane) {
        places[lane] = drawn[lane] + static_cast<float>(step * random.unit());
    }
}

} // namespace

double work_per_sweep(const CostTable &table) {
    const double per_cell = (table.cell_bytes() + 8.0 / rows_per_place(table)) / 14;
    return table.size() * (100 + table.size() * per_cell);
}

std::vector<Item> annealed(const CostTable &table, std::vector<Item> sequence, int sweeps,
                           double seconds, Random &random, Budget &budget) {
    std::vector<float> noise(noise_offsets + items_per_task);
    for (float &value : noise) {
        value = static_cast<float>(std::log(-std::log((random.unit() + 1e-9) / (1 + 2e-9))));
    }
    const double hottest = first_swing_share * table.visit([&](auto cell) {
        return typical_swing<decltype(cell)>(table);
    });
    const double start = budget.control().seconds();
    const int tasks = (table.size() + items_per_task - 1) / items_per_task;
    const int width = ((table.size() + tasks - 1) / tasks + 63) & -64;
    std::vector<float> places(table.size());
    for (int done = 0; !budget.exhausted(); ++done) {
        const double progress =
            std::max(1.0 * done / sweeps, (budget.control().seconds() - start) / seconds);
        if (progress >= 1) {
            break;
        }
        const Sweep sweep{sequence, noise,
                          static_cast<float>(hottest * std::pow(cooling, -progress)),
                          random.below(rows_per_place(table))};
        const std::uint64_t seed = random.next();
        budget.control().parallel_for(tasks, [&](int task) {
            const Item first = task * width;
            const int count = budget.control().poll() ? 0 : std::min(width, table.size() - first);
            table.visit([&](auto cell) {
                vectorised(budget.vector_path(), [&]() KCF_KERNEL {
                    draw_places<decltype(cell)>(table, sweep, first, count, Random(seed, task),
                                                places.data() + first);
                });
            });
        });
        std::stable_sort(sequence.begin(), sequence.end(),
                         [&](Item one, Item other) { return places[one] < places[other]; });
        budget.spend(static_cast<Work>(work_per_sweep(table)));
    }
    return sequence;
}

} // namespace kcf
