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
