// kcf_explain() against brute force.
#include "analysis_cases.hpp"
#include "brute_force.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace {

using namespace analysis_cases;
using naive::Cost;
using naive::Order;

naive::Result explained(const naive::Context &context, int x, int y) {
    kcf_result *result = nullptr;
    context.require(
        kcf_explain(context, kcf_item_label(context, x), kcf_item_label(context, y), &result));
    return naive::Result(result);
}

// Reversed, or apart if the consensus ties them.
bool is_other_way(const Order &other, const Order &consensus, int x, int y) {
    const int gap = consensus[x] - consensus[y];
    return gap == 0 ? other[x] != other[y] : gap * (other[x] - other[y]) < 0;
}

// Checks all that holds however the searches ended.
void check_claims(const Case &test, const naive::Result &result, int x, int y) {
    const auto value = [&](Cost cost) { return naive::value(test.profile, test.scheme, cost); };
    const Order consensus = result.consensus();
    const Order other = naive::order_of(result.numbers("other_rank"));
    ASSERT_TRUE(is_other_way(other, consensus, x, y));
    ASSERT_EQ(result.text("relation"), consensus[x] == consensus[y]  ? "tied"
                                       : consensus[x] < consensus[y] ? "before"
                                                                     : "after");
    const Cost score = naive::score(test.profile, test.scheme, consensus);
    const Cost extra = naive::score(test.profile, test.scheme, other) - score;
    ASSERT_GE(extra, 0);
    ASSERT_DOUBLE_EQ(result.number("score"), value(score));
    ASSERT_DOUBLE_EQ(result.number("extra_score"), value(extra));

    Cost least = INT64_MAX;
    Cost least_other = INT64_MAX;
    naive::for_each_order(test.costs(), [&](const Order &order, Cost cost) {
        least = std::min(least, cost);
        if (is_other_way(order, consensus, x, y)) {
            least_other = std::min(least_other, cost);
        }
    });
    ASSERT_LE(result.number("extra_lower_bound"), value(least_other - least) * (1 + 1e-12));
    if (result.number("extra_optimal") == 1) {
        ASSERT_EQ(score, least);
        ASSERT_EQ(extra, least_other - least);
        ASSERT_EQ(result.number("extra_lower_bound"), result.number("extra_score"));
    }
}

TEST(Explain, MatchesBruteForce) {
    naive::Dice dice(1);
    for (int round = 0; round < 2000; ++round) {
        const Case test = random_case(dice, 2, 6);
        SCOPED_TRACE(test.text());
        const int x = dice.between(0, test.profile.item_count - 1);
        const int y = (x + dice.between(1, test.profile.item_count - 1)) % test.profile.item_count;
        const naive::Result result = explained(test.context(), x, y);
        ASSERT_EQ(result.number("extra_optimal"), 1);
        ASSERT_NO_FATAL_FAILURE(check_claims(test, result, x, y));

        const naive::Six counts = naive::counts(test.profile, x, y);
        for (int stance = 0; stance < 6; ++stance) {
            ASSERT_DOUBLE_EQ(result.numbers("counts")[stance],
                             static_cast<double>(counts[stance]) / test.profile.denominator);
        }
        const naive::Costs costs = test.costs();
        const std::vector<double> found = result.numbers("costs");
        const auto value = [&](Cost cost) { return naive::value(test.profile, test.scheme, cost); };
        ASSERT_DOUBLE_EQ(found[0], value(costs.before[x][y]));
        ASSERT_DOUBLE_EQ(found[1], value(costs.before[y][x]));
        ASSERT_EQ(std::isnan(found[2]), costs.strict);
        ASSERT_DOUBLE_EQ(costs.strict ? 0 : found[2], value(costs.tied[x][y]));
    }
}

TEST(Explain, ItsClaimsHoldWhenTheSearchesAreCutShort) {
    naive::Dice dice(2);
    for (int round = 0; round < 1000; ++round) {
        const Case test = random_case(dice, 3, 6);
        SCOPED_TRACE(test.text());
        naive::Context context = test.context();
        context.set("method", dice.pick(std::array{"auto", "exact", "search"}));
        context.set("work_limit", dice.pick(std::array{"1e-9", "1e-6", "1e-5"}));
        if (round % 4 == 0) {
            kcf_cancel(context);
        }
        ASSERT_NO_FATAL_FAILURE(check_claims(test, explained(context, 0, 2), 0, 2));
    }
}

TEST(Explain, RefusesWhatIsNoPair) {
    naive::Context context = written("a > b; b > a", "gpdp");
    kcf_result *result = nullptr;
    EXPECT_EQ(kcf_explain(context, "a", "a", &result), KCF_ERROR_ARGUMENT);
    EXPECT_EQ(kcf_explain(context, "a", nullptr, &result), KCF_ERROR_ARGUMENT);
    EXPECT_NE(kcf_explain(context, "a", "z", &result), KCF_OK);
    EXPECT_EQ(kcf_explain(context.set("method", "borda"), "a", "b", &result), KCF_ERROR_OPTION);
    EXPECT_EQ(result, nullptr);
}

} // namespace
