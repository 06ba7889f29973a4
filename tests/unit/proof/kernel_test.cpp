// The kernel against brute force, with suggestions that are random or wrong.
#include "exact/proof/bound.hpp"
#include "exact/proof/packings.hpp"
#include "exact/proof/subsets.hpp"
#include "exact/proof/vipr/writer.hpp"
#include "solver_cases.hpp"
#include "support/error.hpp"
#include "wild_search.hpp"

using namespace kcf;
using namespace solver_cases;
using kernel::one;
using kernel::Row;

namespace {

// 0 beats 1, 1 beats 2 and 2 beats 0, each by `margin`.
CostTable three_cycle(Cost margin, bool strict = true) {
    CostTable table = CostTable::zeros(3, margin, strict);
    for (Item x = 0; x < 3; ++x) {
        table.set(x, (x + 1) % 3, margin, margin);
    }
    return table;
}

bool holds(const Row &row, const naive::Order &order) {
    return sum_at(row->terms, order) <= row->limit;
}

Cost least_allowed(const Table &problem, const std::vector<kernel::Decision> &decisions) {
    Cost least = forbidden;
    naive::for_each_order(problem.costs, [&](const naive::Order &order, Cost score) {
        const auto kept = [&](kernel::Decision is) {
            return (order[is.x] < order[is.y]) == is.value;
        };
        if (problem.table.requirements().allows(order) &&
            std::all_of(decisions.begin(), decisions.end(), kept)) {
            least = std::min(least, score - problem.floor);
        }
    });
    return least;
}

} // namespace

TEST(Kernel, EveryRowHoldsForEveryRanking) {
    naive::Dice dice(1);
    for (int round = 0; round < 60; ++round) {
        const Table problem(random_fence(dice, 5, round % 2 == 0));
        for (int made = 0; made < 10; ++made) {
            const Row row = wild::random_row(dice, 5, problem.costs.strict, 2);
            naive::for_each_order(problem.costs, [&](const naive::Order &order, Cost /*score*/) {
                ASSERT_TRUE(holds(row, order));
            });
        }
    }
}

TEST(Kernel, AFamilyHoldsDownToItsGreatestSumAndOnAnyItems) {
    naive::Dice dice(9);
    for (int round = 0; round < 200; ++round) {
        const int size = dice.between(2, 6);
        std::vector<kernel::Term> terms;
        for (int left = dice.between(1, 15); left > 0; --left) {
            const std::vector<Item> ends = wild::some_items(dice, size, 2);
            terms.push_back({ends[0], ends[1], dice.between(-4, 4)});
        }
        const int greatest = greatest_sum(size, terms);
        EXPECT_THROW(Row::family(size, terms, greatest - 1), Error);
        const Row once =
            Row::of(Row::family(size, terms, greatest), wild::some_items(dice, 99, size));
        const Row twice = Row::of(once, wild::some_items(dice, size, size));
        EXPECT_EQ(greatest_sum(size, twice->terms), twice->limit);
    }
}

TEST(Kernel, RefusesRowsThatDoNotHold) {
    EXPECT_THROW(Row::family(3, {{0, 1, 1}, {1, 2, 1}, {2, 0, 1}}, 1), Error);
    EXPECT_THROW(Row::family(2, {{0, 1, -1}, {1, 0, -1}}, -1), Error);
    EXPECT_THROW(Row::family(2, {{0, 2, 1}}, 0), Error);
    EXPECT_THROW(Row::of(Row::cycle({0, 1}), {2, 3}), Error);
    EXPECT_THROW(Row::of(Row::family(2, {{0, 1, 1}}, 1), {2}), Error);
    EXPECT_THROW(Row::cycle({0}), Error);

    const CostTable table = three_cycle(1, false);
    kernel::Proof proof(table);
    const Row strict_only =
        Row::half_sum({Row::path({0, 1, 2})}, true, [](Item, Item) { return true; });
    EXPECT_THROW(kernel::Bound(proof).add(strict_only, one), Error);
    EXPECT_THROW(Row::half_sum({strict_only}, false, [](Item, Item) { return true; }), Error);
    EXPECT_THROW(kernel::Bound(proof).add(kernel::Triangle{0, 1, 3}, one), Error);
    EXPECT_THROW(kernel::Bound(proof).add(kernel::Triangle{0, 1, 1}, one), Error);
    EXPECT_THROW(kernel::Bound(proof).add(kernel::Triangle{0, 1, 2}, one << 60U), Error);
    EXPECT_THROW(kernel::Bound(proof, kernel::Proof(table).branch({}, 0, 1)[0]), Error);
}

