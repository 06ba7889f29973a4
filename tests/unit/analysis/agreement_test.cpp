// Agreement beyond chance, and the permutation test.
#include "analysis_cases.hpp"
#include "brute_force.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace {

using namespace analysis_cases;

double naive_agreement(const Case &test, const naive::Order &order) {
    double both_orders = 0;
    for (const std::vector<naive::Cost> &row : test.costs().before) {
        both_orders += std::accumulate(row.begin(), row.end(), 0.0);
    }
    const auto score = static_cast<double>(naive::score(test.profile, test.scheme, order));
    return both_orders > 0 ? 1 - 2 * score / both_orders : NAN;
}

bool alike(double found, double expected) {
    return std::isnan(expected) ? std::isnan(found) : std::abs(found - expected) < 1e-9;
}

TEST(Agreement, FollowsItsDefinition) {
    naive::Dice dice(1);
    for (int round = 0; round < 600; ++round) {
        const Case test = (round % 4 == 0 ? random_anywhere_case : random_case)(dice, 1, 8);
        const int items = test.profile.item_count;
        const naive::Order order = naive::random_order(dice, items, test.scheme.strict ? 0 : 0.3);
        const naive::Result result = test.context().score(order);
        ASSERT_PRED2(alike, result.number("agreement"), naive_agreement(test, order))
            << test.text();
        for (std::size_t at = 0; at < test.profile.rankings.size(); ++at) {
            const Case alone{{items, {{test.profile.rankings[at].place, 1}}, 1}, test.scheme};
            ASSERT_PRED2(alike, result.numbers("agreements")[at], naive_agreement(alone, order))
                << test.text();
        }
    }
}

TEST(Agreement, AnOutlierStandsOutAndAJudgeOfTwoItemsDoesNot) {
    const naive::Context context =
        written("a > b > c > d > e > f; b > a > c > d > e > f; a > b > c > d > f > e;"
                "a > b > d > c > e > f; f > e > d > c > b > a; a > f; e > b",
                "igks");
    kcf_result *scored = nullptr;
    context.require(kcf_score(context, nullptr, nullptr, 0, &scored));
    const naive::Result result(scored);
    EXPECT_EQ(result.consensus(), context.solve().consensus());
    EXPECT_EQ(result.number("agreement"), context.solve().number("agreement"));
    EXPECT_DOUBLE_EQ(result.numbers("agreements")[1], 13.0 / 15); // Kendall's tau
    EXPECT_EQ(result.numbers("agreements")[6], -1);

    const std::vector<double> shrunk = result.numbers("agreements_shrunk");
    EXPECT_DOUBLE_EQ(shrunk[1], 13.0 / 15);
    EXPECT_EQ(std::min_element(shrunk.begin(), shrunk.end()) - shrunk.begin(), 4);
    EXPECT_LT(shrunk[5], shrunk[1]);
}

double noise_p(naive::Context context) {
    return context.set("method", "borda")
        .set("resamples", "1")
        .run(kcf_stability)
        .number("noise_p");
}

TEST(NoiseTest, RejectsOneNoiseProfileInTwenty) {
    naive::Dice dice(2);
    const std::array<const char *, 4> schemes{"gpdp", "igks", "uksp", "eks"};
    int rejected = 0;
    for (int round = 0; round < 400; ++round) {
        const naive::Shape shape{dice.between(5, 10), dice.between(4, 9), round % 3 * 0.2,
                                 round % 2 * 0.2, round % 5 == 0 ? 0.5 : 0};
        const Case test{naive::random_profile(dice, shape), naive::preset(schemes[round % 4])};
        rejected += noise_p(test.context()) <= 0.05 ? 1 : 0;
    }
    EXPECT_GE(rejected, 12);
    EXPECT_LE(rejected, 32);
}

TEST(NoiseTest, RejectsWhereVotersAgree) {
    EXPECT_EQ(noise_p(written("a > b > c > d > e; b > a > c > d > e; a > c > b > d > e;"
                              "a > b > c > e > d; a > b > d > c > e",
                              "gpdp")),
              0.01);
    EXPECT_EQ(noise_p(written("a > b; b > a", "gpdp")), 1);

    // As two voters these say nothing; as a billion they do.
    naive::Context context = written("600000000: a > b; 400000000: b > a", "gpdp");
    context.set("weights_are_counts", "1");
    EXPECT_LE(noise_p(std::move(context)), 0.05);
}

} // namespace
