// Branch and cut against the subset programme, with each of its parts forced to do the work.
#include "exact/tree/prover.hpp"
#include "solver_cases.hpp"

#include <cmath>

using namespace kcf;
using namespace solver_cases;

namespace {

// Starts from a random ranking, and checks the claims after every step.
Effort prove(const Case &from, const ProverSettings &settings, naive::Dice &dice) {
    const Table problem(from);
    const Cost least = problem.least_regret();
    Prover prover(problem.table, problem.random_start(dice), settings);
    for (int step = 0; step < 5000 && !prover.proven(); ++step) {
        prover.run(1, unlimited());
        EXPECT_LE(prover.bound(), least) << from.text();
        EXPECT_EQ(prover.best().regret, problem.regret(prover.best().order)) << from.text();
    }
    EXPECT_TRUE(prover.proven()) << from.text();
    EXPECT_EQ(prover.best().regret, least) << from.text();
    return prover.effort();
}

Effort prove_fences(int count, const ProverSettings &settings, Cost scale = 1) {
    naive::Dice dice(count);
    Effort total;
    for (int round = 0; round < count && !testing::Test::HasFailure(); ++round) {
        const bool strict = round % 3 != 0;
        const Effort effort = prove(
            random_fence(dice, dice.between(8, strict ? 16 : 11), strict, scale), settings, dice);
        total.add(effort);
        total.nodes -= 1; // the root
    }
    return total;
}

ProverSettings on_lp_solve_alone() {
    ProverSettings settings;
    settings.simplex_only = true;
    settings.use_cuts = false;
    return settings;
}

using Sabotage = std::function<void(std::optional<LinearSolution> &, naive::Dice &)>;

Sabotage each_multiplier(const std::function<double(double, naive::Dice &)> &change) {
    return [change](std::optional<LinearSolution> &solution, naive::Dice &dice) {
        for (double &multiplier : solution->multipliers) {
            multiplier = change(multiplier, dice);
        }
    };
}

std::vector<Sabotage> faults() {
    return {
        // Any failure code, INFEASIBLE among them, reaches the caller as no solution.
        [](std::optional<LinearSolution> &solution, naive::Dice & /*dice*/) { solution.reset(); },
        each_multiplier([](double right, naive::Dice & /*dice*/) { return 3 * right + 1; }),
        each_multiplier([](double right, naive::Dice & /*dice*/) { return -right; }),
        each_multiplier([](double right, naive::Dice &dice) {
            return dice.chance(0.2) ? std::nan("") : right;
        }),
        each_multiplier(
            [](double /*right*/, naive::Dice &dice) { return dice.between(0, 9) * 1e12; }),
        // A point that is neither feasible nor optimal, called OPTIMAL.
        [](std::optional<LinearSolution> &solution, naive::Dice &dice) {
            for (double &value : solution->values) {
                value = dice.between(-1, 2);
            }
        },
        [](std::optional<LinearSolution> &solution, naive::Dice & /*dice*/) {
            solution->basic.flip();
        },
        [](std::optional<LinearSolution> &solution, naive::Dice & /*dice*/) {
            solution->multipliers.pop_back();
        },
    };
}

} // namespace

// A sabotaged basis can be singular, and lp_solve never frees its list of the singular columns.
extern "C" const char *__lsan_default_suppressions() { // NOLINT(bugprone-reserved-identifier)
    return "leak:LUSOL_addSingularity";
}

TEST(Prover, AgreesOnRandomSchemes) {
    naive::Dice dice(1);
    for (int round = 0; round < 1500 && !HasFailure(); ++round) {
        prove(analysis_cases::random_case(dice, 2, 9), {}, dice);
    }
}

TEST(Prover, CutsAndBranchesWhereTheRelaxationHasAGap) {
    const Effort effort = prove_fences(600, {});
    EXPECT_GT(effort.cuts, 100);
    EXPECT_GT(effort.nodes, 10);
}

TEST(Prover, BranchesWithoutCuts) {
    ProverSettings settings;
    settings.use_cuts = false;
    EXPECT_GT(prove_fences(300, settings).nodes, 50);
}

TEST(Prover, BranchesOnLpSolve) {
    const Effort effort = prove_fences(150, on_lp_solve_alone());
    EXPECT_GT(effort.nodes, 40);
    EXPECT_GT(effort.lp_solve_nodes, effort.nodes);
}

TEST(Prover, HandsLargeWeightsToLpSolve) {
    EXPECT_GT(prove_fences(150, {}, 1'000'000'000'000).lp_solve_nodes, 0);
}

