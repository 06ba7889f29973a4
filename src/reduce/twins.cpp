#include "reduce/twins.hpp"

#include "support/random.hpp"

namespace kcf {
namespace {

using Hash = std::uint32_t;

template <class Cell>
bool equal_elsewhere(const Cell *one, const Cell *other, int size, Item low, Item high) {
    return std::equal(one, one + low, other) &&
           std::equal(one + low + 1, one + high, other + low + 1) &&
           std::equal(one + high + 1, one + size, other + high + 1);
}

bool have_same_requirements(const CostTable &table, Item low, Item high) {
    const Span<Requirements::Link> links = table.requirements().of(low);
    const Span<Requirements::Link> others = table.requirements().of(high);
    return std::equal(links.begin(), links.end(), others.begin(), others.end(),
                      [](Requirements::Link one, Requirements::Link other) {
                          return one.other == other.other && one.forced == other.forced;
                      });
}

template <class Cell>
bool are_twins(const CostTable &table, Item low, Item high) {
    return have_same_requirements(table, low, high) &&
           equal_elsewhere(table.lead_row<Cell>(low), table.lead_row<Cell>(high), table.size(), low,
                           high) &&
           (table.strict() || (table.regret(low, high).tied == 0 &&
                               equal_elsewhere(table.tie_row<Cell>(low), table.tie_row<Cell>(high),
                                               table.size(), low, high)));
}

// For each item, a twin with a smaller id, or itself. A row's hash is linear, so two rows that
// differ only where they meet have hashes that differ by a known amount.
template <class Cell>
std::vector<Item> earlier_twins(const CostTable &table, Budget &budget) {
    const int size = table.size();
    std::vector<Hash> factors(size);
    std::vector<Hash> hashes(size);
    std::generate(factors.begin(), factors.end(),
                  [random = Random(0)]() mutable { return random.next(); });
    std::vector<Item> earlier = all_items(size);
    for (Item x = 0; x < size && budget.spend(20 + size / 4); ++x) {
        const Cell *leads = table.lead_row<Cell>(x);
        const Item candidate = vectorised(budget.vector_path(), [&, leads, size, x]() KCF_KERNEL {
            Hash hash = 0;
            for (Item y = 0; y < size; ++y) {
                hash += static_cast<Hash>(leads[y]) * factors[y];
            }
            const Hash own = factors[x];
            Item found = -1;
            for (Item y = 0; y < x; ++y) {
                const Item match =
                    hash - hashes[y] == static_cast<Hash>(leads[y]) * (own + factors[y]) ? y : -1;
                found = match > found ? match : found;
            }
            hashes[x] = hash;
            return found;
        });
        if (candidate >= 0 && are_twins<Cell>(table, candidate, x)) {
            earlier[x] = candidate;
        }
    }
    return earlier;
}

// Sorts the set, and says whether that leaves no regret and keeps the set a set of twins.
bool order_without_regret(const CostTable &table, std::vector<Item> &set) {
    std::vector<std::pair<int, Item>> keyed;
    keyed.reserve(set.size());
    for (const Item x : set) {
        keyed.emplace_back(
            std::count_if(set.begin(), set.end(), [&](Item y) { return table.lead(x, y) < 0; }), x);
    }
    std::sort(keyed.begin(), keyed.end());
    for (int at = 0; at < count_of(set); ++at) {
        set[at] = keyed[at].second;
        for (int before = 0; before < at; ++before) {
            const PairRegret pair = table.regret(set[before], set[at]);
            if ((table.strict() ? pair.before : pair.tied) != 0) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

std::vector<std::vector<Item>> find_twins(const CostTable &table, Budget &budget) {
    const std::vector<Item> earlier =
        table.visit([&](auto cell) { return earlier_twins<decltype(cell)>(table, budget); });
    std::vector<std::vector<Item>> linked;
    std::vector<int> set_of(table.size());
    for (Item x = 0; x < table.size(); ++x) {
        set_of[x] = earlier[x] == x ? count_of(linked) : set_of[earlier[x]];
        (earlier[x] == x ? linked.emplace_back() : linked[set_of[x]]).push_back(x);
    }
    std::vector<std::vector<Item>> twins;
    for (std::vector<Item> &set : linked) {
        if (set.size() == 1 || (budget.spend(static_cast<Work>(3 * set.size() * set.size())) &&
                                order_without_regret(table, set))) {
            twins.push_back(std::move(set));
            continue;
        }
        for (const Item item : set) {
            twins.push_back({item});
        }
    }
    return twins;
}

} // namespace kcf
