// The whole route on sparse costs.
#include "exact/tree/prover.hpp"
#include "exact/tree/sparse_problem.hpp"
#include "model/score.hpp"
#include "solve/by_tables.hpp"
#include "solve/starts.hpp"
#include "sparse_cases.hpp"

using namespace kcf;
using namespace sparse_cases;

namespace {

SolveOptions exactly() {
    SolveOptions options;
    options.method = Method::exact;
    return options;
}

Solution solve_with(const Instance &instance, const SolveOptions &options,
                    ControlSettings settings = {}) {
    Control control(std::move(settings));
    return solve(instance, options, control);
}

SolveOptions within(Work work) {
    SolveOptions options;
    options.work_limit = work;
    return options;
}

} // namespace

TEST(SparseSolve, ProvesWhatTablesAndBruteForceFind) {
    naive::Dice dice(1);
    for (int trial = 0; trial < 600; ++trial) {
        const int items = dice.between(4, 9);
        const Case made = short_rankings(dice, items, dice.between(items, 3 * items));
        SCOPED_TRACE(made.text());
        const Instance instance = made.instance();
        const Solution sparse = solve_sparsely(instance, exactly(), unlimited());
        const naive::Cost least = naive::subset_optimum(made.costs()).score;
        ASSERT_TRUE(sparse.proven());
        ASSERT_EQ(
            naive::score(made.profile, made.scheme, instance.by_profile_item(sparse.consensus)),
            least);
        ASSERT_EQ(sparse.score, solve_by_tables(instance, exactly(), unlimited()).score);
    }
}

TEST(SparseSolve, ProvesTheBestRankingThatKeepsToRequirements) {
    naive::Dice dice(2);
    for (int trial = 0; trial < 300; ++trial) {
        const int items = dice.between(4, 6);
        const Case made = short_rankings(dice, items, dice.between(2, 2 * items));
        SCOPED_TRACE(made.text());
        Instance instance = made.instance();
        instance.requirements =
            random_requirements(dice, items, dice.between(1, 3), !made.scheme.strict);
        naive::Cost least = forbidden;
        naive::for_each_order(made.costs(), [&](const naive::Order &order, naive::Cost cost) {
            if (cost < least && instance.requirements.allows(instance.by_instance_item(order))) {
                least = cost;
            }
        });
        const Solution sparse = solve_sparsely(instance, exactly(), unlimited());
        ASSERT_TRUE(sparse.proven());
        ASSERT_TRUE(instance.requirements.allows(sparse.consensus));
        ASSERT_EQ(
            naive::score(made.profile, made.scheme, instance.by_profile_item(sparse.consensus)),
            least);
    }
}

// These leave cores past the subset programme.
TEST(SparseSolve, ProvesWhatTablesProveOnLargerGraphs) {
    naive::Dice dice(3);
    for (int trial = 0; trial < 24; ++trial) {
        const double draws = trial % 3 == 0 ? 0.1 : 0;
        Instance instance = instance_of({50, draws > 0 ? 130 : 190, 30, 0.35, draws}, dice);
        if (trial % 2 == 0) {
            instance.requirements = random_requirements(dice, 50, 8, draws > 0);
        }
        const Solution sparse = solve_sparsely(instance, exactly(), unlimited());
        const Solution dense = solve_by_tables(instance, exactly(), unlimited());
        ASSERT_TRUE(sparse.proven() && dense.proven()) << trial;
        ASSERT_TRUE(instance.requirements.allows(sparse.consensus)) << trial;
        ASSERT_EQ(sparse.score, dense.score) << trial;
    }
}

// Cores this small would get a table, so the tree is run on them directly, from a poor ranking.
TEST(SparseProblem, IsProvenAtTheScoreOfTheTables) {
    naive::Dice dice(7);
    std::int64_t nodes = 0;
    constexpr int trials = 30;
    for (int trial = 0; trial < trials; ++trial) {
        const double draws = trial % 3 == 0 ? 0.1 : 0;
        const int items = draws > 0 ? 20 : 22;
        Instance instance =
            trial % 3 == 1
                ? solver_cases::random_fence(dice, items, true).instance()
                : instance_of({items, (draws > 0 ? 3 : 6) * items, items, 0.5, draws}, dice);
        instance.requirements = random_requirements(dice, items, trial % 2 * 5, false);
        const SparseCosts costs = costs_of(instance);
        const BucketOrder start = without_ties(instance.requirements.repaired(all_items(items)));
        kernel::Proof proof(costs);
        ProverSettings settings;
        settings.use_cuts = trial % 4 < 2; // without them, fences need branching
        Prover prover(std::make_unique<SparseProblem>(costs, start), proof,
                      {start, regret(costs, start, unlimited())}, settings);
        prover.run(work_per_second, unlimited());
        ASSERT_TRUE(proof.proven()) << trial;
        ASSERT_TRUE(instance.requirements.allows(prover.best().order)) << trial;
        ASSERT_EQ(score(instance, prover.best().order, unlimited().control()),
                  solve_by_tables(instance, exactly(), unlimited()).score)
            << trial;
        nodes += prover.effort().nodes;
    }
    EXPECT_GT(nodes, trials);
}

