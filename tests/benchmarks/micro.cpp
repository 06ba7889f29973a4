// The cost table against the loop that anyone would write, and small problems through the C ABI.
#include "kcf.h"
#include "model/cost_rows.hpp"
#include "support/random.hpp"

#include <benchmark/benchmark.h>

namespace {

using kcf::Item;

constexpr int table_items = 2000;
constexpr int table_rankings = 100;

using Orders = std::vector<std::vector<Item>>;

Orders random_orders(int items, int count, kcf::Random &random) {
    Orders orders(count, kcf::all_items(items));
    for (std::vector<Item> &order : orders) {
        random.shuffle(order);
    }
    return orders;
}

// Each item's position in each ranking.
const Orders &positions() {
    static kcf::Random random(1);
    static const Orders found = random_orders(table_items, table_rankings, random);
    return found;
}

// The definition: for each pair, add up what each ranking charges. meson.build keeps the compiler
// from vectorising this file.
std::vector<int> plain_table() {
    std::vector<int> before(static_cast<std::size_t>(table_items) * table_items);
    const Orders &rankings = positions();
    for (Item x = 0; x < table_items; ++x) {
        for (Item y = 0; y < table_items; ++y) {
            int cost = 0;
            for (const std::vector<int> &position : rankings) {
                cost += position[y] < position[x] ? 1 : 0;
            }
            before[x * table_items + y] = cost;
        }
    }
    return before;
}

// The least that scalar code can do: half of the pairs, in the order of memory.
std::vector<int> half_table() {
    std::vector<int> before(static_cast<std::size_t>(table_items) * table_items);
    for (const std::vector<int> &position : positions()) {
        for (Item x = 0; x < table_items; ++x) {
            const int own = position[x];
            int *row = &before[x * table_items];
            for (Item y = 0; y < x; ++y) {
                row[y] += position[y] < own ? 1 : 0;
            }
        }
    }
    return before;
}

void scalar_loop(benchmark::State &state, const char *label, std::vector<int> (*build)()) {
    state.SetLabel(label);
    positions();
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(build());
    }
}

kcf::Instance table_instance() {
    kcf::Profile profile;
    for (Item item = 0; item < table_items; ++item) {
        profile.add_item(std::to_string(item));
    }
    for (const std::vector<int> &position : positions()) {
        std::vector<kcf::Entry> entries(table_items);
        for (Item item = 0; item < table_items; ++item) {
            entries[item] = {item, static_cast<double>(position[item])};
        }
        profile.add_ranking(entries, {}, kcf::Duplicates::error);
    }
    return kcf::make_instance(profile, kcf::preset_scheme("gpdp"));
}

void cost_table(benchmark::State &state) {
    constexpr std::array names{"baseline", "avx2", "avx512"};
    state.SetLabel(std::string("kcf, `") + names[state.range()] + "`");
    const auto path = static_cast<kcf::VectorPath>(state.range());
    const kcf::Instance instance = table_instance();
    kcf::Control control;
    kcf::Budget budget(control);
    std::optional<kcf::CostTable> table;
    while (state.KeepRunning()) {
        table = kcf::CostRows(instance, kcf::Ties::when_needed, path)
                    .table(kcf::all_items(table_items), budget);
    }
    const std::vector<int> before = half_table();
    for (Item x = 0; x < table_items; ++x) {
        for (Item y = 0; y < x; ++y) {
            if (!table || table->lead(x, y) != table_rankings - 2 * before[x * table_items + y]) {
                state.SkipWithError("the two tables differ");
                return;
            }
        }
    }
}

bool proves(const std::vector<std::vector<const char *>> &rankings) {
    kcf_ctx *ctx = kcf_new();
    for (const std::vector<const char *> &ranking : rankings) {
        kcf_add_ranking(ctx, ranking.data(), nullptr, kcf::count_of(ranking), 1);
    }
    kcf_result *result = nullptr;
    kcf_solve(ctx, &result);
    const bool proven = kcf_result_is_optimal(result) == 1;
    kcf_result_free(result);
    kcf_free(ctx);
    return proven;
}

// Uniformly random orders are the hard case: they rarely split into small components.
void ten_items(benchmark::State &state) {
    constexpr int profile_count = 256;
    const std::vector<const char *> labels{"a", "b", "c", "d", "e", "f", "g", "h", "i", "j"};
    state.SetLabel("10 items in " + std::to_string(state.range()) + " random orders");
    kcf::Random random(1);
    std::vector profiles(profile_count, std::vector(state.range(), labels));
    for (auto &profile : profiles) {
        for (std::vector<const char *> &ranking : profile) {
            random.shuffle(ranking);
        }
    }
    for (int next = 0; state.KeepRunning(); next = (next + 1) % profile_count) {
        if (!proves(profiles[next])) {
            state.SkipWithError("a problem was not proven");
        }
    }
}

BENCHMARK_CAPTURE(scalar_loop, plain, "Plain scalar triple loop", plain_table);
BENCHMARK_CAPTURE(scalar_loop, half, "Scalar loop over half of the table", half_table);
BENCHMARK(cost_table)->DenseRange(0, static_cast<int>(kcf::widest_vector_path()));
BENCHMARK(ten_items)->Arg(5)->Arg(11);

} // namespace

BENCHMARK_MAIN();
