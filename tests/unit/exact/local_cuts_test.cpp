// Cuts from the hull of a few items' rankings, and the second root that uses them.
#include "exact/cuts/small_polytope.hpp"
#include "exact/tree/prover.hpp"
#include "solver_cases.hpp"

using namespace kcf;
using namespace solver_cases;

namespace {

ByPair mixture(naive::Dice &dice, int size, bool strict) {
    ByPair point{};
    constexpr int count = 4;
    for (int left = count; left > 0; --left) {
        const naive::Order order = naive::random_order(dice, size, strict ? 0 : 0.4);
        for (int x = 0; x < size; ++x) {
            for (int y = 0; y < size; ++y) {
                point[pair_place(x, y)] += order[x] < order[y] ? 1.0F / count : 0;
            }
        }
    }
    return point;
}

std::vector<kernel::Term> terms_of(const SmallCut &cut) {
    std::vector<kernel::Term> terms;
    for (int place = 0; place < count_of(cut.coefficients); ++place) {
        if (const auto coefficient = static_cast<int>(cut.coefficients[place]); coefficient != 0) {
            terms.push_back({place / most_local_items, place % most_local_items, coefficient});
        }
    }
    return terms;
}

// Every pair has a winner, by a coin. With `strict` false, ties are cheap.
Case random_tournament(naive::Dice &dice, int items, bool strict) {
    Case games{{items, {}, 1}, naive::preset(strict ? "eks" : "igks", 2, 5)};
    for (int y = 0; y < items; ++y) {
        for (int x = 0; x < y; ++x) {
            std::vector<int> place(items, naive::missing);
            place[x] = dice.between(0, 1);
            place[y] = 1 - place[x];
            games.profile.rankings.push_back({place, dice.between(20, 30)});
        }
    }
    return games;
}

} // namespace

TEST(SmallPolytope, NeverCutsOffAMixtureOfRankings) {
    naive::Dice dice(1);
    for (int round = 0; round < 300; ++round) {
        const int size = dice.between(2, 8);
        const bool strict = round % 2 == 0;
        EXPECT_FALSE(cut_off(mixture(dice, size, strict), size, strict, unlimited()));
    }
}

TEST(SmallPolytope, CutsAreTightAndViolated) {
    naive::Dice dice(2);
    int found = 0;
    for (int round = 0; round < 200; ++round) {
        const bool strict = round % 2 == 0;
        const int size = dice.between(4, 6);
        ByPair point = mixture(dice, size, strict);
        for (int x = 0; x < size; ++x) {
            point[pair_place(x, (x + 1) % size)] = 1;
            point[pair_place((x + 1) % size, x)] = 0;
        }
        if (const std::optional<SmallCut> cut = cut_off(point, size, strict, unlimited())) {
            EXPECT_EQ(cut->limit, greatest_sum(size, terms_of(*cut)));
            EXPECT_GT(cut->depth(point), 0);
            ++found;
        }
    }
    EXPECT_EQ(found, 200);
}

// Posts at a half and rails at 1 keep to every triangle.
TEST(SmallPolytope, FindsTheFence) {
    ByPair point{};
    for (int x = 0; x < 6; ++x) {
        for (int y = 0; y < x; ++y) {
            const float forward = x >= 3 && y < 3 && x != y + 3 ? 1 : 0.5;
            point[pair_place(x, y)] = forward;
            point[pair_place(y, x)] = 1 - forward;
        }
    }
    const SmallCut cut = cut_off(point, 6, true, unlimited()).value_or(SmallCut{});
    EXPECT_EQ(terms_of(cut).size(), 9);
    EXPECT_EQ(cut.limit, 7);
    EXPECT_FLOAT_EQ(cut.depth(point), 0.5F / 3);
}

TEST(LocalCuts, ASecondRootEndsAlikeOnAnyThreadsAndVectors) {
    naive::Dice dice(3);
    for (const bool strict : {true, false}) {
        const Table problem(random_tournament(dice, 45, strict));
        const Candidate start = problem.random_start(dice);
        const auto outcome = [&](int threads, VectorPath path) {
            std::string trace;
            ControlSettings settings;
            settings.threads = threads;
            settings.vector_path = path;
            settings.trace = [&](const std::string &line) { trace += line; };
            Control control(settings);
            Budget budget(control, work_per_second / 4);
            Prover prover(problem.table, start, {});
            prover.run(unlimited_work, budget);
            EXPECT_NE(trace.find("local cuts"), std::string::npos) << trace;
            return std::tuple(prover.best().order, prover.bound(), trace);
        };
        EXPECT_EQ(outcome(1, VectorPath::baseline), outcome(3, widest_vector_path()));
    }
}
