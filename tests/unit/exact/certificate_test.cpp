// What every proof rests on: rows that all rankings satisfy, and bounds that none is below.
#include "exact/relax/certificate.hpp"
#include "exact/tree/climb.hpp"
#include "exact/tree/dense_problem.hpp"
#include "solver_cases.hpp"

#include <cmath>

using namespace kcf;
using namespace solver_cases;

namespace {

int value_in(const naive::Order &order, const Relaxation &lp, Variable variable) {
    const auto [x, y] = lp.ends(variable);
    return order[x] < order[y] ? 1 : 0;
}

bool respects(const naive::Order &order, const Relaxation &lp) {
    for (Variable variable = 0; variable < lp.variable_count(); ++variable) {
        if (lp.fixed[variable] == (value_in(order, lp, variable) == 1 ? Fixed::zero : Fixed::one)) {
            return false;
        }
    }
    return true;
}

// A root that never closes, so that it goes on to cuts.
struct WorkedRoot {
    WorkedRoot(const Case &from, naive::Dice &dice)
        : problem(from), dense(problem.table, problem.random_start(dice).order),
          proof(problem.table), node(dense, proof, settings, unlimited()) {
        node.load({}, {dense.reference(), forbidden}, 1, unlimited());
        for (int round = 0; round < 3; ++round) {
            node.best.regret = forbidden;
            probe(node, 12, unlimited());
            climb(node, unlimited());
        }
    }

    Table problem;
    DenseProblem dense;
    kernel::Proof proof;
    ProverSettings settings;
    Worker node;
};

Case small_case(naive::Dice &dice, int round) {
    return round % 2 == 0 ? random_fence(dice, 6, round % 4 == 0)
                          : analysis_cases::random_case(dice, 3, 6);
}

void scramble(Relaxation &lp, naive::Dice &dice) {
    for (int index = 0; index < lp.row_count(); ++index) {
        lp.multiplier(index) *= dice.pick(std::array{1.0, 1.0, 1.0, 0.0, 1.7, -1.0, std::nan("")});
    }
}

} // namespace

TEST(Relaxation, EveryRowHoldsForEveryRanking) {
    naive::Dice dice(1);
    std::int64_t cuts = 0;
    for (int round = 0; round < 120; ++round) {
        WorkedRoot root(round % 3 == 0 ? random_fence(dice, 7, true) : small_case(dice, round),
                        dice);
        const Relaxation &lp = root.node.relaxation;
        cuts += root.node.effort.cuts;
        int worst = 0;
        naive::for_each_order(root.problem.costs, [&](const naive::Order &order, Cost /*score*/) {
            lp.for_each_row(unlimited(), [&](int /*index*/, const RowView &row) {
                int excess = -row.limit;
                for (const Term term : row.terms) {
                    excess += term.coefficient * value_in(order, lp, term.variable);
                }
                worst = std::max(worst, excess);
            });
        });
        ASSERT_EQ(worst, 0) << "round " << round;
    }
    EXPECT_GT(cuts, 10);
}

TEST(Certificate, HoldsForAnyMultipliersAndFixedVariables) {
    naive::Dice dice(2);
    int tight = 0;
    for (int round = 0; round < 150; ++round) {
        WorkedRoot root(small_case(dice, round), dice);
        Relaxation &lp = root.node.relaxation;
        if (dice.chance(0.5)) {
            scramble(lp, dice);
        }
        kernel::Node place;
        for (Variable variable = 0; variable < lp.variable_count(); ++variable) {
            if (dice.chance(0.1)) {
                const auto [x, y] = lp.ends(variable);
                const int side = dice.between(0, 1);
                lp.fixed[variable] = side == 1 ? Fixed::one : Fixed::zero;
                place = root.proof.branch(place, x, y)[side];
            }
        }
        Cost least = forbidden;
        std::vector<std::array<Cost, 2>> least_if(lp.variable_count(), {forbidden, forbidden});
        naive::for_each_order(root.problem.costs, [&](const naive::Order &order, Cost score) {
            if (respects(order, lp)) {
                least = std::min(least, score - root.problem.floor);
                for (Variable variable = 0; variable < lp.variable_count(); ++variable) {
                    Cost &entry = least_if[variable][value_in(order, lp, variable)];
                    entry = std::min(entry, score - root.problem.floor);
                }
            }
        });
        const Certificate certificate(lp, root.proof, place, unlimited());
        ASSERT_LE(certificate.bound(), least) << "round " << round;
        tight += certificate.bound() == least ? 1 : 0;
        for (Variable variable = 0; variable < lp.variable_count(); ++variable) {
            const PairRegret bounds = certificate.bounds_if(lp.ends(variable));
            ASSERT_LE(std::min(bounds.after, bounds.tied), least_if[variable][0]);
            ASSERT_LE(bounds.before, least_if[variable][1]);
        }
    }
    EXPECT_GT(tight, 30);
}

TEST(Certificate, FixingByReducedCostKeepsEveryBetterRanking) {
    naive::Dice dice(3);
    int fixed = 0;
    for (int round = 0; round < 150; ++round) {
        WorkedRoot root(small_case(dice, round), dice);
        const Cost cutoff = root.problem.least_regret() + dice.between(1, 3);
        root.node.best.regret = cutoff;
        root.node.tighten(unlimited());
        const Relaxation &lp = root.node.relaxation;
        fixed += lp.variable_count() -
                 static_cast<int>(std::count(lp.fixed.begin(), lp.fixed.end(), Fixed::no));
        naive::for_each_order(root.problem.costs, [&](const naive::Order &order, Cost score) {
            ASSERT_TRUE(score - root.problem.floor >= cutoff || respects(order, lp))
                << "round " << round;
        });
    }
    EXPECT_GT(fixed, 100);
}

TEST(Certificate, SurvivesHugeMultipliers) {
    naive::Dice dice(4);
    WorkedRoot root(random_fence(dice, 10, true), dice);
    Relaxation &lp = root.node.relaxation;
    for (const double huge : {1e17, 1e300, HUGE_VAL}) {
        for (int index = 0; index < lp.row_count(); ++index) {
            lp.multiplier(index) = huge;
        }
        EXPECT_LE(Certificate(lp, root.proof, {}, unlimited()).bound(),
                  root.problem.least_regret());
    }
}
