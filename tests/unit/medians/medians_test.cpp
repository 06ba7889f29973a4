// kcf_medians() against the naive model.
#include "against_brute_force.hpp"

using namespace naive;

namespace {

void expect_every_median(Dice &dice, const Profile &profile, const Scheme &scheme) {
    const Medians medians = brute_force(costs(profile, scheme));
    const std::size_t limit = dice.pick(std::array{3, 5000});
    const Result result =
        Context(profile, scheme).set("limit", std::to_string(limit)).run(kcf_medians);
    expect_proven(result, profile, scheme, medians.score);
    EXPECT_EQ(false_claim_of_medians(result, medians), "");
    EXPECT_EQ(result.number("count_exact"), 1);
    EXPECT_EQ(result.number("listed"), std::min(limit, medians.orders.size()));
    EXPECT_EQ(result.number("complete"), medians.orders.size() <= limit);
}

} // namespace

TEST(Agreement, MediansWithBruteForce) {
    for_random_cases(3000, 1, 6, 0.15, expect_every_median);
}

TEST(Agreement, MedianCountsWithTheSubsetProgramme) {
    for_random_cases(60, 7, 10, 0, [](Dice &, const Profile &profile, const Scheme &scheme) {
        const Result result = Context(profile, scheme).set("work_limit", "0.05").run(kcf_medians);
        const double count = subset_optimum(costs(profile, scheme)).median_count;
        EXPECT_LE(result.number("count"), count);
        EXPECT_TRUE(result.number("count_exact") == 0 || result.number("count") == count);
    });
}

TEST(Medians, KeepTheListWithinTheLimits) {
    Profile opposite{20, {{Order(20)}, {Order(20)}}};
    for (int item = 0; item < 20; ++item) {
        opposite.rankings[0].place[item] = item;
        opposite.rankings[1].place[item] = 19 - item;
    }
    for (const char *option : {"memory_limit", "time_limit"}) {
        Context context(opposite, preset("gpdp"));
        context.set("limit", "1000000").set("work_limit", "0.01");
        const Result result =
            context.set(option, option[0] == 'm' ? "2000000" : "0.1").run(kcf_medians);
        EXPECT_LT(result.number("listed"), 1000) << option;
        EXPECT_EQ(result.number("complete"), 0) << option;
    }
}
