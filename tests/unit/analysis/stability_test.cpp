// kcf_stability() on profiles whose answers can be worked out.
#include "analysis/key_walk.hpp"
#include "analysis_cases.hpp"
#include "brute_force.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace {

using namespace analysis_cases;
using Numbers = std::vector<double>;

// Four standard errors of a share over 4,000 resamples.
constexpr double noise = 0.032;

naive::Result leaders(naive::Context context) {
    return context.set("top", "1").set("resamples", "4000").run(kcf_stability);
}

void expect_shares(const naive::Result &result, const Numbers &expected) {
    const Numbers shares = result.numbers("top_share");
    for (std::size_t item = 0; item < expected.size(); ++item) {
        EXPECT_NEAR(shares[item], expected[item], noise) << "item " << item;
    }
}

std::vector<Numbers> summary(const naive::Result &result) {
    return {result.numbers("rank_low"), result.numbers("rank_median"), result.numbers("rank_high"),
            result.numbers("top_share")};
}

TEST(Stability, SharesFollowTheBinomialLaw) {
    // a leads unless two of three draws are the last ranking, which has the chance 7/27.
    const naive::Result result = leaders(written("a > b > c; a > b > c; b > a > c", "gpdp"));
    expect_shares(result, {20.0 / 27, 7.0 / 27, 0});
    EXPECT_EQ(result.numbers("rank_low"), (Numbers{1, 1, 3}));
    EXPECT_EQ(result.numbers("rank_median"), (Numbers{1, 2, 3}));
    EXPECT_EQ(result.numbers("rank_high"), (Numbers{2, 2, 3}));
    EXPECT_EQ(result.number("resamples"), 4000);
    EXPECT_EQ(result.number("resamples_proven"), 4000);
    EXPECT_EQ(result.text("resampling"), "bootstrap");
}

TEST(Stability, WeightsThatCountVotersAreResampledAsVoters) {
    const char *rankings = "6000: a > b; 4000: b > a";
    const naive::Result as_weights = leaders(written(rankings, "gpdp"));
    expect_shares(as_weights, {0.75, 0.25});
    EXPECT_TRUE(has_note(as_weights, "weights_are_counts"));

    naive::Context context = written(rankings, "gpdp");
    const naive::Result as_voters = context.set("weights_are_counts", "1").run(kcf_stability);
    EXPECT_EQ(as_voters.numbers("rank_high"), (Numbers{1, 2}));
    EXPECT_TRUE(as_voters.texts("note").empty());

    naive::Context counted = written("4: a > b > c; 2: c > b > a", "gpdp");
    counted.set("weights_are_counts", "1");
    EXPECT_EQ(summary(leaders(std::move(counted))),
              summary(leaders(written(
                  "a > b > c; c > b > a; a > b > c; a > b > c; c > b > a; a > b > c", "gpdp"))));
}

TEST(Stability, LabelsDoNotDecideAmongEquals) {
    for (const char *resampling : {"bootstrap", "leave-one-out"}) {
        for (const auto &[rankings, scheme, shares] :
             std::vector<std::tuple<const char *, const char *, Numbers>>{
                 {"a > b; b > a", "gpdp", {0.5, 0.5}},
                 {"a > b > c; b > c > a; c > a > b", "gpdp", {1. / 3, 1. / 3, 1. / 3}},
                 {"a = b = c = d; a = b = c = d", "eks", {0.25, 0.25, 0.25, 0.25}},
                 {"a = b = c = d; a = b = c = d", "gpdp", {0.25, 0.25, 0.25, 0.25}},
                 {"a = b; a = b; c = d; c = d", "igks", {0.25, 0.25, 0.25, 0.25}},
                 {"a; b; c; d", "igks", {0.25, 0.25, 0.25, 0.25}}}) {
            SCOPED_TRACE(std::string(resampling) + " " + scheme + " " + rankings);
            naive::Context context = written(rankings, scheme);
            context.set("resampling", resampling);
            expect_shares(leaders(std::move(context)), shares);
        }
    }
    naive::Context positional = written("a = b; a = b", "eks");
    positional.set("method", "borda");
    expect_shares(leaders(std::move(positional)), {0.5, 0.5});
}

