// Tiers and requirements against brute force.
#include "against_brute_force.hpp"
#include "analysis_cases.hpp"

#include <cstdlib>

using namespace naive;
using analysis_cases::written;

namespace {

Constraints random_constraints(Dice &dice, int items) {
    Constraints constraints;
    constraints.most_buckets = dice.chance(0.7) ? dice.between(1, items + 1) : 0;
    for (int left = items > 1 ? dice.pick(std::array{0, 0, 1, 2, 4}) : 0; left > 0; --left) {
        const int first = dice.between(0, items - 1);
        constraints.pairs.push_back(
            {first, (first + dice.between(1, items - 1)) % items, dice.chance(0.2)});
    }
    return constraints;
}

Context constrained(const Profile &profile, const Scheme &scheme, const Constraints &constraints) {
    std::string chains;
    for (const auto [first, second, tied] : constraints.pairs) {
        chains += std::to_string(first) + (tied ? " = " : " > ") + std::to_string(second) + "\n";
    }
    Context context(profile, scheme);
    context.set("require", chains);
    if (constraints.most_buckets > 0) {
        context.set("tiers", std::to_string(constraints.most_buckets));
    }
    return context;
}

std::string refusal(const Context &context) {
    try {
        context.solve();
    } catch (const std::exception &error) {
        return error.what();
    }
    return "";
}

void expect_as_brute_force(Dice &dice, const Profile &profile, const Scheme &scheme) {
    const Constraints constraints = random_constraints(dice, profile.item_count);
    const Medians medians = brute_force(costs(profile, scheme), constraints);
    Context context = constrained(profile, scheme, constraints);
    if (medians.orders.empty()) {
        EXPECT_NE(refusal(context), "");
        return;
    }
    const Result solved = context.solve();
    const Result listed = context.set("limit", "50").run(kcf_medians);
    for (const Result &result : {solved, listed}) {
        expect_proven(result, profile, scheme, medians.score);
        EXPECT_TRUE(constraints.allows(result.consensus()));
        EXPECT_EQ(result.numbers("rank_range"), rank_ranges(medians.orders));
        EXPECT_EQ(result.number("rank_range_exact"), 1);
    }
    EXPECT_EQ(listed.consensus(), solved.consensus());
    EXPECT_EQ(false_claim_of_medians(listed, medians), "");
    EXPECT_EQ(listed.number("count_exact"), 1);
    EXPECT_EQ(listed.number("listed"), std::min<std::size_t>(50, medians.orders.size()));
    EXPECT_FALSE(testing::Test::HasFailure()) << constraints.most_buckets << " tiers";
}

} // namespace

TEST(Tiers, AndRequirementsEqualBruteForce) {
    const bool is_long = std::getenv("KCF_LONG_TESTS") != nullptr;
    for_random_cases(is_long ? 10'000 : 800, 1, is_long ? 7 : 6, 0.15, expect_as_brute_force);
}

TEST(Tiers, GiveAnAllowedRankingAndAValidBoundUnderAnyLimit) {
    const auto check = [](Dice &dice, const Profile &profile, const Scheme &scheme) {
        Constraints constraints = random_constraints(dice, profile.item_count);
        constraints.most_buckets = dice.between(2, 4);
        Context context = constrained(profile, scheme, constraints);
        if (!refusal(context.set("rank_ranges", "0").set("work_limit", "0.003")).empty()) {
            return;
        }
        const Result best = context.solve();
        context.set("rank_ranges", "1").set("method", dice.pick(std::array{"auto", "search"}));
        context.set("work_limit", dice.pick(std::array{"0.000001", "0.0001", "0.001"}));
        context.set("memory_limit", dice.pick(std::array{"1000", "30000", "1000000000"}));
        const Result result = context.solve();
        EXPECT_EQ(false_claim(result, profile, scheme, std::nullopt), "");
        EXPECT_TRUE(constraints.allows(result.consensus()));
        EXPECT_LE(result.number("lower_bound"), best.number("score"));
        EXPECT_LE(best.number("lower_bound"), result.number("score"));
    };
    for_random_cases(80, 8, 30, 0.15, check);
}

TEST(Tiers, AreRefusedWithTheChainThatNeedsMore) {
    Context context = written("a > b > c > d", "gpdp");
    const std::string message = refusal(context.set("tiers", "2").set("require", "d > a\na > c"));
    EXPECT_NE(message.find("needs 3"), std::string::npos) << message;
    EXPECT_LT(message.find("\"d\""), message.find("\"c\"")) << message;
}

TEST(Tiers, AreRefusedByAMethodThatCannotKeepToThem) {
    EXPECT_NE(refusal(written("a > b > c", "gpdp").set("tiers", "2").set("method", "borda")), "");
}
