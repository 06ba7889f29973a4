// Requirements: their closure, their messages, and each method that keeps to them.
#include "analysis_cases.hpp"
#include "brute_force.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace {

using namespace analysis_cases;
using kcf::RequiredPair;
using naive::Cost;
using naive::Order;

// Pairs that `hidden` keeps to, so that they do not contradict each other.
std::vector<RequiredPair> pairs_of(const Order &hidden, int count, naive::Dice &dice) {
    const int last = static_cast<int>(hidden.size()) - 1;
    std::vector<RequiredPair> pairs;
    while (static_cast<int>(pairs.size()) < count) {
        const int x = dice.between(0, last);
        const int y = dice.between(0, last);
        if (x != y && hidden[x] <= hidden[y]) {
            pairs.push_back({x, y, hidden[x] == hidden[y]});
        }
    }
    return pairs;
}

std::string text_of(const std::vector<RequiredPair> &pairs) {
    std::string text;
    for (const auto [x, y, tied] : pairs) {
        text += std::to_string(x) + (tied ? " = " : " > ") + std::to_string(y) + "\n";
    }
    return text;
}

bool keeps_to(const std::vector<RequiredPair> &pairs, const Order &order) {
    return std::all_of(pairs.begin(), pairs.end(), [&](RequiredPair pair) {
        return pair.tied ? order[pair.first] == order[pair.second]
                         : order[pair.first] < order[pair.second];
    });
}

std::vector<RequiredPair> random_pairs(naive::Dice &dice, const Case &test, int most) {
    const Order hidden =
        naive::random_order(dice, test.profile.item_count, test.scheme.strict ? 0 : 0.3);
    return pairs_of(hidden, dice.between(1, most), dice);
}

std::string refusal(naive::Context context, const std::string &requirements) {
    kcf_result *result = nullptr;
    EXPECT_NE(kcf_solve(context.set("require", requirements), &result), KCF_OK);
    return kcf_error(context);
}

TEST(Requirements, EachMethodKeepsToThemAndExactOnesMatchBruteForce) {
    naive::Dice dice(1);
    for (int round = 0; round < 1500; ++round) {
        const Case test = random_case(dice, 2, 6);
        const std::vector<RequiredPair> pairs = random_pairs(dice, test, 4);
        const std::string method =
            dice.pick(std::array{"auto", "exact", "ilp", "search", "parcons", "bioconsert"});
        SCOPED_TRACE(test.text() + text_of(pairs) + method);
        Cost least = INT64_MAX;
        Cost least_free = INT64_MAX;
        naive::for_each_order(test.costs(), [&](const Order &order, Cost cost) {
            least = keeps_to(pairs, order) ? std::min(least, cost) : least;
            least_free = std::min(least_free, cost);
        });
        const auto value = [&](Cost cost) { return naive::value(test.profile, test.scheme, cost); };
        const naive::Result result =
            test.context().set("require", text_of(pairs)).set("method", method).solve();
        const Cost score = naive::score(test.profile, test.scheme, result.consensus());
        ASSERT_TRUE(keeps_to(pairs, result.consensus()));
        ASSERT_DOUBLE_EQ(result.number("score"), value(score));
        ASSERT_LE(result.number("lower_bound"), value(least) * (1 + 1e-12));
        if (method != "bioconsert") {
            ASSERT_EQ(score, least);
            ASSERT_EQ(result.number("requirement_cost_exact"), 1);
            ASSERT_DOUBLE_EQ(result.number("requirement_cost"), value(least - least_free));
        }
    }
}

// A ranking of two that outweighs all the others is the old way to the same ranking.
TEST(Requirements, LargerProblemsMatchHeavyRankings) {
    naive::Dice dice(2);
    for (int round = 0; round < 40; ++round) {
        const int items = dice.between(12, 28);
        Case test{naive::random_profile(dice, {items, 5, 0.3, 0.1}),
                  naive::preset(dice.pick(std::array{"gpdp", "uksp", "igks", "eks"}))};
        const std::vector<RequiredPair> pairs = random_pairs(dice, test, 8);
        SCOPED_TRACE(test.text() + text_of(pairs));
        const naive::Result required = test.context().set("require", text_of(pairs)).solve();
        for (const auto [x, y, tied] : pairs) {
            naive::Ranking heavy{std::vector<int>(items, naive::out_of_scope), 1000};
            heavy.place[x] = 0;
            heavy.place[y] = tied ? 0 : 1;
            test.profile.rankings.push_back(heavy);
        }
        const naive::Result weighted = test.context().solve();
        ASSERT_TRUE(keeps_to(pairs, required.consensus()));
        ASSERT_EQ(required.number("optimal"), 1);
        ASSERT_EQ(required.number("score"), weighted.number("score"));
    }
}

