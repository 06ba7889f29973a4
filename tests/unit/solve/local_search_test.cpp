#include "heuristic/buckets.hpp"
#include "heuristic/dense_annealing.hpp"
#include "solve/window_search.hpp"
#include "solver_cases.hpp"

using namespace kcf;
using namespace solver_cases;

namespace {

bool has_better_neighbour(const Table &problem, const naive::Order &order) {
    const naive::Costs &costs = problem.costs;
    for (int x = 0; x < costs.size(); ++x) {
        // Even keys are buckets, and odd ones the gaps between them.
        const auto cost_at = [&](int key) {
            Cost total = 0;
            for (int y = 0; y < costs.size(); ++y) {
                const Cost ordered = key < 2 * order[y] ? costs.before[x][y] : costs.before[y][x];
                total += y == x ? 0 : (key == 2 * order[y] ? costs.tied[x][y] : ordered);
            }
            return total;
        };
        const Cost now = cost_at(2 * order[x]);
        for (int key = -1; key < 2 * bucket_count(order); key += costs.strict ? 2 : 1) {
            if (cost_at(key) < now) {
                return true;
            }
        }
    }
    return false;
}

Case weighted_case(naive::Dice &dice, int most_items) {
    Case found = analysis_cases::random_case(dice, 2, most_items);
    const Cost scale = dice.pick(std::array<Cost, 5>{1, 1, 40, 300'000, 4'000'000'000});
    for (naive::Ranking &ranking : found.profile.rankings) {
        ranking.weight = (ranking.weight % 5 + 1) * scale;
    }
    return found;
}

} // namespace

TEST(LocalSearch, EndsAtALocalOptimumOnEachPathAndCellWidth) {
    naive::Dice dice(1);
    std::array<int, 9> widths{};
    for (int round = 0; round < 120 && !HasFailure(); ++round) {
        const Table problem(weighted_case(dice, round % 10 == 0 ? 90 : 20));
        ++widths[problem.table.cell_bytes()];
        const std::array starts{problem.random_start(dice), problem.random_start(dice)};
        std::vector<BucketOrder> by_path;
        for (int path = 0; path <= static_cast<int>(widest_vector_path()); ++path) {
            ControlSettings settings;
            settings.vector_path = static_cast<VectorPath>(path);
            Control control(settings);
            Budget budget(control);
            LocalSearch search(problem.table, budget);
            for (const Candidate &start : starts) {
                const Candidate found = search.descend(start.order, budget, round % 3);
                EXPECT_EQ(found.regret, problem.regret(found.order));
                EXPECT_LE(found.regret, start.regret);
                EXPECT_FALSE(has_better_neighbour(problem, found.order));
                by_path.push_back(found.order);
                EXPECT_EQ(found.order, by_path[(by_path.size() - 1) % starts.size()]);
            }
        }
    }
    EXPECT_GT(std::min({widths[1], widths[2], widths[4], widths[8]}), 0);
}

// Long buckets, short ones and none, in both widths of cell that a long walk takes.
TEST(LocalSearch, ALongWalkEndsAtALocalOptimum) {
    naive::Dice dice(5);
    for (int round = 0; round < 6; ++round) {
        const double tie_share = std::array{0.0, 0.7, 0.99}[round % 3];
        const Table problem(
            {naive::random_profile(dice, {410 + round, 3, 0.2, tie_share, 0, round < 3 ? 1 : 300}),
             naive::preset(round % 3 == 0 ? "eks" : "uksp", 1, 2)});
        ASSERT_GT(long_walk_block(problem.table), 0);
        LocalSearch search(problem.table, unlimited());
        for (const int drifts : {0, 1}) { // the second regret comes from the walk's own sums
            const Candidate found =
                search.descend(problem.random_start(dice).order, unlimited(), drifts);
            EXPECT_EQ(found.regret, problem.regret(found.order));
            EXPECT_FALSE(has_better_neighbour(problem, found.order));
        }
    }
}