TEST(Kernel, ProvesOnlyWithAnAllowedRankingAndEveryLeaf) {
    const CostTable table = three_cycle(5);
    kernel::Proof proof(table);
    for (const BucketOrder &wrong : {BucketOrder{0, 0, 1}, {0, 1}, {0, 1, 3}, {-1, 0, 1}}) {
        EXPECT_EQ(proof.offer(wrong, unlimited()), forbidden);
    }
    EXPECT_EQ(proof.offer({0, 1, 2}, unlimited()), 5);
    EXPECT_EQ(proof.offer({2, 1, 0}, unlimited()), 10);
    EXPECT_EQ(proof.best(), (BucketOrder{0, 1, 2}));

    const auto [no, yes] = proof.branch({}, 0, 1);
    EXPECT_EQ(kernel::Bound(proof, no).finish(), 5);
    EXPECT_EQ(proof.bound(), 0);
    kernel::Bound weak(proof, yes);
    weak.add(kernel::Triangle{0, 2, 1}, 4 * one);
    weak.add(kernel::Triangle{1, 0, 2}, -one);
    EXPECT_EQ(weak.finish(), 4);
    EXPECT_EQ(proof.bound(), 4);
    EXPECT_FALSE(proof.proven());
    EXPECT_THROW(weak.narrow({{1, 2, true}}, 6), Error);

    kernel::Bound enough(proof, yes);
    enough.add(kernel::Triangle{0, 2, 1}, 4 * one + 1);
    EXPECT_EQ(enough.finish(), 5);
    EXPECT_TRUE(proof.proven());
}

TEST(Kernel, KeepsToRequirements) {
    CostTable table = three_cycle(5, false);
    table.require(Requirements(3, {{0, 1}}));
    kernel::Proof proof(table);
    EXPECT_EQ(proof.offer({1, 0, 0}, unlimited()), forbidden);
    EXPECT_EQ(proof.offer({0, 1, 1}, unlimited()), 10);
    EXPECT_EQ(kernel::Bound(proof, proof.branch({}, 0, 1)[0]).finish(), forbidden);
    EXPECT_EQ(proof.bound(), 0);
}

TEST(Kernel, NoSuggestionGivesABoundAboveTheOptimum) {
    naive::Dice dice(2);
    int raised = 0;
    for (int round = 0; round < 200; ++round) {
        const Table problem(analysis_cases::random_case(dice, 4, 5));
        kernel::Proof proof(problem.table);
        wild::search(proof, dice, 3, [&](const kernel::Node &node, const auto &decisions) {
            ASSERT_LE(proof.bound(node), least_allowed(problem, decisions));
        });
        ASSERT_LE(proof.bound(), problem.least_regret());
        raised += proof.bound() > 0 ? 1 : 0;
    }
    EXPECT_GT(raised, 10);
}

// The writer adds each leaf up again, and throws if one falls short.
TEST(Kernel, RecordsEnoughToWriteAnyTree) {
    naive::Dice dice(8);
    int branched = 0;
    for (int round = 0; round < 100; ++round) {
        const Table problem({naive::random_tournament(dice, 6, 3),
                             naive::preset(round % 2 == 0 ? "eks" : "igks", 2, 5)});
        kernel::Proof proof(problem.table, true);
        wild::search(proof, dice, 4,
                     [](const kernel::Node & /*node*/, const auto & /*decided*/) {});
        const Candidate any = problem.random_start(dice);
        const std::vector<vipr::Part> parts{{&proof, all_items(6), any.order}};
        const std::string text = vipr::write("", parts, any.regret, {}, 1e9);
        ASSERT_NE(text.find("RTP range " + std::to_string(proof.bound()) + ' '), std::string::npos);
        branched += text.find("uns") == std::string::npos ? 0 : 1;
        EXPECT_EQ(vipr::write("", parts, any.regret, {}, 100), "");
    }
    EXPECT_GT(branched, 10);
}

