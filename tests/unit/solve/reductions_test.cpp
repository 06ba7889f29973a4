// The ways in which a problem is made smaller, and the tables that they work on.
#include "claims.hpp"
#include "model/sub_instances.hpp"
#include "reduce/twins.hpp"
#include "solve/subset_proof.hpp"
#include "solver_cases.hpp"
#include "support/big_count.hpp"

#include <cmath>

using namespace kcf;
using namespace solver_cases;

namespace {

void expect_costs(const Instance &inner, const Instance &whole, const std::vector<Item> &items,
                  const Case &from, VectorPath path) {
    const CostTable table =
        *CostRows(inner, Ties::when_allowed, path).table(all_items(inner.item_count), unlimited());
    const naive::Costs costs = from.costs();
    for (int x = 0; x < count_of(items); ++x) {
        for (int y = 0; y < count_of(items); ++y) {
            const Cost before = x == y ? 0 : costs.before[items[x]][items[y]];
            const auto expect = [&](Cost found, Cost other) {
                ASSERT_DOUBLE_EQ(whole.value(found), naive::value(from.profile, from.scheme,
                                                                  x == y ? 0 : other - before))
                    << from.text();
            };
            expect(table.lead(x, y), costs.before[items[y]][items[x]]);
            if (!costs.strict) {
                expect(table.tie(x, y), costs.tied[items[x]][items[y]]);
            }
        }
    }
}

// Repeats some items right behind themselves, or beside themselves, in every ranking.
Case with_twins(Case from, int copies, naive::Dice &dice) {
    for (int copy = 0; copy < copies; ++copy) {
        const int item = dice.between(0, from.profile.item_count++ - 1);
        for (naive::Ranking &ranking : from.profile.rankings) {
            for (int &place : ranking.place) {
                place *= place < 0 ? 1 : 2;
            }
            ranking.place.push_back(ranking.place[item] +
                                    (ranking.place[item] >= 0 && dice.chance(0.7) ? 1 : 0));
        }
    }
    return from;
}

} // namespace

