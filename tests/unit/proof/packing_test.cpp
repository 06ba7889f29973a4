// Packings, which the kernel checks as they are made, and the fallback on the subset programme.
#include "exact/relax/packing.hpp"
#include "solve/solve.hpp"
#include "solver_cases.hpp"

using namespace kcf;
using namespace solver_cases;

namespace {

// Noisy copies of the order 0, 1, 2, ... A tie costs `tie` and a reversal `weight`; 0 is no ties.
CostTable noisy_table(int size, Cost weight, Cost tie) {
    constexpr int voters = 5;
    Random random(7);
    std::vector<std::array<int, voters>> keys(size);
    for (Item x = 0; x < size; ++x) {
        std::generate(keys[x].begin(), keys[x].end(), [&] { return x + random.below(3 * size); });
    }
    CostTable table = CostTable::zeros(size, voters * weight, tie == 0);
    for (Item x = 0; x < size; ++x) {
        for (Item y = 0; y < x; ++y) {
            Cost against = 0;
            for (int voter = 0; voter < voters; ++voter) {
                against += keys[x][voter] > keys[y][voter] ? weight : 0;
            }
            table.set(x, y, voters * weight - 2 * against, voters * tie - against);
        }
    }
    return table;
}

Candidate good_ranking(const CostTable &table) {
    return LocalSearch(table, unlimited()).descend(all_items(table.size()), unlimited());
}

Cost packed(const CostTable &table, const BucketOrder &order, PackingPass pass,
            ControlSettings settings = {}, bool recording = false) {
    Control control(std::move(settings));
    Budget budget(control);
    Random random(1);
    kernel::Proof proof(table, recording);
    pack(table, order, pass, proof, random, budget);
    return proof.bound();
}

} // namespace

TEST(Packing, NeverPassesTheOptimum) {
    naive::Dice dice(5);
    Cost bounds = 0;
    Cost optima = 0;
    for (int round = 0; round < 300; ++round) {
        const Table problem(round % 3 == 0 ? random_fence(dice, 8, round % 2 == 0, 1'000'000)
                                           : analysis_cases::random_case(dice, 3, 8));
        const BucketOrder order = good_ranking(problem.table).order;
        const Cost bound = packed(problem.table, order, {1, 2});
        ASSERT_LE(bound, packed(problem.table, order, {1, 2}, {}, true));
        ASSERT_LE(packed(problem.table, order, {1, 2}, {}, true), problem.least_regret());
        bounds += bound;
        optima += problem.least_regret();
    }
    EXPECT_GT(bounds, optima * 3 / 4);
}

TEST(Packing, ClosesMostOfTheGapAtAnyWeightAndSweepsCloseMore) {
    for (const auto &[weight, tie] : std::vector<std::pair<Cost, Cost>>{{1, 0},
                                                                        {1, 1},
                                                                        {2, 1},
                                                                        {10, 3},
                                                                        {1000, 0},
                                                                        {3'000'000, 1'500'000},
                                                                        {1'000'000'000, 0}}) {
        const CostTable table = noisy_table(200, weight, tie);
        const Candidate best = good_ranking(table);
        const Cost greedy = packed(table, best.order, {1, 0});
        const Cost swapped = packed(table, best.order, {1, 3});
        EXPECT_GT(greedy, best.regret / 2) << weight << ' ' << tie;
        EXPECT_GT(swapped, greedy) << weight << ' ' << tie;
        EXPECT_LE(swapped, best.regret);
    }
}

TEST(Packing, PiecesGiveTheSameBoundOnAnyThreadsAndVectors) {
    for (const Cost tie : {0, 1}) {
        const CostTable table = noisy_table(600, 2, tie);
        const Candidate best = good_ranking(table);
        for (const PackingPass pass : {PackingPass{5, 1, 0, 4}, PackingPass{1, 1}}) {
            const Cost bound = packed(table, best.order, pass);
            EXPECT_GT(bound, best.regret * 6 / 10);
            ControlSettings other;
            other.threads = 3;
            other.vector_path = VectorPath::baseline;
            EXPECT_EQ(packed(table, best.order, pass, other), bound);
        }
    }
}

TEST(Packing, KeepsWhatItHasWhenTheWorkRunsOut) {
    const CostTable table = noisy_table(400, 1, 0);
    const Candidate best = good_ranking(table);
    const double paid = estimate_paid_pairs(table, best.order, unlimited());
    const PackingPass pass = packing_passes(table, paid, 1e9, false).front();
    Budget budget = unlimited().slice(pass.work / 4);
    Random random(1);
    kernel::Proof proof(table);
    pack(table, best.order, pass, proof, random, budget);
    EXPECT_GT(proof.bound(), 0);
    EXPECT_LT(proof.bound(), packed(table, best.order, pass));
    EXPECT_LT(budget.spent(), pass.work / 2);
}

TEST(Packing, TakesSmallerPiecesInLessMemory) {
    const CostTable table = noisy_table(400, 1, 0);
    EXPECT_EQ(packing_passes(table, 10'000, 1e9, false).front().plane, 1);
    EXPECT_EQ(packing_passes(table, 10'000, 1e5, false).front().plane, 5);
    EXPECT_TRUE(packing_passes(table, 10'000, 100, false).empty());
}

// Each item beats those that are a square ahead of it. The relaxation is far from the optimum.
TEST(Subsets, EndAPaleyTournamentWithinLittleWork) {
    constexpr int size = 19;
    Case paley{{size, {}, 1}, naive::preset("eks", 1, 1)};
    for (int x = 0; x < size; ++x) {
        for (int root = 1; root <= size / 2; ++root) {
            std::vector<int> place(size, naive::missing);
            place[x] = 0;
            place[(x + root * root) % size] = 1;
            paley.profile.rankings.push_back({place, 1});
        }
    }
    SolveOptions options;
    options.work_limit = work_per_second / 20;
    Control control;
    const Instance instance = paley.instance();
    const Solution solution = solve(instance, options, control);
    EXPECT_TRUE(solution.proven());
    EXPECT_EQ(instance.value(solution.score), 64);
}
