// The parts of stability: binomial draws, resamples, equal moves and intervals.
#include "analysis/binomial.hpp"
#include "analysis/rank_intervals.hpp"
#include "analysis/resample_plan.hpp"
#include "analysis_cases.hpp"
#include "medians/equal_moves.hpp"
#include "model/cost_rows.hpp"
#include "model/score.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace {

using namespace analysis_cases;

TEST(Resampling, BinomialDrawsHaveTheRightMoments) {
    constexpr int draws = 20'000;
    kcf::Random random(1);
    for (const auto &[trials, chance] :
         std::vector<std::pair<std::int64_t, double>>{{1, 0.5},
                                                      {10, 0.1},
                                                      {90, 0.5},
                                                      {500, 0.9},
                                                      {80'101, 0.003},
                                                      {1LL << 50, 0.3},
                                                      {1LL << 50, 1e-15}}) {
        const double mean = static_cast<double>(trials) * chance;
        const double deviation = std::sqrt(mean * (1 - chance));
        std::array<double, 3> moments{};
        for (int draw = 0; draw < draws; ++draw) {
            const auto count = static_cast<double>(kcf::draw_binomial(trials, chance, random));
            for (int power = 1; power <= 3; ++power) {
                moments[power - 1] += std::pow((count - mean) / deviation, power) / draws;
            }
        }
        EXPECT_NEAR(moments[0], 0, 0.03) << trials;
        EXPECT_NEAR(moments[1], 1, 0.05) << trials;
        EXPECT_NEAR(moments[2], (1 - 2 * chance) / deviation, 0.15) << trials;
    }
    EXPECT_EQ(kcf::draw_binomial(7, 1, random), 7);
    EXPECT_EQ(kcf::draw_binomial(7, 0, random), 0);
}

TEST(Resampling, AllTheVotersPoseTheWholeProblem) {
    naive::Dice dice(2);
    kcf::Random random(2);
    kcf::Control control;
    for (int round = 0; round < 1000; ++round) {
        Case test = random_case(dice, 1, 8);
        const bool counts = dice.chance(0.5);
        test.profile.denominator = counts ? 1 : test.profile.denominator;
        const naive::Context context = test.context();
        const kcf::Instance whole = instance_of(context);
        const kcf::Electorate electorate(static_cast<kcf_ctx *>(context)->profile, whole, counts);
        const kcf::Instance copy = electorate.instance_of(electorate.everyone(), random);
        const naive::Order order = naive::random_order(dice, whole.item_count, 0);
        ASSERT_EQ(kcf::score(copy, copy.by_instance_item(order), control),
                  kcf::score(whole, order, control) * (copy.total_weight() / whole.total_weight()))
            << test.text();

        const kcf::Turnout turnout = electorate.bootstrap(random);
        ASSERT_EQ(std::accumulate(turnout.begin(), turnout.end(), std::int64_t{0}),
                  electorate.size());
    }
}

TEST(Resampling, IdenticalResamplesAreOneJob) {
    const naive::Context context = written("a > b; b > a; a > b", "gpdp");
    const kcf::Instance instance = instance_of(context);
    const kcf::Electorate electorate(static_cast<kcf_ctx *>(context)->profile, instance, false);
    kcf::Control control;
    const kcf::ResamplePlan plan = kcf::plan_bootstrap(electorate, 1000, true, 1, control);
    EXPECT_EQ(plan.jobs.size(), 4U);
    EXPECT_EQ(plan.draw_count, 1000);
    EXPECT_EQ(kcf::plan_leave_one_out(electorate, 1, 1).jobs.size(), 2U);
}

TEST(Resampling, EqualMovesKeepTheScore) {
    naive::Dice dice(3);
    kcf::Random random(3);
    kcf::Control control;
    kcf::Budget budget(control);
    int moved = 0;
    for (int round = 0; round < 3000; ++round) {
        const Case test = random_case(dice, 1, 9);
        const kcf::Instance instance = test.instance();
        const kcf::CostTable table =
            *kcf::CostRows(instance, kcf::Ties::when_allowed, control.vector_path())
                 .table(kcf::all_items(instance.item_count), budget);
        const naive::Order start =
            naive::random_order(dice, instance.item_count, test.scheme.strict ? 0 : 0.4);
        const naive::Order end = kcf::after_equal_moves(table, start, random, budget);
        ASSERT_EQ(end, naive::order_of({end.begin(), end.end()}));
        ASSERT_TRUE(!test.scheme.strict || kcf::bucket_count(end) == instance.item_count);
        ASSERT_EQ(naive::score(test.profile, test.scheme, end),
                  naive::score(test.profile, test.scheme, start))
            << test.text();
        moved += end != start ? 1 : 0;
    }
    EXPECT_GT(moved, 1000);
}

TEST(Resampling, AnIntervalLeavesOutAtMostItsTails) {
    const std::vector<kcf::Draw> draws{{{0, 1, 2}, 5}, {{1, 0, 2}, 89}, {{1, 0, 0}, 6}};
    const kcf::RankIntervals found = kcf::rank_intervals(draws, 3, 0.9, 1);
    EXPECT_EQ(found.low, (std::vector<double>{2, 1, 1}));
    EXPECT_EQ(found.median, (std::vector<double>{2, 1, 3}));
    EXPECT_EQ(found.high, (std::vector<double>{3, 1, 3}));
    EXPECT_EQ(found.top_share, (std::vector<double>{0.05, 0.92, 0.03}));
    EXPECT_EQ(kcf::rank_intervals(draws, 3, 1, 1).low, (std::vector<double>{1, 1, 1}));
}

} // namespace