TEST(Kernel, SparseCostsGiveTheSameBounds) {
    const SparseCosts costs(100'000, {{0, 7, 3}, {7, 99'999, 4}, {99'999, 5, 6}, {5, 0, 5}}, true,
                            unlimited());
    kernel::Proof proof(costs);
    kernel::Bound sum(proof);
    sum.add(Row::cycle({0, 7, 99'999, 5}), 3 * one);
    EXPECT_EQ(sum.finish(), 3);
    EXPECT_EQ(sum.bound_if({5, 0, false}), 5);
    EXPECT_EQ(sum.bound_if({1, 2, false}), 3);
    EXPECT_EQ(proof.offer(all_items(100'000), unlimited()), 11);
}

TEST(Kernel, SubsetsFindTheOptimumUnderRequirements) {
    naive::Dice dice(3);
    for (int round = 0; round < 300; ++round) {
        Table problem(analysis_cases::random_case(dice, 2, 6));
        Cost least = problem.least_regret();
        if (round % 2 == 0) {
            // The kernel charges nothing for a forced choice.
            const bool tied = !problem.costs.strict && dice.chance(0.5);
            const PairRegret pair = problem.table.regret(1, 0);
            problem.table.require(Requirements(problem.table.size(), {{1, 0, tied}}));
            least = least_allowed(problem, {}) - (tied ? pair.tied : pair.before);
            problem.table.set(1, 0, 0, 0);
        }
        kernel::Proof proof(problem.table);
        kernel::solve_by_subsets(proof, unlimited());
        ASSERT_EQ(proof.bound(), least);
        ASSERT_EQ(proof.best_regret(), least);
        ASSERT_TRUE(problem.table.requirements().allows(proof.best()));
    }
}

TEST(Kernel, SubsetsClaimNothingWhenTheBudgetRunsOut) {
    naive::Dice dice(4);
    const Table problem(random_fence(dice, 18, true));
    kernel::Proof proof(problem.table);
    Budget little = unlimited().slice(1000);
    kernel::solve_by_subsets(proof, little);
    EXPECT_EQ(proof.bound(), 0);
    EXPECT_FALSE(proof.proven());
}

TEST(Kernel, PackingsMustFitTheRegretsAndTheirPiece) {
    CostTable table = three_cycle(4, false);
    table.set(0, 1, 4, 1);
    kernel::Proof proof(table);
    kernel::Packings packings(proof, {0, 0, 0}, {{0}});
    const auto check = [&](int piece, const std::vector<kernel::Cycle> &cycles) {
        packings.check(piece, cycles, one, unlimited());
    };
    EXPECT_THROW(check(0, {{{1, 2, 0}, 3, 5}}), Error);
    EXPECT_THROW(check(0, {{{1, 2, 0}, 3, 3}, {{2, 0, 1}, 3, 2}}), Error);
    EXPECT_THROW(check(0, {{{0, 1, 2}, 3, 2}}), Error); // tying 0 and 1 costs only 1
    EXPECT_THROW(check(0, {{{0, 2, 1}, 3, 1}}), Error);
    EXPECT_THROW(check(0, {{{0, 1, 2}, 1, 1}}), Error);
    check(0, {{{0, 1, 2}, 0, 1}}); // no arc, and so no gain
    EXPECT_THROW(check(1, {{{1, 2, 0}, 3, 1}}), Error);
    EXPECT_EQ(proof.bound(), 0);
    check(0, {{{1, 2, 0}, 3, 3}});
    check(0, {{{1, 2, 0}, 3, 3}, {{0, 1, 2}, 3, 1}});
    check(0, {{{1, 2, 0}, 3, 2}});
    EXPECT_EQ(proof.bound(), 4);
}
