// Borda, MedRank, Copeland, KwikSort and Pick-a-Perm against their rules, written out naively.
#include "analysis_cases.hpp"
#include "heuristic/borda.hpp"
#include "heuristic/copeland.hpp"
#include "heuristic/kwiksort.hpp"
#include "heuristic/medrank.hpp"
#include "heuristic/mentions.hpp"
#include "heuristic/pickaperm.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

namespace {

using namespace analysis_cases;
using naive::Cost;
using naive::Order;

class ClassicalHeuristics : public testing::Test {
protected:
    kcf::Control control;
    kcf::Budget budget{control};
    naive::Dice dice{11};
};

bool missing_is_unknown(const naive::Scheme &scheme) {
    return scheme.before[3] == scheme.before[4];
}

Order by_keys(const std::vector<double> &keys, bool strict) {
    const Order order = naive::order_of(keys);
    std::vector<double> with_ids;
    for (const int bucket : order) {
        with_ids.push_back(static_cast<double>(bucket * order.size() + with_ids.size()));
    }
    return strict ? naive::order_of(with_ids) : order;
}

// How many items in scope are ahead of this one, and level with it, if the missing ones are last.
std::pair<int, int> ahead_and_level(const naive::Ranking &ranking, int item) {
    const auto key = [](int place) { return place == naive::missing ? INT32_MAX : place; };
    std::pair<int, int> found;
    for (const int place : ranking.place) {
        if (place != naive::out_of_scope) {
            found.first += key(place) < key(ranking.place[item]) ? 1 : 0;
            found.second += key(place) == key(ranking.place[item]) ? 1 : 0;
        }
    }
    return found;
}

bool has_a_say(const Case &test, const naive::Ranking &ranking, int item) {
    return ranking.place[item] >= (missing_is_unknown(test.scheme) ? 0 : naive::missing);
}

Order naive_borda(const Case &test) {
    std::vector<double> means;
    for (int item = 0; item < test.profile.item_count; ++item) {
        Cost sum = 0;
        Cost weight = 0;
        for (const naive::Ranking &ranking : test.profile.rankings) {
            if (has_a_say(test, ranking, item)) {
                const auto [ahead, level] = ahead_and_level(ranking, item);
                sum += ranking.weight * (2 * ahead + level);
                weight += ranking.weight;
            }
        }
        means.push_back(weight == 0 ? 1e9 : static_cast<double>(sum) / static_cast<double>(weight));
    }
    return by_keys(means, test.scheme.strict);
}

double naive_medrank_key(const Case &test, int item, int tenths) {
    Cost shown = 0;
    for (int step = 0; step < test.profile.item_count; ++step) {
        Cost electorate = 0;
        shown = 0;
        for (const naive::Ranking &ranking : test.profile.rankings) {
            electorate += has_a_say(test, ranking, item) ? ranking.weight : 0;
            if (ranking.place[item] >= 0 && ahead_and_level(ranking, item).first <= step) {
                shown += ranking.weight;
            }
        }
        if (shown > 0 && (10 * shown > tenths * electorate || shown == electorate)) {
            return step;
        }
    }
    return 1e12 - static_cast<double>(shown);
}

// Whether some choice of pivots sorts `items` into `order`.
bool kwiksort_can_give(const naive::Costs &costs, const Order &order,
                       const std::vector<int> &items) {
    for (const int pivot : items) {
        std::vector<int> left;
        std::vector<int> right;
        const bool fits = std::all_of(items.begin(), items.end(), [&](int item) {
            const Cost before = costs.before[item][pivot];
            const Cost after = costs.before[pivot][item];
            if (item == pivot ||
                (!costs.strict && costs.tied[item][pivot] < std::min(before, after))) {
                return order[item] == order[pivot];
            }
            (before <= after ? left : right).push_back(item);
            return before <= after ? order[item] < order[pivot] : order[item] > order[pivot];
        });
        if (fits) {
            return kwiksort_can_give(costs, order, left) && kwiksort_can_give(costs, order, right);
        }
    }
    return items.empty();
}

// Many items in a few short rankings, where KwikSort visits only the pivot's neighbours.
Case sparse_case(naive::Dice &dice) {
    return {naive::random_profile(dice, {30, 10, 0.9, 0.2, dice.pick(std::array{0.0, 0.1}), 2}),
            naive::random_scheme(dice)};
}

TEST_F(ClassicalHeuristics, PivotCountsMatchTheDefinition) {
    for (int round = 0; round < 500; ++round) {
        const Case test = random_case(dice, 2, 7);
        const kcf::Instance instance = test.instance();
        const kcf::Mentions mentions = *kcf::Mentions::index(instance, budget);
        kcf::PivotCounts counts(instance, mentions);
        const Cost factor = std::llround(instance.weight_unit.value(test.profile.denominator));
        for (int pivot = 0; pivot < instance.item_count; ++pivot) {
            counts.set_pivot(pivot);
            const int x = (pivot + 1) % instance.item_count;
            naive::Six found = counts.counts(x);
            for (Cost &count : found) {
                count *= factor;
            }
            ASSERT_EQ(found, naive::counts(test.profile, x, pivot)) << test.text();
        }
    }
}

TEST_F(ClassicalHeuristics, BordaOrdersByMeanPosition) {
    for (int round = 0; round < 2000; ++round) {
        const Case test = random_case(dice, 1, 9);
        ASSERT_EQ(kcf::borda(test.instance(), budget), naive_borda(test)) << test.text();
    }
}

TEST_F(ClassicalHeuristics, BordaSeparatesMeansThatDoublesCannot) {
    // Item 0 has the mean position w / (w + 1), and item 1 has (w - 1) / w.
    constexpr Cost w = 1'000'000'000'000;
    constexpr int none = naive::missing;
    const Case test{
        {3, {{{1, none, 0}, w}, {{0, none, none}, 1}, {{none, 1, 0}, w - 1}, {{none, 0, none}, 1}}},
        naive::preset("igks")};
    EXPECT_EQ(kcf::borda(test.instance(), budget), (Order{2, 1, 0}));
}

TEST_F(ClassicalHeuristics, MedRankPlacesItemsAtTheirQuorum) {
    for (int round = 0; round < 2000; ++round) {
        const Case test = random_case(dice, 1, 9);
        const int tenths = dice.pick(std::array{0, 3, 5, 5, 7, 10});
        std::vector<double> keys(test.profile.item_count);
        for (int item = 0; item < test.profile.item_count; ++item) {
            keys[item] = naive_medrank_key(test, item, tenths);
        }
        ASSERT_EQ(kcf::medrank(test.instance(), tenths / 10.0, budget),
                  by_keys(keys, test.scheme.strict))
            << tenths << "/10 " << test.text();
    }
}

TEST_F(ClassicalHeuristics, CopelandCountsRobustWins) {
    for (int round = 0; round < 1000; ++round) {
        const Case test = random_case(dice, 1, round % 20 == 0 ? 80 : 9);
        const naive::Costs costs = test.costs();
        std::vector<double> keys(costs.size());
        for (int x = 0; x < costs.size(); ++x) {
            for (int y = 0; y < costs.size(); ++y) {
                if (x != y && costs.before[x][y] < costs.before[y][x] &&
                    (costs.strict || costs.before[x][y] < costs.tied[x][y])) {
                    --keys[x];
                    ++keys[y];
                }
            }
        }
        const kcf::Instance instance = test.instance();
        const kcf::CostRows rows(instance, kcf::Ties::when_needed, control.vector_path());
        ASSERT_EQ(kcf::copeland(rows, costs.strict, budget), by_keys(keys, costs.strict))
            << test.text();
    }
}

TEST_F(ClassicalHeuristics, KwikSortFollowsItsRule) {
    for (int round = 0; round < 2000; ++round) {
        const Case test = round % 3 == 0
                              ? sparse_case(dice)
                              : (round % 4 == 0 ? random_anywhere_case : random_case)(dice, 1, 12);
        kcf::Random random(round);
        const Order order = kcf::kwiksort(test.instance(), random, budget);
        ASSERT_EQ(order, by_keys({order.begin(), order.end()}, test.scheme.strict));
        ASSERT_TRUE(kwiksort_can_give(test.costs(), order, kcf::all_items(test.profile.item_count)))
            << test.text();
    }
}

TEST_F(ClassicalHeuristics, KwikSortOnDisjointListsCostsTheirLength) {
    constexpr int items = 20'000;
    for (const char *scheme : {"igks", "gpdp", "uksp"}) {
        naive::Context context;
        context.set("scheme", scheme).require(kcf_add_items(context, nullptr, items));
        const std::vector<kcf::Item> ids = kcf::all_items(items);
        for (int first = 0; first < items; first += 5) {
            context.require(kcf_add_ranking_ids(context, &ids[first], nullptr, 5, 1));
        }
        kcf::Random random(1);
        kcf::Budget own(control);
        kcf::kwiksort(instance_of(context), random, own);
        EXPECT_LT(own.spent(), 1000 * items) << scheme;
    }
}

TEST_F(ClassicalHeuristics, PickAPermTakesTheBestInput) {
    for (int round = 0; round < 1500; ++round) {
        Case test = random_case(dice, 1, 9);
        if (round % 100 == 0) { // few and long, so scored one by one
            test.profile = naive::random_profile(dice, {150, 2, 0.1, 0.1, 0.5, 3});
        }
        std::set<std::pair<Cost, Order>> candidates;
        for (const naive::Ranking &ranking : test.profile.rankings) {
            std::vector<double> keys(ranking.place.begin(), ranking.place.end());
            std::replace_if(
                keys.begin(), keys.end(), [](double key) { return key < 0; }, 1e9);
            const Order order = by_keys(keys, test.scheme.strict);
            if (ranking.weight > 0) {
                candidates.emplace(naive::score(test.profile, test.scheme, order), order);
            }
        }
        const Order order = kcf::pickaperm(test.instance(), budget);
        ASSERT_EQ(candidates.count({candidates.begin()->first, order}), 1U) << test.text();
    }
}

TEST_F(ClassicalHeuristics, EachGivesARankingWhateverIsLeftOfTheBudget) {
    for (int round = 0; round < 400; ++round) {
        const Case test = random_case(dice, 1, 40);
        const kcf::Instance instance = test.instance();
        const kcf::CostRows rows(instance, kcf::Ties::when_needed, control.vector_path());
        kcf::ControlSettings settings;
        settings.time_limit = round % 4 == 0 ? 0 : settings.time_limit;
        kcf::Control stopped(settings);
        stopped.poll();
        std::vector<kcf::Budget> budgets(5, kcf::Budget(stopped, dice.between(0, 5000)));
        kcf::Random random(round);
        for (const Order &order :
             {kcf::borda(instance, budgets[0]), kcf::medrank(instance, 0.5, budgets[1]),
              kcf::kwiksort(instance, random, budgets[2]), kcf::pickaperm(instance, budgets[3]),
              kcf::copeland(rows, test.scheme.strict, budgets[4])}) {
            ASSERT_EQ(kcf::count_of(order), instance.item_count);
            ASSERT_EQ(order, by_keys({order.begin(), order.end()}, test.scheme.strict));
        }
    }
}

} // namespace