TEST(Prover, KeepsToRequirements) {
    naive::Dice dice(4);
    for (int round = 0; round < 150 && !HasFailure(); ++round) {
        Table problem(round % 2 == 0 ? random_fence(dice, 6, round % 4 == 0)
                                     : analysis_cases::random_case(dice, 3, 6));
        const int size = problem.table.size();
        const naive::Order allowed = problem.random_start(dice).order;
        naive::Constraints constraints;
        std::vector<RequiredPair> pairs;
        problem.for_each_pair([&](int x, int y) {
            if (dice.chance(0.2)) {
                const bool turned = allowed[y] < allowed[x];
                pairs.push_back({turned ? y : x, turned ? x : y, allowed[x] == allowed[y]});
                constraints.pairs.push_back(
                    {pairs.back().first, pairs.back().second, pairs.back().tied});
            }
        });
        problem.table.require(closed_requirements(size, pairs));
        for (const RequiredPair pair : problem.table.requirements().pairs()) {
            const auto [lead, tie] = forced_entries(pair.tied ? Forced::tied : Forced::before, 1);
            problem.table.set(pair.first, pair.second, lead, tie);
        }
        Prover prover(problem.table, {allowed, regret(problem.table, allowed, unlimited())}, {});
        prover.run(unlimited_work, unlimited());
        EXPECT_TRUE(constraints.allows(prover.best().order));
        EXPECT_EQ(problem.regret(prover.best().order) + problem.floor,
                  naive::brute_force(problem.costs, constraints).score);
    }
}

TEST(Prover, EndsAlikeOnAnyThreadsAndVectors) {
    naive::Dice dice(5);
    for (const bool strict : {true, false}) {
        const Table problem(random_fence(dice, 40, strict));
        const Candidate start = problem.random_start(dice);
        const auto outcome = [&](int threads, VectorPath path) {
            ControlSettings settings;
            settings.threads = threads;
            settings.vector_path = path;
            Control control(settings);
            Budget budget(control, work_per_second / 20);
            Prover prover(problem.table, start, {});
            prover.run(unlimited_work, budget);
            return std::tuple(prover.best().order, prover.bound(), prover.effort().rows,
                              budget.spent());
        };
        EXPECT_EQ(outcome(1, VectorPath::baseline), outcome(3, widest_vector_path()));
    }
}

TEST(Prover, NeverBelievesAFaultyLinearSolver) {
    naive::Dice dice(2);
    for (const Sabotage &fault : faults()) {
        int injected = 0;
        ProverSettings settings = on_lp_solve_alone();
        settings.linear_solver = [&](const LinearProgramme &programme, Budget &budget) {
            std::optional<LinearSolution> solution = solve_with_lp_solve(programme, budget);
            if (solution && dice.chance(0.6)) {
                fault(solution, dice);
                ++injected;
            }
            return solution;
        };
        for (int round = 0; round < 8; ++round) {
            const Table problem(random_fence(dice, 8, round % 2 == 0));
            Prover prover(problem.table, problem.random_start(dice), settings);
            Budget budget = unlimited().slice(work_per_second / 50);
            prover.run(unlimited_work, budget);
            ASSERT_LE(prover.bound(), problem.least_regret());
            ASSERT_EQ(prover.best().regret, problem.regret(prover.best().order));
        }
        EXPECT_GT(injected, 0);
    }
}

TEST(Prover, StopsWhenItsMemoryRunsOut) {
    naive::Dice dice(3);
    ProverSettings settings;
    settings.memory_limit = Prover::bytes_needed(14) + 100;
    int stopped = 0;
    for (int round = 0; round < 10; ++round) {
        const Table problem(random_fence(dice, 14, true));
        Prover prover(problem.table, problem.random_start(dice), settings);
        prover.run(unlimited_work, unlimited());
        EXPECT_NE(prover.out_of_memory(), prover.proven());
        EXPECT_LE(prover.bound(), problem.least_regret());
        stopped += prover.out_of_memory() ? 1 : 0;
    }
    EXPECT_GT(stopped, 0);
}

TEST(LpSolve, GivesNoSolutionForWhatItCannotSolve) {
    // Minimise -x - 2y with x + y <= 1.
    LinearProgramme programme{{{-1, Fixed::no, false, false}, {-2, Fixed::no, false, false}},
                              {{{{0, 1}, {1, 1}}, 1, false}}};
    const std::optional<LinearSolution> solution = solve_with_lp_solve(programme, unlimited());
    ASSERT_TRUE(solution);
    EXPECT_EQ(solution->values, (std::vector<double>{0, 1}));
    EXPECT_NEAR(solution->multipliers[0], 1.5, 0.5 + 1e-9);

    Budget spent = unlimited().slice(0);
    EXPECT_FALSE(solve_with_lp_solve(programme, spent));
    programme.columns[0].fixed = programme.columns[1].fixed = Fixed::one;
    EXPECT_FALSE(solve_with_lp_solve(programme, unlimited()));
    programme.rows.resize(lp_solve_max_rows + 1, programme.rows[0]);
    EXPECT_FALSE(solve_with_lp_solve(programme, unlimited()));
}