TEST(Requirements, HoldAtAnyLimit) {
    naive::Dice dice(3);
    for (int round = 0; round < 40; ++round) {
        const Case test{naive::random_profile(dice, {300, 5, 0.3, 0.1}),
                        naive::preset(dice.pick(std::array{"uksp", "eks"}))};
        const std::vector<RequiredPair> pairs = random_pairs(dice, test, 60);
        naive::Context context = test.context();
        context.set("require", text_of(pairs))
            .set("method", dice.pick(std::array{"auto", "search"}));
        context.set("work_limit", dice.pick(std::array{"0", "0.0002", "0.003"}));
        context.set("memory_limit", dice.pick(std::array{"50K", "1G"}));
        if (round % 5 == 0) {
            kcf_cancel(context);
        }
        const naive::Result result = context.solve();
        ASSERT_TRUE(keeps_to(pairs, result.consensus())) << round;
        ASSERT_EQ(result.number("score"),
                  naive::score(test.profile, test.scheme, result.consensus()));
    }
}

TEST(Requirements, AreClosedAndMendAnyOrder) {
    naive::Dice dice(4);
    for (int round = 0; round < 300; ++round) {
        const std::vector<RequiredPair> pairs =
            pairs_of(naive::random_order(dice, 5, 0.3), 4, dice);
        const kcf::Requirements closed = kcf::closed_requirements(5, pairs);
        std::array<bool, 3> seen{}; // items 0 and 1 before, tied and after, in allowed orders
        int least_buckets = 5;
        const Case any{naive::random_profile(dice, {}), naive::preset("gpdp")};
        naive::for_each_order(any.costs(), [&](const Order &order, Cost /*cost*/) {
            ASSERT_EQ(closed.allows(order), keeps_to(pairs, order));
            ASSERT_TRUE(keeps_to(pairs, closed.repaired(order)));
            if (keeps_to(pairs, order)) {
                seen[(order[0] >= order[1] ? 1 : 0) + (order[0] > order[1] ? 1 : 0)] = true;
                least_buckets = std::min(least_buckets, kcf::bucket_count(order));
            }
        });
        ASSERT_EQ(closed.between(0, 1) == kcf::Forced::no, seen[0] && seen[1] && seen[2]);
        ASSERT_EQ(closed.least_buckets(), least_buckets);
    }
}

TEST(Requirements, AStarIsAllOtherItems) {
    naive::Context context = written("a > b > c > d", "gpdp");
    EXPECT_EQ(context.set("require", "d > *").solve().consensus(), (Order{1, 2, 3, 0}));
    EXPECT_EQ(context.set("require", "* > a").solve().consensus(), (Order{3, 0, 1, 2}));
    EXPECT_EQ(context.set("require", "c = d > * > a").solve().consensus(), (Order{2, 1, 0, 0}));
    EXPECT_EQ(context.set("require", "d > c > b > * > a").solve().number("requirement_cost"), 6);
}

TEST(Requirements, RefusalsNameTheCause) {
    const auto abc = [](const char *scheme = "gpdp") { return written("a > b > c", scheme); };
    const auto has = [](const std::string &text, const char *part) {
        return text.find(part) != std::string::npos;
    };
    const std::string cycle = refusal(abc(), "a > b\nb = c\nc > a");
    for (const char *link : {R"("a" > "b")", R"("b" = "c")", R"("c" > "a")"}) {
        EXPECT_PRED2(has, cycle, link);
    }
    EXPECT_PRED2(has, refusal(abc(), "a > *\nb > *"), "contradicts");
    EXPECT_PRED2(has, refusal(abc(), "a > b\nb > z"), R"(chain 2: "z" is not an item)");
    EXPECT_PRED2(has, refusal(abc(), "a"), "alone");
    EXPECT_PRED2(has, refusal(abc(), "a = *"), "ties with none");
    EXPECT_PRED2(has, refusal(abc("eks"), "a = b"), "allows no ties");
    for (const char *method : {"borda", "copeland", "kwiksort", "medrank", "pickaperm"}) {
        EXPECT_PRED2(has, refusal(std::move(abc().set("method", method)), "b > a"), "cannot keep");
    }
}

TEST(Requirements, ExplainStaysWithinThem) {
    naive::Context context = written("a > b > c", "eks");
    context.set("require", "b > c");
    kcf_result *result = nullptr;
    context.require(kcf_explain(context, "a", "c", &result));
    EXPECT_EQ(naive::Result(result).number("extra_score"), 2);
    context.require(kcf_explain(context, "b", "c", &result));
    const naive::Result forced(result);
    EXPECT_TRUE(std::isnan(forced.number("extra_score")));
    EXPECT_TRUE(has_note(forced, "no other choice"));
}

} // namespace