TEST(CostRows, MatchTheDefinitionOnEachPathAndCellWidth) {
    naive::Dice dice(1);
    for (int round = 0; round < 150 && !HasFailure(); ++round) {
        Case from = analysis_cases::random_case(dice, 2, round % 4 == 0 ? 80 : 20);
        const Cost scale = dice.pick(std::array<Cost, 4>{1, 50, 50'000, 500'000'000});
        for (naive::Ranking &ranking : from.profile.rankings) {
            ranking.weight =
                (ranking.weight % 5 + 1) * scale + (scale > 1 ? dice.between(0, 5) : 0);
        }
        const Instance instance = from.instance();
        for (int path = 0; path <= static_cast<int>(widest_vector_path()); ++path) {
            expect_costs(instance, instance, all_items(instance.item_count), from,
                         static_cast<VectorPath>(path));
        }
    }
}

TEST(SubInstances, KeepTheCostsOfTheWhole) {
    naive::Dice dice(2);
    for (int round = 0; round < 300 && !HasFailure(); ++round) {
        const Case from = analysis_cases::random_case(dice, 3, 12);
        const Instance instance = from.instance();
        std::vector<std::vector<Item>> groups(3);
        const naive::Order shuffled = naive::random_order(dice, instance.item_count, 0);
        for (int at = 0; at < count_of(shuffled); ++at) {
            groups[at % 3].push_back(shuffled[at]);
        }
        const std::vector<Instance> inner = sub_instances(instance, groups, unlimited());
        for (int group = 0; group < 3; ++group) {
            expect_costs(inner[group], instance, groups[group], from, widest_vector_path());
        }
    }
}

TEST(Twins, MergingThemKeepsTheLeastRegret) {
    naive::Dice dice(3);
    std::array<int, 2> merged_by_mode{};
    for (int round = 0; round < 1000; ++round) {
        const Case from =
            with_twins(analysis_cases::random_case(dice, 2, 5), dice.between(0, 3), dice);
        const Table problem(from);
        const std::vector<std::vector<Item>> twins = find_twins(problem.table, unlimited());
        merged_by_mode[problem.costs.strict ? 1 : 0] += problem.table.size() - count_of(twins);
        const Candidate best =
            solve_by_subsets(*problem.table.merged(twins, 1e9, unlimited()), unlimited());
        std::vector<int> keys(problem.table.size());
        for (int set = 0; set < count_of(twins); ++set) {
            for (int at = 0; at < count_of(twins[set]); ++at) {
                keys[twins[set][at]] = 10 * best.order[set] + (problem.costs.strict ? at : 0);
            }
        }
        ASSERT_EQ(best.regret, problem.least_regret()) << from.text();
        ASSERT_EQ(problem.regret(order_by_key(keys)), best.regret) << from.text();
    }
    EXPECT_GT(std::min(merged_by_mode[0], merged_by_mode[1]), 100);
}

TEST(Twins, AreSpreadOutAgainInTheConsensus) {
    naive::Dice dice(4);
    for (int round = 0; round < 60; ++round) {
        const Case from = with_twins(analysis_cases::random_case(dice, 7, 8), 4, dice);
        const naive::Result result = from.context().solve();
        ASSERT_EQ(naive::false_claim(result, from.profile, from.scheme,
                                     naive::subset_optimum(from.costs()).score),
                  "")
            << from.text();
        ASSERT_EQ(kcf_result_is_optimal(result), 1);
    }
}

TEST(Components, AnItemThatNothingIsComparedWithDoesNotLookLikeAWinner) {
    naive::Context context = analysis_cases::written("a; c > b; c > b", "igks");
    EXPECT_EQ(context.solve().numbers("rank"), (std::vector<double>{2, 1, 3}));
    EXPECT_EQ(context.solve().numbers("rank_range"), (std::vector<double>{1, 3, 1, 2, 2, 3}));
    EXPECT_EQ(context.set("rank_ranges", "0").solve().numbers("rank"),
              (std::vector<double>{3, 1, 2}));
}

TEST(TableFree, ImprovesOnBordaAndSaysSo) {
    naive::Dice dice(5);
    for (const char *scheme : {"gpdp", "uksp", "igks"}) {
        const Case from{naive::random_profile(dice, {300, 5, 0.3, 0.1, 0.3}),
                        naive::preset(scheme)};
        const naive::Result result = from.context().set("memory_limit", "50K").solve();
        EXPECT_EQ(naive::false_claim(result, from.profile, from.scheme, std::nullopt), "");
        EXPECT_TRUE(analysis_cases::has_note(result, "no cost table"));
        EXPECT_EQ(kcf_result_stop_reason(result), KCF_STOP_MEMORY_LIMIT);
        EXPECT_LT(result.number("score"),
                  from.context().set("method", "borda").solve().number("score"));
        EXPECT_GT(result.number("lower_bound"), 0);
    }
}

TEST(Auto, IsNoWorseThanBioConsert) {
    naive::Dice dice(6);
    for (const char *scheme : {"gpdp", "uksp", "igks"}) {
        const Case from{naive::random_profile(dice, {100, 6, 0.1}), naive::preset(scheme)};
        EXPECT_LE(from.context().set("work_limit", "0.02").solve().number("score"),
                  from.context().set("method", "bioconsert").solve().number("score"));
    }
}

TEST(BigCount, CountsPastEveryMachineInteger) {
    BigCount factorial(1);
    for (std::uint32_t factor = 2; factor <= 30; ++factor) {
        factorial *= BigCount(factor);
    }
    EXPECT_EQ(factorial.text(), "265252859812191058636308480000000");
    BigCount sum = factorial;
    sum += BigCount(999'999'999);
    EXPECT_EQ(sum.text(), "265252859812191058636309479999999");
    EXPECT_TRUE(factorial < sum);
    for (int squaring = 0; squaring < 4; ++squaring) {
        sum *= BigCount(sum);
    }
    EXPECT_TRUE(std::isinf(sum.value()));
    EXPECT_EQ(BigCount().text(), "0");
}
