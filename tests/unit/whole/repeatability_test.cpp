// The same profile, options and seed give the same answer, however it is computed.
#include "claims.hpp"
#include "random_cases.hpp"

#include <gtest/gtest.h>

using namespace naive;

namespace {

struct Case {
    Profile profile;
    Scheme scheme;
};

// Some are proven and some cut short by the work limit; the weights span each width of cell.
std::vector<Case> cases() {
    Dice dice(3);
    return {{random_profile(dice, {12, 4, 0.3, 0.2}), preset("gpdp")},
            {random_profile(dice, {70, 7}), preset("eks")},
            {random_profile(dice, {65, 6, 0.4, 0.2, 0, 300}), preset("uksp", 1, 3)},
            {random_profile(dice, {130, 9, 0.7, 0.1, 0.3, 100'000}), preset("igks", 1, 2)},
            {random_profile(dice, {33, 5, 0.2, 0.2, 0, 2'000'000'000}), preset("gpdp", 3, 10)}};
}

auto answer(const Context &ctx) {
    const Result result = ctx.solve();
    std::vector<std::pair<std::string, int>> ranking;
    for (int position = 0; position < kcf_result_item_count(result); ++position) {
        const int item = kcf_result_item_at(result, position);
        ranking.emplace_back(kcf_result_label(result, item), kcf_result_rank(result, item));
    }
    return std::tuple(result.number("score"), result.number("lower_bound"),
                      result.text("stop_reason"), ranking);
}

class Repeatability : public testing::TestWithParam<std::string> {
protected:
    static bool fits(const Case &problem) {
        return GetParam() != "ilp" || problem.profile.item_count < 20;
    }

    static void configure(Context &ctx) {
        ctx.set("method", GetParam()).set("work_limit", "0.004").set("seed", "5");
    }
};

} // namespace

TEST_P(Repeatability, AtAnyThreadCount) {
    for (const Case &problem : cases()) {
        if (fits(problem)) {
            Context ctx(problem.profile, problem.scheme);
            configure(ctx);
            const auto expected = answer(ctx);
            for (const char *threads : {"2", "5"}) {
                EXPECT_EQ(answer(ctx.set("threads", threads)), expected) << threads;
            }
        }
    }
}

// Large enough for the long walk, for threaded passes over the rows, and for several rounds.
TEST(LargeProofs, AreRepeatableAtAnyThreadCount) {
    Dice dice(4);
    for (const Scheme &scheme : {preset("eks"), preset("uksp", 1, 2)}) {
        Context ctx(random_profile(dice, {420, 5, 0.1, 0.1}), scheme);
        const auto expected = answer(ctx.set("work_limit", "0.15").set("threads", "1"));
        EXPECT_EQ(answer(ctx.set("threads", "3")), expected);
    }
}

TEST_P(Repeatability, OnEachVectorPath) {
    for (const Case &problem : cases()) {
        if (fits(problem)) {
            Context ctx(problem.profile, problem.scheme);
            configure(ctx);
            const auto expected = answer(ctx.set("vector", "baseline"));
            EXPECT_EQ(false_claim(ctx.solve(), problem.profile, problem.scheme, std::nullopt), "");
            for (const char *path : {"avx2", "avx512"}) {
                if (kcf_set_option(ctx, "vector", path) == KCF_OK) {
                    EXPECT_EQ(answer(ctx), expected) << path;
                } else {
                    std::cout << "Not run: " << kcf_error(ctx) << '\n';
                }
            }
        }
    }
}

TEST_P(Repeatability, InAnyOrderOfRankingsAndItems) {
    Dice dice(4);
    for (Case &problem : cases()) {
        if (fits(problem)) {
            Context ctx(problem.profile, problem.scheme);
            configure(ctx);

            const Order old_id = random_order(dice, problem.profile.item_count, 0);
            Context shuffled;
            for (const int item : old_id) {
                const char *label = kcf_item_label(ctx, item);
                shuffled.require(kcf_add_items(shuffled, &label, 1));
            }
            for (Ranking &ranking : problem.profile.rankings) {
                const std::vector<int> old_place = ranking.place;
                std::transform(old_id.begin(), old_id.end(), ranking.place.begin(),
                               [&](int item) { return old_place[item]; });
            }
            dice.shuffle(problem.profile.rankings);
            shuffled.add(problem.profile);
            shuffled.set_scheme(problem.scheme);
            configure(shuffled);
            EXPECT_EQ(answer(shuffled), answer(ctx));
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Methods, Repeatability, testing::ValuesIn(method_names()),
                         [](const auto &method) { return method.param; });
