// Every way from a profile to costs against the naive model: under `anywhere`, and with comparisons
// and matrices beside the rankings or alone.
#include "analysis_cases.hpp"
#include "claims.hpp"
#include "heuristic/mentions.hpp"
#include "model/cost_rows.hpp"
#include "model/pair_facts.hpp"
#include "model/sub_instances.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace {

using namespace analysis_cases;
using kcf::Item;

// A context, and the same costs as naive rankings.
struct Problem {
    Case test;
    naive::Context context = test.context();

    void note_comparison(Item first, Item second, bool drawn, naive::Cost weight) {
        naive::Ranking ranking{std::vector<int>(test.profile.item_count, naive::out_of_scope),
                               weight};
        ranking.place[first] = 0;
        ranking.place[second] = drawn ? 0 : 1;
        test.profile.rankings.push_back(ranking);
    }

    void add_comparison(naive::Dice &dice) {
        const naive::Order pair = naive::random_order(dice, test.profile.item_count, 0);
        const double margin = dice.between(-1, 1);
        const int units = dice.between(1, 4);
        const double weight = static_cast<double>(units) / test.profile.denominator;
        context.require(kcf_add_comparisons(context, pair.data(), &pair[1], &margin, &weight, 1));
        note_comparison(pair[margin < 0 ? 1 : 0], pair[margin < 0 ? 0 : 1], margin == 0, units);
    }

