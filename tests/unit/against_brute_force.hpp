// Runs a check on many random profiles under random schemes, and shows the first that fails.
#pragma once

#include "claims.hpp"
#include "random_cases.hpp"

#include <gtest/gtest.h>

namespace naive {

// Calls check(dice, profile, scheme) until the first failure.
template <class Check>
void for_random_cases(int count, int least_items, int most_items, double scoped_share,
                      const Check &check) {
    Dice dice(count + most_items);
    for (int round = 0; round < count && !testing::Test::HasFailure(); ++round) {
        Shape shape = random_shape(dice, least_items, most_items);
        shape.scoped_share = scoped_share;
        const Profile profile = random_profile(dice, shape);
        const Scheme scheme = random_scheme(dice);
        EXPECT_NO_THROW(check(dice, profile, scheme));
        EXPECT_FALSE(testing::Test::HasFailure()) << show(profile, scheme);
    }
}

inline void expect_proven(const Result &result, const Profile &profile, const Scheme &scheme,
                          Cost least) {
    EXPECT_EQ(false_claim(result, profile, scheme, least), "") << result.text("method");
    EXPECT_EQ(kcf_result_is_optimal(result), 1) << result.text("method");
}

} // namespace naive
