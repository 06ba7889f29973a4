// The oracles, checked against each other and against known counts.
#include "brute_force.hpp"
#include "random_cases.hpp"

#include <gtest/gtest.h>

#include <set>

using namespace naive;

TEST(Naive, VisitsEveryOrderOnceWithItsScore) {
    Dice dice(1);
    const Profile profile = random_profile(dice, {5, 4, 0.3, 0.3, 0.5, 7});
    for (const auto &[name, count] : {std::pair{"uksp", 541U}, std::pair{"eks", 120U}}) {
        const Scheme scheme = preset(name);
        std::multiset<Order> seen;
        for_each_order(costs(profile, scheme), [&](const Order &order, Cost cost) {
            EXPECT_EQ(cost, score(profile, scheme, order));
            EXPECT_EQ(seen.count(order), 0U);
            seen.insert(order);
        });
        EXPECT_EQ(seen.size(), count);
    }
}

TEST(Naive, SubsetProgrammeAgreesWithBruteForce) {
    Dice dice(2);
    for (int round = 0; round < 500; ++round) {
        const Profile profile = random_profile(dice, random_shape(dice, 1, 6));
        const Scheme scheme = random_scheme(dice);
        const Medians medians = brute_force(costs(profile, scheme));
        const Optimum optimum = subset_optimum(costs(profile, scheme));
        ASSERT_EQ(optimum.score, medians.score) << show(profile, scheme);
        ASSERT_EQ(optimum.median_count, medians.orders.size()) << show(profile, scheme);
    }
}
