#include "medians/probe.hpp"

#include "exact/tree/prover.hpp"
#include "model/limits.hpp"
#include "reduce/partition.hpp"
#include "solve/subset_proof.hpp"

namespace kcf {
namespace {

CostTable tilted(const CostTable &table, Cost scale, Item item, End end, Budget &budget) {
    CostTable result = CostTable::zeros(table.size(), table.largest() * scale + 1, table.strict());
    result.require(table.requirements());
    table.visit([&](auto from) {
        result.visit([&](auto to) {
            using From = decltype(from);
            using To = decltype(to);
            const auto scaled = [scale](From entry) { return static_cast<To>(entry * scale); };
            for (Item x = 0; x < table.size(); ++x) {
                const From *leads = table.lead_row<From>(x);
                std::transform(leads, leads + table.size(), result.lead_row<To>(x), scaled);
                if (!table.strict()) {
                    const From *ties = table.tie_row<From>(x);
                    std::transform(ties, ties + table.size(), result.tie_row<To>(x), scaled);
                }
                budget.spend(table.stride());
            }
        });
    });
    for (Item other = 0; other < table.size(); ++other) {
        if (other != item && table.requirements().between(item, other) == Forced::no) {
            result.set(item, other, result.lead(item, other) + (end == End::best ? 1 : -1),
                       table.strict() ? 0 : result.tie(item, other));
        }
    }
    return result;
}

// Improves the order, and says whether it is then proven.
bool prove(const CostTable &table, BucketOrder &order, double memory_limit, Budget &budget) {
    if (fits_subsets(table)) {
        order = solve_by_subsets(table, budget).order;
        return true;
    }
    if (!Prover::fits(table, order, memory_limit, budget)) {
        return false;
    }
    ProverSettings settings;
    settings.memory_limit = memory_limit;
    Prover prover(table, LocalSearch(table, budget).descend(order, budget), settings);
    prover.run(unlimited_work, budget);
    order = prover.best().order;
    return prover.proven();
}

} // namespace

void probe_end(const CostTable &table, Stretch &stretch, Item item, End end, double memory_limit,
               Budget &budget) {
    const int size = table.size();
    const Cost scale =
        end == End::best ? stretch.seen(item).best + 1 : size - stretch.seen(item).worst;
    const double largest = static_cast<double>(table.largest()) * static_cast<double>(scale) + 1;
    if (largest * size * size > static_cast<double>(max_scaled_score) ||
        4 * CostTable::bytes_needed(size, static_cast<Cost>(largest), table.strict()) >
            memory_limit) {
        return;
    }
    const CostTable costs = tilted(table, scale, item, end, budget);
    const BucketOrder median = stretch.order();
    std::vector<std::pair<int, Bucket>> keys(size);
    bool proven = false;
    int index = 0;
    for (const std::vector<Item> &component : find_components(costs, budget)) {
        BucketOrder order = projected(median, component);
        if (std::binary_search(component.begin(), component.end(), item)) {
            const std::optional<CostTable> own = costs.restricted(component, budget);
            proven = own && prove(*own, order, memory_limit / 2, budget);
        }
        for (int at = 0; at < count_of(component); ++at) {
            keys[component[at]] = {index, order[at]};
        }
        ++index;
    }
    const BucketOrder found = order_by_key(keys);
    budget.spend(200 * static_cast<Work>(size));
    if (regret(table, found, budget) != regret(table, median, budget)) {
        return;
    }
    stretch.witness(found);
    if (proven) {
        const RankRange seen = stretch.seen(item);
        stretch.narrow(item,
                       end == End::best ? RankRange{seen.best, size} : RankRange{0, seen.worst});
    }
}

} // namespace kcf