TEST(Buckets, TheBestSplitIsTheBestOfAllSplits) {
    naive::Dice dice(2);
    for (int round = 0; round < 200; ++round) {
        const Table problem(analysis_cases::random_case(dice, 2, 8));
        const int size = problem.costs.size();
        const std::vector<Item> items = naive::random_order(dice, size, 0);
        Cost least = forbidden;
        for (unsigned ties = 0; ties < (problem.costs.strict ? 1U : 1U << (size - 1)); ++ties) {
            naive::Order order(size);
            for (int at = 1; at < size; ++at) {
                order[items[at]] =
                    order[items[at - 1]] + 1 - static_cast<int>((ties >> (at - 1)) & 1U);
            }
            least = std::min(least, problem.regret(order));
        }
        ASSERT_EQ(problem.regret(best_buckets(problem.table, items, unlimited())), least);
    }
}

TEST(Buckets, PolishingAndCombiningReportTrueRegrets) {
    naive::Dice dice(3);
    int better_than_both = 0;
    for (int round = 0; round < 300; ++round) {
        const Table problem(weighted_case(dice, 25));
        LocalSearch search(problem.table, unlimited());
        const Candidate polished =
            polish(problem.table, search, problem.random_start(dice).order, unlimited(), 0);
        ASSERT_EQ(polished.regret, problem.regret(polished.order));

        std::array<Candidate, 2> parents;
        for (Candidate &parent : parents) {
            std::vector<int> keys = polished.order;
            for (int &key : keys) {
                key = 2 * key + (dice.chance(0.2) ? 3 : 0);
            }
            parent.order =
                problem.costs.strict ? without_ties(order_by_key(keys)) : order_by_key(keys);
            parent.regret = problem.regret(parent.order);
        }
        const Candidate child = best_of_both(problem.table, parents[0], parents[1], unlimited());
        ASSERT_EQ(child.regret, problem.regret(child.order));
        ASSERT_LE(child.regret, std::min(parents[0].regret, parents[1].regret));
        better_than_both += child.regret < std::min(parents[0].regret, parents[1].regret) ? 1 : 0;
    }
    EXPECT_GT(better_than_both, 10);
}

TEST(Search, FindsTheOptimumOfSmallProblems) {
    naive::Dice dice(4);
    Random random(4);
    for (int round = 0; round < 30; ++round) {
        const Table problem(round % 2 == 0 ? random_fence(dice, 14, true)
                                           : analysis_cases::random_case(dice, 9, 11));
        const Candidate found = search_any_size(problem.table, problem.random_start(dice),
                                                {work_per_second, 0}, random, unlimited());
        ASSERT_EQ(found.regret, problem.regret(found.order));
        ASSERT_EQ(found.regret, problem.least_regret());
    }
}

TEST(Search, ImprovesATableTooLargeForItsBudgetInWindows) {
    naive::Dice dice(5);
    Random random(5);
    for (const char *scheme : {"eks", "uksp"}) {
        for (const Work work : {100'000, 30'000'000}) {
            const Table problem(
                {naive::random_profile(dice, {200, 5, 0.2}), naive::preset(scheme)});
            const Candidate start = problem.random_start(dice);
            const Candidate found =
                search_any_size(problem.table, start, {work, 0}, random, unlimited());
            EXPECT_EQ(found.regret, problem.regret(found.order));
            EXPECT_LT(found.regret, start.regret / 2);
        }
    }
}

// Each pair's lead is noise around the difference of the items' numbers, over several tasks' worth.
TEST(Annealing, FindsAHiddenOrderAlikeOnAnyThreadsVectorsAndCells) {
    constexpr int size = 2100;
    std::vector<std::vector<Item>> outcomes;
    for (const Cost largest : {9, 1000}) {
        CostTable table = CostTable::zeros(size, largest, true);
        Random noise(1);
        for (Item y = 0; y < size; ++y) {
            for (Item x = 0; x < y; ++x) {
                table.set(x, y, noise.below(7) - 3 + 4 * (y - x) / size, 0);
            }
        }
        std::vector<Item> backward = all_items(size);
        std::reverse(backward.begin(), backward.end());
        ControlSettings settings;
        settings.threads = largest == 9 ? 3 : 1;
        settings.vector_path = largest == 9 ? widest_vector_path() : VectorPath::baseline;
        Control control(settings);
        Budget budget(control);
        Random random(2);
        outcomes.push_back(annealed(table, backward, 12, HUGE_VAL, random, budget));
        EXPECT_LT(regret(table, strict_order(outcomes.back()), budget),
                  regret(table, all_items(size), budget));
    }
    EXPECT_EQ(outcomes[0], outcomes[1]);
}
