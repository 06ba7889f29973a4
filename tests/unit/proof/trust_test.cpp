// What tests/plant_faults.py runs with a fault planted outside the kernel.
#include "solve/solve.hpp"
#include "solver_cases.hpp"

using namespace kcf;
using namespace solver_cases;

namespace {

Case hard_case(naive::Dice &dice, int round) {
    switch (round % 4) {
    case 0:
        return random_fence(dice, 14, true);
    case 1:
        return random_fence(dice, 10, false);
    case 2:
        return {naive::random_tournament(dice, 14, 2), naive::preset("eks", 1, 1)};
    default:
        return {naive::random_tournament(dice, 10, 3), naive::preset("igks", 2, 5)};
    }
}

struct Claims {
    int proofs = 0;
    int errors = 0;
    int nodes = 0;
};

// Solves problems that reach each means of proof, and checks whatever is claimed.
Claims check_claims() {
    naive::Dice dice(6);
    Claims claims;
    for (int round = 0; round < 120; ++round) {
        const Case problem = hard_case(dice, round);
        const Instance instance = problem.instance();
        SolveOptions options;
        options.work_limit = work_per_second / 10;
        if (round % 5 == 0) {
            options.memory_limit = 16'000; // which leaves only packing
            options.work_limit = work_per_second / 1000;
        } else {
            options.proof = round % 3 != 0; // which keeps the subset programme out
        }
        const double optimum = naive::value(problem.profile, problem.scheme,
                                            naive::subset_optimum(problem.costs()).score);
        try {
            Control control;
            const Solution solution = solve(instance, options, control);
            EXPECT_LE(instance.value(solution.lower_bound), optimum + 1e-9) << problem.text();
            claims.proofs += solution.proven() ? 1 : 0;
            claims.nodes += static_cast<int>(solution.effort.nodes);
        } catch (const std::exception &) {
            ++claims.errors;
        }
    }
    return claims;
}

const Claims &claims() {
    static const Claims once = check_claims();
    return once;
}

} // namespace

TEST(Trust, NoClaimIsFalse) {
    const Claims &seen = claims();
    std::cout << seen.proofs << " proofs, " << seen.errors << " errors, " << seen.nodes
              << " nodes\n";
}

TEST(Trust, WithoutAFaultTheKernelRefusesNothing) {
    EXPECT_EQ(claims().errors, 0);
    EXPECT_GE(claims().proofs, 96);
}
