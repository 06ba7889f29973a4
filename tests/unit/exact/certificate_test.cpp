// What every proof rests on: rows that all rankings satisfy, and bounds that none is below.
#include "exact/relax/certificate.hpp"
#include "exact/tree/bounding.hpp"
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
        : problem(from), start(problem.random_start(dice)),
          node(problem.table, start.order, settings, unlimited()) {
        node.start_root(unlimited());
        for (int climb = 0; climb < 3; ++climb) {
            node.best = {start.order, forbidden};
            node.probe(12, unlimited());
            if (climb > 0) {
                node.climb(Climb::with_cuts, unlimited());
            }
        }
    }

    Table problem;
    Candidate start;
    ProverSettings settings;
    Bounding node;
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
        for (Fixed &fixed : lp.fixed) {
            fixed = dice.chance(0.1) ? dice.pick(std::array{Fixed::zero, Fixed::one}) : Fixed::no;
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
        const Certificate certificate(lp, unlimited());
        ASSERT_LE(certificate.bound(), least) << "round " << round;
        tight += certificate.bound() == least ? 1 : 0;
        for (Variable variable = 0; variable < lp.variable_count(); ++variable) {
            ASSERT_LE(certificate.bound_if(variable, false), least_if[variable][0]);
            ASSERT_LE(certificate.bound_if(variable, true), least_if[variable][1]);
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
        EXPECT_LE(Certificate(lp, unlimited()).bound(), root.problem.least_regret());
    }
}
