// A solver that suggests rows, multipliers, branches and fixings at random.
#pragma once

#include "exact/proof/bound.hpp"
#include "random_cases.hpp"

namespace wild {

using kcf::Item;
using kcf::kernel::Decision;
using kcf::kernel::Row;

inline std::vector<Item> some_items(naive::Dice &dice, int size, int count) {
    std::vector<Item> items = kcf::all_items(size);
    dice.shuffle(items);
    items.resize(count);
    return items;
}

// On at least four items.
inline Row random_row(naive::Dice &dice, int size, bool strict, int depth) {
    static const Row four = Row::family(4,
                                        {{0, 1, 1},
                                         {1, 0, 1},
                                         {2, 3, 1},
                                         {0, 3, -1},
                                         {1, 3, -1},
                                         {2, 0, -1},
                                         {2, 1, -1},
                                         {3, 2, -1}},
                                        0);
    switch (dice.between(0, depth > 0 ? 4 : 2)) {
    case 0:
        return Row::path(some_items(dice, size, dice.between(3, size)));
    case 1:
        return Row::cycle(some_items(dice, size, dice.between(2, size)));
    case 2:
        return Row::of(four, some_items(dice, size, 4));
    default:
        std::vector<Row> rows;
        for (int left = dice.between(1, 4); left > 0; --left) {
            rows.push_back(random_row(dice, size, strict, depth - 1));
        }
        return Row::half_sum(rows, strict, [&](Item, Item) { return dice.chance(0.5); });
    }
}

// Keeps the random rows that do not lower the node's bound.
inline kcf::kernel::Bound random_bound(kcf::kernel::Proof &proof, const kcf::kernel::Node &node,
                                       naive::Dice &dice) {
    std::vector<std::pair<Row, kcf::kernel::Multiplier>> rows;
    const auto add_up = [&] {
        kcf::kernel::Bound sum(proof, node);
        for (const auto &[row, multiplier] : rows) {
            if (row->rule == Row::Rule::path && row->items.size() == 3) {
                sum.add({row->items[0], row->items[1], row->items[2]}, multiplier);
            } else {
                sum.add(row, multiplier);
            }
        }
        sum.finish();
        return sum;
    };
    for (int tries = 0; tries < 12; ++tries) {
        const kcf::kernel::Multiplier before = add_up().unrounded();
        rows.emplace_back(random_row(dice, proof.size(), proof.strict(), 2),
                          kcf::kernel::one / 3 * dice.between(1, 6));
        if (add_up().unrounded() < before) {
            rows.pop_back();
        }
    }
    return add_up();
}

// Calls check(node, its decisions) on leaving each node.
template <class Check>
void search(kcf::kernel::Proof &proof, naive::Dice &dice, int depth, const Check &check,
            const kcf::kernel::Node &node = {}, const std::vector<Decision> &decisions = {}) {
    const kcf::kernel::Bound sum = random_bound(proof, node, dice);
    const auto enter = [&](const kcf::kernel::Node &child, std::vector<Decision> more) {
        more.insert(more.end(), decisions.begin(), decisions.end());
        search(proof, dice, depth - 1, check, child, more);
    };
    if (depth > 0 && dice.chance(0.3)) {
        const kcf::Cost cutoff = std::min<kcf::Cost>(proof.bound(node), 1000) + dice.between(1, 4);
        std::vector<Decision> fixed;
        for (int tries = 0; tries < 12; ++tries) {
            const std::vector<Item> pair = some_items(dice, proof.size(), 2);
            const bool value = dice.chance(0.5);
            if (sum.bound_if({pair[0], pair[1], !value}) >= cutoff) {
                fixed.push_back({pair[0], pair[1], value});
            }
        }
        enter(sum.narrow(fixed, cutoff), fixed);
    } else if (depth > 0) {
        const std::vector<Item> pair = some_items(dice, proof.size(), 2);
        const auto [no, yes] = proof.branch(node, pair[0], pair[1]);
        enter(no, {{pair[0], pair[1], false}});
        enter(yes, {{pair[0], pair[1], true}});
    }
    check(node, decisions);
}

} // namespace wild
