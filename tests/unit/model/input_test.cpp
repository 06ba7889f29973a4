// What becomes of the input: comparisons, the lot, rounded weights, and updates.
#include "analysis_cases.hpp"
#include "claims.hpp"

#include <gtest/gtest.h>

#include <cfenv>
#include <cmath>

namespace {

using namespace analysis_cases;
using Numbers = std::vector<double>;
using Texts = std::vector<std::string>;

constexpr std::array<const char *, 3> teams{"Ajax", "Bury", "Crewe"};

testing::AssertionResult says(const naive::Context &context, const char *part) {
    const std::string message = kcf_error(context);
    return testing::AssertionResult(message.find(part) != std::string::npos) << message;
}

TEST(Comparisons, NeedNoSchemeAndADrawFavoursNeitherSide) {
    naive::Context context;
    context.require(kcf_add_items(context, teams.data(), 3));
    const std::array first{1, 1, 0};
    const std::array second{0, 2, 2};
    const std::array margins{-2.0, 0.0, 1.0};
    context.require(
        kcf_add_comparisons(context, first.data(), second.data(), margins.data(), nullptr, 3));
    const naive::Result result = context.solve();
    EXPECT_EQ(result.text("scheme"), "eks");
    EXPECT_EQ(result.number("score"), 0);
    EXPECT_EQ(result.numbers("rank_range"), (Numbers{1, 1, 2, 3, 2, 3}));
    EXPECT_EQ(context.run(kcf_describe_scheme).texts("condorcet_winner"), Texts{"Ajax"});
}

TEST(Comparisons, BadOnesAreRefusedByPlaceAndLeaveNoTrace) {
    naive::Context context;
    for (const double bad : {-1.0, double{NAN}, double{INFINITY}}) {
        const std::array<double, 9> cells{0, 1, 2, 3, 0, bad, 5, 6, 0};
        EXPECT_EQ(kcf_add_matrix(context, teams.data(), 3, cells.data()), KCF_ERROR_INPUT);
        EXPECT_TRUE(says(context, "row 2 (\"Bury\"), column 3 (\"Crewe\")"));
        EXPECT_EQ(kcf_item_count(context), 0);
    }
    context.require(kcf_add_items(context, teams.data(), 3));
    const std::array first{0, 1};
    const std::array second{1, 1};
    EXPECT_EQ(kcf_add_comparisons(context, first.data(), second.data(), nullptr, nullptr, 2),
              KCF_ERROR_INPUT);
    EXPECT_TRUE(says(context, "comparison 2: the item \"Bury\" is compared with itself"));
    EXPECT_EQ(kcf_ranking_count(context), 0);
}

TEST(Lot, NoMethodFavoursALabel) {
    constexpr int items = 4;
    constexpr int rounds = 1200;
    for (const std::string &method : naive::method_names()) {
        naive::Dice dice(1);
        std::array<int, items> wins{};
        for (int round = 0; round < rounds; ++round) {
            const Case test{naive::random_profile(dice, {items, 4}), naive::preset("eks")};
            naive::Context context = test.context();
            context.set("method", method).set("rank_ranges", round % 2 == 0 ? "0" : "1");
            ++wins[kcf_result_item_at(context.set("threads", "1").solve(), 0)];
        }
        for (const int count : wins) {
            EXPECT_NEAR(count, rounds / 4.0, 4 * 15) << method; // four standard errors
        }
    }
}

TEST(Lot, FollowsTheSeedAndTheContentAlone) {
    const auto winner = [](const char *rankings, int seed) {
        const naive::Result result = written(rankings, "eks")
                                         .set("seed", std::to_string(seed))
                                         .set("method", "borda")
                                         .solve();
        return std::string(kcf_result_label(result, kcf_result_item_at(result, 0)));
    };
    int first_label_wins = 0;
    for (int seed = 1; seed <= 100; ++seed) {
        const std::string chosen = winner("Zed > Amy; Amy > Zed", seed);
        ASSERT_EQ(winner("Amy > Zed; Zed > Amy", seed), chosen);
        ASSERT_EQ(winner("0.3: Amy > Zed; 0.1: Zed > Amy; 0.2: Zed > Amy", seed), chosen);
        first_label_wins += chosen == "Amy" ? 1 : 0;
    }
    EXPECT_NEAR(first_label_wins, 50, 20);
}

TEST(Lot, TiedItemsAreListedByLabel) {
    EXPECT_EQ(written("e = b = d > c = a", "gpdp").solve().numbers("order"),
              (Numbers{1, 2, 0, 4, 3}));
}

TEST(Rounding, ANarrowMajorityIsNotTurnedRound) {
    const naive::Context context = written(
        "0.3141592653589793: b > a; 0.3141592653589793: b > a; 0.6283185207179586: a > b", "gpdp");
    EXPECT_EQ(context.solve().numbers("rank"), (Numbers{1, 2}));
    EXPECT_EQ(context.run(kcf_partition).numbers("block"), (Numbers{1, 2}));
    EXPECT_EQ(context.run(kcf_describe_scheme).texts("condorcet_winner"), Texts{"b"});
}

// Sums of these weights are exact in doubles and in the naive integers, but have too many digits.
Case with_long_weights(naive::Dice &dice, int items) {
    Case test{naive::random_profile(dice, {items, dice.between(2, 6), 0.2, 0.1}),
              naive::preset(dice.pick(std::array{"gpdp", "igks", "eks"}))};
    test.profile.denominator = 1 << 30;
    const naive::Cost base = naive::Cost{dice.between(1 << 20, 1 << 30)} * 32'771;
    for (naive::Ranking &ranking : test.profile.rankings) {
        ranking.weight =
            dice.chance(0.2) ? dice.between(1, 9) : base * dice.between(1, 2) + dice.between(0, 1);
    }
    return test;
}

TEST(Rounding, BoundsAndFrontiersHoldForTheWeightsAsGiven) {
    naive::Dice dice(2);
    int frontiers = 0;
    for (int round = 0; round < 600; ++round) {
        const Case test = with_long_weights(dice, dice.between(2, 5));
        const naive::Medians medians = naive::brute_force(test.costs());
        const naive::Result solved = test.context().solve();
        ASSERT_LE(solved.number("lower_bound"),
                  naive::value(test.profile, test.scheme, medians.score) * (1 + 1e-15))
            << test.text();
        for (const naive::Result &result : {solved, test.context().run(kcf_partition)}) {
            const naive::Order blocks = naive::order_of(result.numbers("block"));
            frontiers += kcf::bucket_count(blocks) - 1;
            for (const naive::Order &median : medians.orders) {
                ASSERT_TRUE(naive::refines(median, blocks)) << test.text();
            }
        }
    }
    EXPECT_GT(frontiers, 400);
}

TEST(Rounding, ASmallWeightDecidesAPairThatNothingElseSpeaksOn) {
    for (int seed = 1; seed <= 10; ++seed) {
        naive::Context context = written("1e15: a > b; 3.141592653589793e-9: z > c", "igks");
        context.require(kcf_add_items(context, nullptr, seed % 2 * 20));
        const naive::Result result = context.set("seed", std::to_string(seed)).solve();
        EXPECT_LT(result.numbers("rank")[2], result.numbers("rank")[3]);
        EXPECT_EQ(result.number("score"), 0);
    }
}

TEST(Rounding, TheHostsRoundingModeChangesNothing) {
    const auto outcome = [](int mode) {
        const naive::Context context =
            written("0.1: a > b > c; 0.2: a > c > b; 0.3: c > b > a", "gpdp");
        const naive::Context rounded =
            written("0.3141592653589793: a > b; 2.718281828459045: b > a", "gpdp");
        std::fesetround(mode);
        const naive::Result exact = context.run(kcf_medians);
        const naive::Result inexact = rounded.solve();
        std::fesetround(FE_TONEAREST);
        return Numbers{exact.number("score"),         exact.number("count"),
                       exact.number("count_exact"),   inexact.number("score"),
                       inexact.number("lower_bound"), inexact.number("agreement")};
    };
    for (const int mode : {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
        EXPECT_EQ(outcome(mode), outcome(FE_TONEAREST)) << mode;
    }
}

TEST(Updates, ManyReplacementsLeaveWhatAFreshContextHas) {
    naive::Context context =
        written("Ajax > Bury > Crewe; Bury > Ajax > Crewe; Crewe > Bury > Ajax", "gpdp");
    naive::Dice dice(3);
    for (int round = 0; round < 50'000; ++round) {
        const naive::Order ranks = naive::random_order(dice, 3, 0.2);
        context.require(kcf_replace_ranking(context, 1, teams.data(), ranks.data(), 3));
    }
    context.require(kcf_replace_ranking(context, 1, teams.data(), nullptr, 2));
    const kcf::Profile &profile = static_cast<const kcf_ctx *>(context)->profile;
    EXPECT_LT(profile.ranking(1).items.begin() - profile.ranking(0).items.begin(), 30);

    const naive::Result fresh =
        written("Ajax > Bury > Crewe; Ajax > Bury; Crewe > Bury > Ajax", "gpdp").solve();
    for (const char *field : {"rank", "score", "work"}) {
        EXPECT_EQ(context.solve().numbers(field), fresh.numbers(field)) << field;
    }
}

} // namespace
