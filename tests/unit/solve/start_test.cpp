// Solving from an earlier consensus, and what a stopped solve falls back on.
#include "analysis_cases.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace {

using namespace analysis_cases;
using naive::Order;
using Texts = std::vector<std::string>;

void set_start(const naive::Context &context, const std::vector<const char *> &labels,
               const Order &ranks = {}) {
    context.require(kcf_set_start(context, labels.data(), ranks.empty() ? nullptr : ranks.data(),
                                  static_cast<int32_t>(labels.size())));
}

void start_from(const naive::Context &context, const Order &order) {
    std::vector<const char *> labels(order.size());
    for (int item = 0; item < static_cast<int>(order.size()); ++item) {
        labels[item] = kcf_item_label(context, item);
    }
    set_start(context, labels, order);
}

TEST(Start, AConsensusThatIsStillOptimalNeverChanges) {
    naive::Dice dice(1);
    constexpr int items = 30;
    Case test{{items, {}}, naive::preset("gpdp")};
    const auto swap_neighbours = [&](naive::Ranking &ranking) {
        const int place = dice.between(0, items - 2);
        for (int &own : ranking.place) {
            own += (own == place ? 1 : 0) - (own == place + 1 ? 1 : 0);
        }
    };
    test.profile.rankings.assign(6, {kcf::all_items(items)});
    for (int swaps = 0; swaps < 1500; ++swaps) {
        swap_neighbours(test.profile.rankings[swaps % 6]);
    }
    Order last = test.context().solve().consensus();
    int changes = 0;
    for (int update = 0; update < 1000; ++update) {
        swap_neighbours(test.profile.rankings[dice.between(0, 5)]);
        naive::Context context = test.context();
        start_from(context.set("rank_ranges", update % 4 == 0 ? "1" : "0"), last);
        const naive::Result result = context.solve();
        const bool still_optimal =
            naive::score(test.profile, test.scheme, last) == result.number("score");
        ASSERT_EQ(result.number("optimal"), 1);
        ASSERT_EQ(result.consensus() == last, still_optimal) << update;
        ASSERT_EQ(result.texts("moved").empty(), still_optimal);
        changes += still_optimal ? 0 : 1;
        last = result.consensus();
    }
    EXPECT_GT(changes, 10);
}

TEST(Start, MayLackNewItemsAndHoldDepartedOnes) {
    const naive::Context context = written("new > a > c > b > d", "gpdp");
    set_start(context, {"gone", "a", "b", "c", "d"});
    const naive::Result result = context.solve();
    EXPECT_EQ(result.consensus(), (Order{0, 1, 2, 3, 4}));
    EXPECT_EQ(result.texts("moved"), (Texts{"c", "b"}));
    EXPECT_TRUE(std::isnan(result.numbers("start_rank")[0]));
    EXPECT_EQ(result.numbers("start_rank")[2], 3);
}

TEST(Start, GivesWayToTheSchemeAndTheRequirements) {
    naive::Context context = written("a > b > c; c > b > a", "eks");
    set_start(context, {"a", "b", "c"}, {1, 1, 2});
    EXPECT_EQ(kcf::bucket_count(context.solve().consensus()), 3);
    const Order order = context.set("require", "c > a").solve().consensus();
    EXPECT_LT(order[2], order[0]);
}

TEST(Start, OfOtherItemsIsRefused) {
    const naive::Context context = written("a > b", "gpdp");
    const std::array twice{"a", "a"};
    EXPECT_EQ(kcf_set_start(context, twice.data(), nullptr, 2), KCF_ERROR_INPUT);
    set_start(context, {"A", "B"});
    kcf_result *result = nullptr;
    EXPECT_EQ(kcf_solve(context, &result), KCF_ERROR_INPUT);
    set_start(context, {});
    EXPECT_EQ(context.solve().number("score"), 0);
}

int32_t cancel_at_zero(void *polls_left, double /*score*/, double /*bound*/, double /*seconds*/) {
    return --*static_cast<int *>(polls_left) == 0 ? 1 : 0;
}

TEST(Stop, IsNeverWorseThanBorda) {
    naive::Dice dice(2);
    const Case test{naive::random_profile(dice, {500, 9, 0.3}), naive::preset("gpdp")};
    const double by_borda = test.context().set("method", "borda").solve().number("score");
    for (const std::string &method : naive::method_names()) {
        for (int poll = 1; poll < 100 && method != "ilp"; poll *= 3) {
            naive::Context context = test.context();
            int polls_left = poll;
            context.require(kcf_set_progress(context, cancel_at_zero, &polls_left));
            context.set("method", method).set("progress_interval", "0").set("rank_ranges", "0");
            const naive::Result result = context.solve();
            if (result.text("stop_reason") == "cancelled") {
                EXPECT_LE(result.number("score"), by_borda) << method << poll;
                EXPECT_TRUE(result.number("fallback") == 0 || result.number("score") == by_borda);
            }
        }
    }
    const naive::Context context = test.context();
    kcf_cancel(context);
    EXPECT_EQ(context.solve().number("fallback"), 1);
}

TEST(WorkLimit, ASmallOneIsKeptAndStillBeatsBorda) {
    naive::Dice dice(3);
    const Case test{naive::random_profile(dice, {1000, 10}), naive::preset("gpdp")};
    const naive::Result quick =
        test.context().set("work_limit", "0.001").set("rank_ranges", "0").solve();
    EXPECT_LT(quick.number("score"), test.context().set("method", "borda").solve().number("score"));
    EXPECT_LT(quick.number("work"), 0.002);
    EXPECT_EQ(quick.text("stop_reason"), "work_limit");
}

} // namespace
