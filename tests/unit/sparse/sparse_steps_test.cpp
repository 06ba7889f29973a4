// Each step on sparse costs by itself, beside the dense one or brute force.
#include "exact/relax/sparse_packing.hpp"
#include "heuristic/sparse_annealing.hpp"
#include "heuristic/sparse_orders.hpp"
#include "reduce/sparse_partition.hpp"
#include "reduce/sparse_reduction.hpp"
#include "solve/sparse_search.hpp"
#include "sparse_cases.hpp"

using namespace kcf;
using namespace sparse_cases;

namespace {

// Each pair is an arc of weight 1.
SparseCosts graph(int size, const std::vector<std::pair<Item, Item>> &arcs) {
    std::vector<ComparedPair> pairs;
    pairs.reserve(arcs.size());
    for (const auto &[x, y] : arcs) {
        pairs.push_back({x, y, 1});
    }
    return {size, pairs, true, unlimited()};
}

Candidate by_id(const SparseCosts &costs) {
    return {all_items(costs.size()), regret(costs, all_items(costs.size()), unlimited())};
}

} // namespace

TEST(SparseCosts, AreTheNaiveCostsAndGiveTheDenseFrontiers) {
    naive::Dice dice(1);
    for (int trial = 0; trial < 300; ++trial) {
        const int items = dice.between(4, 9);
        const Case made = short_rankings(dice, items, dice.between(1, 30));
        SCOPED_TRACE(made.text());
        const Instance instance = made.instance();
        const SparseCosts costs = costs_of(instance);
        const solver_cases::Table dense(made);
        dense.for_each_pair([&](int x, int y) {
            const PairRegret got = costs.regret(x, y);
            const PairRegret wanted =
                dense.table.regret(instance.profile_item[x], instance.profile_item[y]);
            const auto value = [&](Cost cost) { return instance.value(cost); };
            const auto naive_value = [&](Cost cost) {
                return naive::value(made.profile, made.scheme, cost);
            };
            EXPECT_DOUBLE_EQ(value(got.before), naive_value(wanted.before));
            EXPECT_DOUBLE_EQ(value(got.after), naive_value(wanted.after));
            EXPECT_TRUE(costs.strict() || value(got.tied) == naive_value(wanted.tied));
        });
        const CostRows rows(instance, Ties::when_allowed, widest_vector_path());
        EXPECT_EQ(find_partition(costs, unlimited()).block,
                  find_partition(rows, unlimited()).value_or(Partition{}).block);
    }
}

TEST(SparseCosts, DoNotApplyWhereMissingItemsComeLast) {
    using analysis_cases::written;
    const auto mentions = [](const char *scheme) {
        return SparseCosts::count_mentions(
            analysis_cases::instance_of(written("a > b > c; c > d", scheme)));
    };
    EXPECT_EQ(mentions("igks"), 4);
    EXPECT_EQ(mentions("gpdp"), std::nullopt);
}

TEST(SparseReduction, LeavesNothingOfAChainOfCycles) {
    std::vector<std::pair<Item, Item>> arcs;
    constexpr int triangles = 500;
    for (Item first = 0; first < 2 * triangles; first += 2) {
        arcs.insert(arcs.end(), {{first, first + 1}, {first + 1, first + 2}, {first + 2, first}});
    }
    const SparseCosts costs = graph(2 * triangles + 1, arcs);
    SparseReduction reduction(costs, find_components(costs, unlimited()), unlimited());
    ASSERT_TRUE(reduction.cores().empty());
    EXPECT_EQ(regret(costs, reduction.expanded({}), unlimited()), triangles);
}

