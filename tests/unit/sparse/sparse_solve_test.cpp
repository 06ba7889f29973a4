// The whole route on sparse costs.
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