TEST(Stability, AnItemThatAResampleLacksCanBeAnywhere) {
    const char *rankings = "n > a > b > c; a > b > c; a > b > c; a > b > c";
    const naive::Result unknown = leaders(written(rankings, "igks"));
    const double absent = std::pow(0.75, 4);
    expect_shares(unknown, {1 - absent + absent / 4});
    EXPECT_EQ(unknown.numbers("rank_high")[0], 4);
    EXPECT_EQ(leaders(written(rankings, "gpdp")).numbers("rank_median")[0], 4);
}

TEST(Stability, LeaveOneOutMatchesBruteForce) {
    naive::Dice dice(1);
    int unique = 0;
    for (int round = 0; round < 300; ++round) {
        const Case test{naive::random_profile(dice, {4, 6, 0.1, 0.2, 0.3, 1000}),
                        naive::random_scheme(dice)};
        Numbers low(4, 4);
        Numbers high(4, 1);
        bool medians_are_unique = true;
        for (std::size_t left_out = 0; left_out < test.profile.rankings.size(); ++left_out) {
            Case rest = test;
            if (std::exchange(rest.profile.rankings[left_out].weight, 0) == 0) {
                continue;
            }
            const std::vector<naive::Order> medians = naive::brute_force(rest.costs()).orders;
            medians_are_unique = medians_are_unique && medians.size() == 1;
            const std::vector<int> ranks = kcf::competition_ranks(medians[0]);
            for (int item = 0; item < 4; ++item) {
                low[item] = std::min<double>(low[item], ranks[item]);
                high[item] = std::max<double>(high[item], ranks[item]);
            }
        }
        if (medians_are_unique) {
            const naive::Result result = test.context()
                                             .set("resampling", "leave-one-out")
                                             .set("resamples", "20")
                                             .run(kcf_stability);
            ASSERT_EQ(result.numbers("rank_low"), low) << test.text();
            ASSERT_EQ(result.numbers("rank_high"), high) << test.text();
            ++unique;
        }
    }
    EXPECT_GT(unique, 100);
}

TEST(Stability, NeitherThreadsNorInputOrderMatter) {
    naive::Dice dice(2);
    for (int round = 0; round < 20; ++round) {
        Case test{naive::random_profile(dice, {12, round % 2 == 0 ? 5 : 20, 0.3, 0.1, 0.2, 3}),
                  naive::random_scheme(dice)};
        const auto run = [&](const char *threads, const char *seed) {
            return summary(test.context()
                               .set("resampling", round % 4 < 2 ? "bootstrap" : "leave-one-out")
                               .set("resamples", "40")
                               .set("threads", threads)
                               .set("seed", seed)
                               .run(kcf_stability));
        };
        const std::vector<Numbers> first = run("1", "7");
        dice.shuffle(test.profile.rankings);
        ASSERT_EQ(run("3", "7"), first) << test.text();
        if (round == 0) {
            EXPECT_NE(run("1", "8"), first);
        }
    }
}

TEST(Stability, ALimitGivesFewerResamplesAndSaysSo) {
    naive::Dice dice(3);
    const Case test{naive::random_profile(dice, {60, 20}), naive::preset("gpdp")};
    naive::Context context = test.context();
    const naive::Result limited = context.set("work_limit", "0.005").run(kcf_stability);
    EXPECT_GT(limited.number("resamples"), 0);
    EXPECT_LT(limited.number("resamples"), 1000);
    EXPECT_TRUE(has_note(limited, "no more fit in `work_limit`"));
    EXPECT_EQ(context.set("threads", "2").run(kcf_stability).numbers("top_share"),
              limited.numbers("top_share"));

    kcf_cancel(context);
    const naive::Result cancelled = context.run(kcf_stability);
    EXPECT_EQ(cancelled.number("resamples"), 0);
    EXPECT_TRUE(std::isnan(cancelled.numbers("rank_low")[0]));
    EXPECT_TRUE(has_note(cancelled, "cancelled"));
}

// Item 0 is known only to beat the middle of a chain that all voters agree on.
naive::Context chain_with_stray(int items, bool as_comparisons) {
    naive::Context context;
    context.set("unranked", "unknown").set("weights_are_counts", "1").set("resamples", "40");
    context.require(kcf_add_items(context, nullptr, items));
    const std::vector<int> ids = kcf::all_items(items);
    const std::vector<double> voters(items, 50);
    context.require(as_comparisons ? kcf_add_comparisons(context, &ids[1], &ids[2], nullptr,
                                                         voters.data(), items - 2)
                                   : kcf_add_ranking_ids(context, &ids[1], nullptr, items - 1, 50));
    const std::array<int, 2> stray{0, items / 2};
    context.require(kcf_add_ranking_ids(context, stray.data(), nullptr, 2, 50));
    return context;
}