TEST(SparseSearch, FindsSmallOptimaAndThePackingStaysBelowThem) {
    naive::Dice dice(2);
    int found = 0;
    int met = 0;
    constexpr int trials = 100;
    for (int trial = 0; trial < trials; ++trial) {
        const Case made = short_rankings(dice, 8, 20);
        SCOPED_TRACE(made.text());
        const SparseCosts costs = costs_of(made.instance());
        Random random(trial);
        const Candidate best = search(costs, by_id(costs), {500'000, 0}, random, unlimited());
        const auto value = [&](Cost cost) { return made.instance().value(cost); };
        const double least =
            naive::value(made.profile, made.scheme, solver_cases::Table(made).least_regret());

        const std::vector<PackedCycle> cycles = pack_cycles(costs, best.order, unlimited());
        kernel::Proof proof(costs);
        certify(cycles, proof, unlimited());
        Cost packed = 0;
        for (const PackedCycle &cycle : cycles) {
            packed += cycle.amount;
        }
        EXPECT_EQ(proof.bound(), packed);
        EXPECT_LE(value(packed), least);
        EXPECT_GE(value(best.regret), least);
        found += value(best.regret) == least ? 1 : 0;
        met += value(packed) == least ? 1 : 0;
    }
    EXPECT_GE(found, trials * 9 / 10);
    EXPECT_GE(met, trials / 2);
}

TEST(SparseSearch, KeepsToRequirementsAtAnyTemperature) {
    naive::Dice dice(3);
    for (int trial = 0; trial < 20; ++trial) {
        Instance instance = instance_of({40, 150, 39, 0.3, trial % 2 == 0 ? 0.0 : 0.3}, dice);
        instance.requirements = random_requirements(dice, 40, 30, false);
        const SparseCosts costs = costs_of(instance);
        const BucketOrder start = without_ties(instance.requirements.repaired(all_items(40)));
        Annealer annealer(costs, start, unlimited());
        Random random(trial);
        for (int sweep = 0; sweep < 60; ++sweep) {
            annealer.sweep(sweep % 2 == 0 ? 100 : 0.01, random, unlimited());
            ASSERT_TRUE(instance.requirements.allows(annealer.order(unlimited())));
        }
        EXPECT_NE(annealer.order(unlimited()), start);
    }
}

TEST(SparseOrders, TheBestOfBothIsNoWorseThanEitherAndOftenBetter) {
    naive::Dice dice(4);
    int better = 0;
    for (int trial = 0; trial < 200; ++trial) {
        Instance instance = instance_of({40, 60, 3, 0.3, trial % 2 == 0 ? 0.0 : 0.2}, dice);
        instance.requirements = random_requirements(dice, 40, trial % 3, false);
        const SparseCosts costs = costs_of(instance);
        const auto drawn = [&] {
            const BucketOrder order = instance.requirements.repaired(
                naive::random_order(dice, 40, costs.strict() ? 0 : 0.5));
            Candidate made{costs.strict() ? without_ties(order) : order};
            made.regret = regret(costs, made.order, unlimited());
            return made;
        };
        const Candidate one = drawn();
        const Candidate other = drawn();
        const Candidate both = best_of_both(costs, one, other, unlimited());
        ASSERT_EQ(both.regret, regret(costs, both.order, unlimited()));
        ASSERT_LE(both.regret, std::min(one.regret, other.regret));
        better += both.regret < std::min(one.regret, other.regret) ? 1 : 0;
        ASSERT_TRUE(instance.requirements.allows(greedy_order(costs, one.order, unlimited())));
    }
    EXPECT_GT(better, 100);
}

// So many neighbours are priced by sorting.
TEST(SparseSearch, PlacesAnItemThatMetEveryOther) {
    constexpr int size = 600;
    for (const bool strict : {true, false}) {
        std::vector<ComparedPair> pairs;
        for (Item item = 1; item < size; ++item) {
            pairs.push_back({0, item, item < size / 3 ? -1 : 1, item < size / 3 ? 0 : 1});
            if (item + 1 < size) {
                pairs.push_back({item, item + 1, 0, 0, Forced::before});
            }
        }
        const SparseCosts costs(size, pairs, strict, unlimited());
        Random random(1);
        EXPECT_EQ(search(costs, by_id(costs), {2'000'000, 0}, random, unlimited()).regret, 0);
    }
}