TEST(SparseSolve, KeepsCycleRowsToTheWorkLimit) {
    naive::Dice dice(8);
    const Instance instance = instance_of({3000, 20'000, 3000, 0.15}, dice);
    SolveOptions options = exactly();
    options.work_limit = 100'000'000;
    const Solution solution = solve_with(instance, options);
    EXPECT_EQ(solution.stop_reason, StopReason::work_limit);
    EXPECT_GT(solution.effort.rows, 0);
    EXPECT_LT(solution.effort.work, 110'000'000);
}

TEST(SparseSolve, ScoresComparisonsAMatrixAndRankingsAlike) {
    naive::Dice dice(9);
    for (int trial = 0; trial < 40; ++trial) {
        const int items = dice.between(4, 14);
        Case games{{items, {}, 1}, naive::preset("eks")};
        std::vector<double> matrix(static_cast<std::size_t>(items) * items);
        std::array<std::vector<std::int32_t>, 2> sides;
        std::vector<double> weights;
        for (int left = dice.between(items, items * items / 2); left > 0; --left) {
            const naive::Order chosen = naive::random_order(dice, items, 0);
            const int weight = dice.between(1, 5);
            std::vector<int> place(items, naive::missing);
            for (const int side : {0, 1}) {
                place[chosen[side]] = side;
                sides[side].push_back(chosen[side]);
            }
            games.profile.rankings.push_back({place, weight});
            matrix[chosen[0] * items + chosen[1]] += weight;
            weights.push_back(weight);
        }
        std::vector<std::string> names(items);
        std::vector<const char *> labels(items);
        for (int item = 0; item < items; ++item) {
            labels[item] = (names[item] = std::to_string(item)).c_str();
        }
        const naive::Context as_matrix;
        as_matrix.require(kcf_add_matrix(as_matrix, labels.data(), items, matrix.data()));
        const naive::Context as_list;
        as_list.require(kcf_add_items(as_list, labels.data(), items));
        as_list.require(kcf_add_comparisons(as_list, sides[0].data(), sides[1].data(), nullptr,
                                            weights.data(), count_of(weights)));
        const auto least = static_cast<double>(naive::subset_optimum(games.costs()).score);
        for (const naive::Result &result :
             {as_matrix.solve(), as_list.solve(), games.context().solve()}) {
            ASSERT_EQ(result.number("score"), least) << games.text();
        }
        const Instance instance = games.instance();
        ASSERT_EQ(instance.value(solve_sparsely(instance, exactly(), unlimited()).score), least);
    }
}

TEST(SparseSolve, ProvesMoreItemsThanATableHolds) {
    naive::Dice dice(4);
    const Solution consistent = solve_with(instance_of({70'000, 100'000, 70'000, 0}, dice), {});
    EXPECT_EQ(consistent.score, 0);

    const Solution upset = solve_with(instance_of({70'000, 140'000, 5, 0.1}, dice), exactly());
    EXPECT_GT(upset.score, 1000);
    EXPECT_TRUE(upset.proven());
}

TEST(SparseSolve, GivesOneRankingOnAnyThreadsAndVectorPath) {
    naive::Dice dice(5);
    for (const double draws : {0.0, 0.1}) {
        const Instance instance = instance_of({2500, 15'000, 2500, 0.15, draws}, dice);
        ControlSettings other;
        other.threads = 3;
        other.vector_path = VectorPath::baseline;
        const Solution one = solve_with(instance, within(60'000'000));
        const Solution two = solve_with(instance, within(60'000'000), other);
        EXPECT_EQ(one.consensus, two.consensus);
        EXPECT_EQ(one.lower_bound, two.lower_bound);
        EXPECT_GT(one.lower_bound, one.score / 5);
        EXPECT_LT(one.effort.work, 70'000'000);
    }
}

TEST(SparseSolve, IsNeverWorseThanBordaOrTheStartAfterAStop) {
    naive::Dice dice(6);
    const Instance instance = instance_of({1000, 5000, 1000, 0.2}, dice);
    const Cost by_borda = score(instance, allowed_borda(instance), unlimited().control());
    const Solution good = solve_with(instance, within(50'000'000));
    for (int polls = 1; polls < 300; polls += 1 + polls / 2) {
        ControlSettings settings;
        settings.progress_interval = 0;
        settings.progress = [left = polls](double, double, double) mutable { return --left == 0; };
        const Solution stopped = solve_with(instance, {}, settings);
        EXPECT_EQ(stopped.stop_reason, StopReason::cancelled);
        EXPECT_LE(stopped.score, polls < 150 ? by_borda : good.score * 11 / 10) << polls;
        EXPECT_LE(stopped.lower_bound, good.score);
    }
    SolveOptions from_good = within(1'000'000);
    from_good.start = good.consensus;
    EXPECT_LE(solve_with(instance, from_good).score, good.score);
}