TEST(Stability, AFreeItemHasAWideIntervalAtAnySize) {
    for (const auto &[items, as_comparisons] : {std::pair{100, false}, {100, true}, {2100, true}}) {
        const naive::Result result = chain_with_stray(items, as_comparisons).run(kcf_stability);
        EXPECT_LT(result.numbers("rank_low")[0], 0.1 * items) << items;
        EXPECT_GT(result.numbers("rank_high")[0], 0.4 * items) << items;
        EXPECT_LE(result.numbers("rank_high")[0], items / 2) << items;
        EXPECT_EQ(result.numbers("rank_low")[items - 1], items);
    }
}

TEST(Stability, TheWalkOnKeysKeepsTheScoreAndTheRequirements) {
    naive::Dice dice(4);
    kcf::Control control;
    kcf::Budget budget(control);
    int moved = 0;
    for (int round = 0; round < 1000; ++round) {
        Case test{naive::random_profile(dice, {10, 5, 0.7, 0.3, 0, 2}),
                  naive::preset(round % 3 == 0 ? "eks" : "igks", dice.between(1, 2), 2)};
        const naive::Order order = naive::random_order(dice, 10, test.scheme.strict ? 0 : 0.4);
        kcf::Instance instance = test.instance();
        const bool ahead = order[0] < order[1];
        instance.requirements =
            kcf::closed_requirements(10, {{ahead ? 0 : 1, ahead ? 1 : 0, order[0] == order[1]}});
        kcf::Random random(round);
        const naive::Order after =
            kcf::after_key_walk(*kcf::SparseCosts::of(instance, budget), order, random, budget);
        ASSERT_EQ(naive::score(test.profile, test.scheme, after),
                  naive::score(test.profile, test.scheme, order))
            << test.text();
        ASSERT_TRUE(instance.requirements.allows(after)) << test.text();
        moved += after != order ? 1 : 0;
    }
    EXPECT_GT(moved, 900);
}

TEST(Stability, TooFewResamplesGiveNoInterval) {
    naive::Context context = written("a > b > c; a > c > b; b > a > c", "gpdp");
    const naive::Result few = context.set("resamples", "38").run(kcf_stability);
    EXPECT_TRUE(std::isnan(few.numbers("rank_low")[0]));
    EXPECT_TRUE(std::isnan(few.numbers("rank_high")[0]));
    EXPECT_TRUE(has_note(few, "needs at least 39 resamples"));
    EXPECT_EQ(context.set("level", "0.9").run(kcf_stability).numbers("rank_low")[0], 1);
    EXPECT_EQ(context.set("level", "0.95")
                  .set("resamples", "39")
                  .run(kcf_stability)
                  .numbers("rank_low")[0],
              1);
}

TEST(Stability, ResamplesKeepToTheRequirements) {
    naive::Context context = written("a > b > c > d; a > b > d > c; b > a > c; d", "igks");
    const naive::Result result =
        context.set("require", "c > *").set("level", "1").run(kcf_stability);
    EXPECT_EQ(result.numbers("rank_high")[2], 1);
    EXPECT_EQ(result.numbers("rank_low")[0], 2);
}

TEST(Stability, AMatrixIsResampledAsItsCounts) {
    const std::array<double, 4> wins{0, 2, 1, 0};
    naive::Context context;
    context.require(kcf_add_matrix(context, nullptr, 2, wins.data()));
    expect_shares(leaders(std::move(context)), {20.0 / 27, 7.0 / 27});
}

TEST(Stability, RefusesWhatCannotBeResampled) {
    kcf_result *result = nullptr;
    EXPECT_EQ(kcf_stability(written("a > b; 0: b > a", "gpdp"), &result), KCF_ERROR_INPUT);
    EXPECT_EQ(
        kcf_stability(written("2.5: a > b; b > a", "gpdp").set("weights_are_counts", "1"), &result),
        KCF_ERROR_INPUT);
    EXPECT_EQ(
        kcf_stability(
            written("a > b; b > a", "gpdp").set("resamples", "100000").set("memory_limit", "1M"),
            &result),
        KCF_ERROR_LIMIT);
}

} // namespace
