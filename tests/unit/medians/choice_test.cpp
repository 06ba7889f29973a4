// The choice among equally good rankings: fair, repeatable, and near a start.
#include "against_brute_force.hpp"
#include "analysis_cases.hpp"

#include <cstdlib>
#include <numeric>

using namespace naive;
using analysis_cases::written;

namespace {

// Twice the Kendall distance, in which a tie counts half. An item at -1 is not in `start`.
int distance(const Order &order, const Order &start) {
    const auto side = [](int one, int other) {
        return (one > other ? 1 : 0) - (one < other ? 1 : 0);
    };
    int total = 0;
    for (std::size_t y = 0; y < order.size(); ++y) {
        for (std::size_t x = 0; x < y && start[y] >= 0; ++x) {
            total +=
                start[x] < 0 ? 0 : std::abs(side(order[x], order[y]) - side(start[x], start[y]));
        }
    }
    return total;
}

void set_start(Context &context, const Order &start) {
    std::vector<std::string> labels;
    std::vector<const char *> pointers;
    std::vector<std::int32_t> ranks;
    labels.reserve(start.size());
    for (std::size_t item = 0; item < start.size(); ++item) {
        if (start[item] >= 0) {
            pointers.push_back(labels.emplace_back(std::to_string(item)).c_str());
            ranks.push_back(start[item] + 1);
        }
    }
    context.require(
        kcf_set_start(context, pointers.data(), ranks.data(), static_cast<int>(ranks.size())));
}

} // namespace

TEST(Choice, FollowsTheMeanPlacesUnderEveryRelabelling) {
    std::string names = "abcd";
    std::array<int, 4> seconds{};
    do {
        const auto chain = [&](std::array<int, 4> items) {
            std::string text(1, names[items[0]]);
            for (int at = 1; at < 4; ++at) {
                text += std::string(" > ") + names[items[at]];
            }
            return text;
        };
        const Order order = written(chain({0, 1, 2, 3}) + ";" + chain({1, 2, 3, 0}), "gpdp")
                                .set("seed", std::to_string(seconds[0] + seconds[2]))
                                .solve()
                                .consensus();
        EXPECT_EQ(order[1], 0) << names;
        EXPECT_EQ(order[3], 3) << names;
        ++seconds[order[0] == 1 ? 0 : 2];
    } while (std::next_permutation(names.begin(), names.end()));
    // The other two have equal means, so the lot decides.
    EXPECT_GE(std::min(seconds[0], seconds[2]), 4);
}

TEST(Choice, IsTheMedianNearestToTheMeanPlaces) {
    Dice dice(5);
    for (int round = 0; round < 300; ++round) {
        const Profile profile = random_profile(dice, {dice.between(2, 7), 2 * dice.between(1, 3)});
        const auto squares = [&](const Order &order) {
            Cost total = 0;
            for (const Ranking &ranking : profile.rankings) {
                for (int item = 0; item < profile.item_count; ++item) {
                    total +=
                        (order[item] - ranking.place[item]) * (order[item] - ranking.place[item]);
                }
            }
            return total;
        };
        const Cost chosen = squares(Context(profile, preset("gpdp")).solve().consensus());
        for (const Order &median : brute_force(costs(profile, preset("eks"))).orders) {
            ASSERT_LE(chosen, squares(median)) << show(profile, preset("gpdp"));
        }
    }
}

TEST(Choice, ShrinksAMeanThatRestsOnLittle) {
    // Both x and y are always first, and they never meet.
    for (const char *seed : {"1", "2", "3", "4"}) {
        const Order order = written("x > a > b; y > a > b; y > b > a; y > a > b", "igks")
                                .set("seed", seed)
                                .solve()
                                .consensus();
        EXPECT_EQ(order, (Order{1, 2, 3, 0}));
    }
}

TEST(Choice, FavoursNoLabelUnderAnyMethod) {
    constexpr int items = 5;
    const int rounds = std::getenv("KCF_LONG_TESTS") != nullptr ? 4000 : 300;
    std::vector<std::pair<std::string, const char *>> settings{{"auto", "0"}};
    for (const std::string &method : method_names()) {
        settings.emplace_back(method, "1");
    }
    for (const auto &[method, ranges] : settings) {
        Dice dice(9);
        std::array<double, items> wins{};
        for (int round = 0; round < rounds; ++round) {
            Context context(random_profile(dice, {items, 2}), preset("eks"));
            context.set("method", method).set("rank_ranges", ranges).set("work_limit", "0.0002");
            ++wins.at(kcf_result_item_at(context.solve(), 0));
        }
        const double mean = 1.0 * rounds / items;
        const double chi_square =
            std::accumulate(wins.begin(), wins.end(), 0.0, [&](double sum, double won) {
                return sum + (won - mean) * (won - mean) / mean;
            });
        EXPECT_LT(chi_square, 23.5) << method; // passed by chance once in 10,000 times
    }
}

TEST(Choice, LeavesTheClassicalRulesTheirOwnRanking) {
    for_random_cases(40, 2, 12, 0.15, [](Dice &, const Profile &profile, const Scheme &scheme) {
        for (const char *method :
             {"borda", "copeland", "medrank", "kwiksort", "pickaperm", "bioconsert"}) {
            Context context(profile, scheme);
            const Order with_ranges = context.set("method", method).solve().consensus();
            EXPECT_EQ(context.set("rank_ranges", "0").solve().consensus(), with_ranges) << method;
        }
    });
}

TEST(Choice, IsTheMedianNearestToTheStart) {
    const auto check = [](Dice &dice, const Profile &profile, const Scheme &scheme) {
        Constraints constraints;
        Context context(profile, scheme);
        if (!scheme.strict && dice.chance(0.3)) {
            context.set("tiers", std::to_string(constraints.most_buckets = dice.between(2, 4)));
        }
        const Medians medians = brute_force(costs(profile, scheme), constraints);
        Order start = dice.chance(0.3) ? dice.pick(medians.orders)
                                       : random_order(dice, profile.item_count, 0.2);
        start[0] = dice.chance(0.3) ? -1 : start[0];
        set_start(context, start);
        const Result result = context.solve();
        expect_proven(result, profile, scheme, medians.score);
        for (const Order &median : medians.orders) {
            ASSERT_LE(distance(result.consensus(), start), distance(median, start));
        }
    };
    for_random_cases(600, 2, 6, 0.15, check);
}

TEST(Choice, AndRangesAreTheSameAtAnyThreadCount) {
    for_random_cases(12, 30, 70, 0, [](Dice &dice, const Profile &profile, const Scheme &scheme) {
        Context context(profile, scheme);
        context.set("work_limit", "0.02").set("top", "5");
        if (!scheme.strict && dice.chance(0.5)) {
            context.set("tiers", "3");
        }
        const Result one = context.set("threads", "1").solve();
        const Result three = context.set("threads", "3").solve();
        for (const char *field : {"rank", "rank_range", "range_exact", "work"}) {
            EXPECT_EQ(one.numbers(field), three.numbers(field)) << field;
        }
    });
}
