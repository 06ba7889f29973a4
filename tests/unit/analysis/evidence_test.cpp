// The warnings about orders that the data cannot support.
#include "analysis_cases.hpp"

#include <gtest/gtest.h>

#include <set>

namespace {

using namespace analysis_cases;

// Whether each pair is linked by a chain of pairs that some ranking compares.
std::vector<std::vector<bool>> linked_pairs(const Case &test) {
    const int size = test.profile.item_count;
    const bool missing_count = test.scheme.before[3] != test.scheme.before[4];
    std::vector<std::vector<bool>> linked(size, std::vector<bool>(size));
    for (int x = 0; x < size; ++x) {
        for (int y = 0; y < size; ++y) {
            const naive::Six counts = naive::counts(test.profile, x, y);
            linked[x][y] = x == y || counts[0] + counts[1] + counts[2] > 0 ||
                           (missing_count && counts[3] + counts[4] > 0);
        }
    }
    for (int via = 0; via < size; ++via) {
        for (int x = 0; x < size; ++x) {
            for (int y = 0; y < size; ++y) {
                linked[x][y] = linked[x][y] || (linked[x][via] && linked[via][y]);
            }
        }
    }
    return linked;
}

TEST(Evidence, GroupsAreTheClassesOfComparedItems) {
    naive::Dice dice(1);
    for (int round = 0; round < 2000; ++round) {
        const Case test = random_case(dice, 1, 9);
        const naive::Result result = test.context().set("method", "borda").solve();
        const std::vector<double> group = result.numbers("group");
        const std::vector<std::vector<bool>> linked = linked_pairs(test);
        for (int x = 0; x < test.profile.item_count; ++x) {
            for (int y = 0; y < x; ++y) {
                ASSERT_EQ(group[x] == group[y], linked[x][y]) << test.text();
            }
        }
        const std::set<double> groups(group.begin(), group.end());
        ASSERT_EQ(*groups.rbegin(), groups.size());
        ASSERT_EQ(has_note(result, "groups that no ranking compares"), groups.size() > 1);
    }
}

TEST(Evidence, ALeaderOnOneRankingIsNamedWithIt) {
    const char *rankings = "a > b; n > a > b; a > b";
    const naive::Result result = written(rankings, "igks").solve();
    EXPECT_TRUE(has_note(result, "\"n\" rests on a single ranking: ranking 2"));
    EXPECT_TRUE(written(rankings, "gpdp").solve().texts("note").empty());
}

TEST(Evidence, EveryLeaderOnOneRankingIsNamed) {
    EXPECT_TRUE(has_note(written("a > b > c; a > b > c; a > n > b", "igks").solve(),
                         "Place 2 for \"n\" rests on a single ranking: ranking 3"));
    naive::Context context = written("m > a > b > c; a > b > c > z; a > n > b", "igks");
    EXPECT_TRUE(has_note(context.solve(), "at most: \"m\" (place 1), \"n\" (place 3)."));
    EXPECT_TRUE(has_note(context.set("top", "6").solve(), "\"z\" (place 6)."));
}

TEST(Evidence, OnlyRankingsThatCompareTheLeaderBackIt) {
    EXPECT_TRUE(has_note(written("n > a > b; n; n; a > b", "igks").solve(), "single ranking"));
    EXPECT_TRUE(has_note(written("n > a; 0: n > a; a > b", "igks").solve(), "single ranking"));
    EXPECT_FALSE(has_note(written("n > a > b; n; n; a > b", "gpdp").solve(), "rests on"));
    EXPECT_TRUE(has_note(written("a; b", "igks").solve(), "rests on nothing"));
}

TEST(Evidence, AWeightThatCountsVotersIsManyRankings) {
    naive::Context context = written("30: n > a > b; a > b", "igks");
    EXPECT_TRUE(has_note(context.solve(), "single ranking"));
    EXPECT_TRUE(context.set("weights_are_counts", "1").solve().texts("note").empty());
}

} // namespace