    // Of some of the items, in any order.
    void add_matrix(naive::Dice &dice) {
        naive::Order items = naive::random_order(dice, test.profile.item_count, 0);
        items.resize(dice.chance(0.7) ? items.size() : items.size() / 2 + 1);
        const double filled = dice.pick(std::array{0.04, 0.5, 1.0});
        const int most = dice.pick(std::array{3, 300, 100'000});
        std::vector<const char *> labels;
        std::vector<double> cells;
        for (const Item x : items) {
            labels.push_back(kcf_item_label(context, x));
            for (const Item y : items) {
                const int units = x != y && dice.chance(filled) ? dice.between(1, most) : 0;
                cells.push_back(x == y ? NAN
                                       : static_cast<double>(units) / test.profile.denominator);
                if (units > 0) {
                    note_comparison(x, y, false, units);
                }
            }
        }
        context.require(kcf_add_matrix(context, labels.data(), kcf::count_of(items), cells.data()));
    }

    double value(naive::Cost cost) const { return naive::value(test.profile, test.scheme, cost); }
};

Problem random_problem(naive::Dice &dice, int least_items, int most_items) {
    Case test =
        (dice.chance(0.5) ? random_anywhere_case : random_case)(dice, least_items, most_items);
    const bool compares = dice.chance(0.5);
    if (compares && dice.chance(0.5)) {
        test.profile.rankings.clear();
    }
    Problem problem{test};
    for (int count = compares ? dice.between(1, 3) : 0; count > 0; --count) {
        dice.chance(0.5) ? problem.add_matrix(dice) : problem.add_comparison(dice);
    }
    return problem;
}

bool near(double found, double expected) {
    return std::abs(found - expected) <= 1e-12 * std::abs(expected);
}

// The table is of `items`, in the instance's ids.
void check_table(const Problem &problem, const naive::Costs &costs, const kcf::Instance &instance,
                 const kcf::CostTable &table, const std::vector<Item> &items) {
    for (int row = 0; row < table.size(); ++row) {
        for (int column = 0; column < table.size(); ++column) {
            const Item x = instance.profile_item[items[row]];
            const Item y = instance.profile_item[items[column]];
            ASSERT_PRED2(near, instance.value(table.lead(row, column)),
                         problem.value(costs.before[y][x] - costs.before[x][y]))
                << problem.test.text();
            ASSERT_TRUE(table.strict() ||
                        near(instance.value(table.tie(row, column)),
                             problem.value(costs.tied[x][y] - costs.before[x][y])))
                << problem.test.text();
        }
    }
}

TEST(Costs, RowsAreTheNaiveCostsOnEachVectorPathAndInParts) {
    naive::Dice dice(1);
    kcf::Control control;
    kcf::Budget budget(control);
    for (int round = 0; round < 500 && !HasFailure(); ++round) {
        // Long rankings are compared a vector at a time.
        const Problem problem =
            round % 8 == 0 ? random_problem(dice, 25, 40) : random_problem(dice, 2, 9);
        const kcf_ctx *ctx = problem.context;
        const kcf::Instance instance = kcf::make_instance(ctx->profile, scheme_of(ctx), round);
        const naive::Costs costs = problem.test.costs();
        const auto table_of = [&](const kcf::Instance &from, kcf::VectorPath path) {
            return *kcf::CostRows(from, kcf::Ties::when_allowed, path)
                        .table(kcf::all_items(from.item_count), budget);
        };
        const std::vector<Item> all = kcf::all_items(instance.item_count);
        for (const kcf::VectorPath path : {kcf::VectorPath::baseline, control.vector_path()}) {
            check_table(problem, costs, instance, table_of(instance, path), all);
        }
        const auto middle = all.begin() + instance.item_count / 2;
        const std::vector<std::vector<Item>> groups{{all.begin(), middle}, {middle, all.end()}};
        const std::vector<kcf::Instance> parts = kcf::sub_instances(instance, groups, budget);
        check_table(problem, costs, instance, table_of(parts[1], control.vector_path()), groups[1]);
    }
}

TEST(Costs, SinglePairsAreTheNaiveCosts) {
    naive::Dice dice(2);
    kcf::Control control;
    kcf::Budget budget(control);
    for (int round = 0; round < 1000; ++round) {
        const Problem problem = random_problem(dice, 2, 7);
        const kcf_ctx *ctx = problem.context;
        const naive::Costs costs = problem.test.costs();
        const kcf::PairFacts facts = kcf::pair_facts(ctx->profile, scheme_of(ctx), 0, 1);
        ASSERT_EQ(facts.before, problem.value(costs.before[0][1])) << problem.test.text();
        ASSERT_EQ(facts.after, problem.value(costs.before[1][0])) << problem.test.text();
        ASSERT_TRUE(costs.strict || facts.tied == problem.value(costs.tied[0][1]));

        const kcf::Instance instance = instance_of(ctx);
        const kcf::Mentions mentions = *kcf::Mentions::index(instance, budget);
        kcf::PivotCounts pivot(instance, mentions);
        pivot.set_pivot(0);
        pivot.set_pivot(1);
        ASSERT_EQ(instance.value(pivot.costs(0).before), facts.before) << problem.test.text();
        ASSERT_EQ(instance.value(pivot.costs(0).after), facts.after) << problem.test.text();
    }
}

TEST(Costs, ScoresAreTheNaiveScores) {
    naive::Dice dice(3);
    for (int round = 0; round < 1000; ++round) {
        const Problem problem = random_problem(dice, 2, round % 20 == 0 ? 30 : 9);
        const Case &test = problem.test;
        const naive::Order order =
            naive::random_order(dice, test.profile.item_count, test.scheme.strict ? 0 : 0.3);
        ASSERT_EQ(problem.context.score(order).number("score"),
                  problem.value(naive::score(test.profile, test.scheme, order)))
            << test.text();
    }
}

TEST(Costs, EveryMethodTellsTheTruthAndMediansEqualBruteForce) {
    naive::Dice dice(4);
    const std::vector<std::string> methods = naive::method_names();
    for (int round = 0; round < 600; ++round) {
        Problem problem = random_problem(dice, 2, 6);
        const Case &test = problem.test;
        const naive::Medians medians = naive::brute_force(test.costs());
        const naive::Result listed = problem.context.run(kcf_medians);
        ASSERT_EQ(naive::false_claim(listed, test.profile, test.scheme, medians.score), "")
            << test.text();
        ASSERT_EQ(listed.number("optimal"), 1) << test.text();
        ASSERT_EQ(listed.number("count"), medians.orders.size()) << test.text();
        ASSERT_EQ(listed.numbers("rank_range"), naive::rank_ranges(medians.orders)) << test.text();
        const naive::Result solved = problem.context.set("method", dice.pick(methods)).solve();
        ASSERT_EQ(naive::false_claim(solved, test.profile, test.scheme, medians.score), "")
            << solved.text("method") << test.text();
    }
}

// 60 reviews of 8 among 120 proposals, which each reviewer sees through noise.
TEST(Costs, AnywhereFindsMoreOfAPanelsBest) {
    constexpr int proposals = 120;
    constexpr int best = 12;
    const bool full = std::getenv("KCF_LONG_TESTS") != nullptr; // NOLINT(concurrency-mt-unsafe)
    const int panels = full ? 100 : 10;
    naive::Dice dice(5);
    const auto normal = [&] {
        double sum = -6;
        for (int term = 0; term < 12; ++term) {
            sum += dice.between(0, 9999) / 9999.0;
        }
        return sum;
    };
    std::map<std::string, double> found;
    for (int panel = 0; panel < panels; ++panel) {
        std::vector<double> quality(proposals);
        std::generate(quality.begin(), quality.end(), normal);
        std::sort(quality.rbegin(), quality.rend());
        std::vector<int> items;
        std::vector<int> reviews;
        std::vector<double> marks;
        for (int pass = 0; pass < 4; ++pass) {
            for (const int item : naive::random_order(dice, proposals, 0)) {
                reviews.push_back(kcf::count_of(items) / 8);
                items.push_back(item);
                marks.push_back(quality[item] + 0.8 * normal());
            }
        }
        naive::Context context;
        context.set("threads", "1").set("work_limit", full ? "0.2" : "0.01");
        context.require(kcf_add_items(context, nullptr, proposals));
        context.require(kcf_add_records(context, reviews.data(), items.data(), marks.data(),
                                        kcf::count_of(items), 60, nullptr, nullptr));
        for (const char *unranked : {"unknown", "anywhere"}) {
            const std::vector<double> order =
                context.set("unranked", unranked).solve().numbers("order");
            found[unranked] += static_cast<double>(std::count_if(
                order.begin(), order.begin() + best, [](double item) { return item < best; }));
        }
    }
    RecordProperty("unknown", std::to_string(found["unknown"] / panels));
    RecordProperty("anywhere", std::to_string(found["anywhere"] / panels));
    // Chance finds 1.2. Only many panels tell the two apart: one panel's count varies by about 1.3.
    EXPECT_GE(found["anywhere"] / panels, full ? found["unknown"] / panels + 0.3 : 6);
}

} // namespace
