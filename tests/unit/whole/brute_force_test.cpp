// The C interface against the naive model, on random profiles under random schemes.
#include "against_brute_force.hpp"

using namespace naive;

namespace {

void expect_brute_force_optimum(Dice &dice, const Profile &profile, const Scheme &scheme) {
    Context ctx(profile, scheme);
    ctx.set("method", dice.pick(std::array{"auto", "exact"}));
    expect_proven(ctx.solve(), profile, scheme, brute_force(costs(profile, scheme)).score);
}

// Theorem 5 by its definition: no arc leads back over a cut, and adjacent blocks' pairs are robust.
bool is_frontier_partition(const Costs &table, const Order &blocks) {
    for (int x = 0; x < table.size(); ++x) {
        for (int y = 0; y < table.size(); ++y) {
            const Cost otherwise =
                table.strict ? table.before[y][x] : std::min(table.before[y][x], table.tied[x][y]);
            const Cost margin = blocks[x] + 1 == blocks[y] ? 1 : 0;
            if (blocks[x] < blocks[y] && table.before[x][y] + margin > otherwise) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

TEST(Agreement, TenThousandProfilesWithBruteForce) {
    for_random_cases(10'000, 1, 7, 0, expect_brute_force_optimum);
}

TEST(Agreement, ScopedProfilesWithBruteForce) {
    for_random_cases(3000, 2, 6, 0.6, expect_brute_force_optimum);
}

TEST(Agreement, LargerProfilesWithTheSubsetProgramme) {
    for_random_cases(150, 8, 13, 0.1, [](Dice &, const Profile &profile, const Scheme &scheme) {
        expect_proven(Context(profile, scheme).solve(), profile, scheme,
                      subset_optimum(costs(profile, scheme)).score);
    });
}

TEST(Agreement, TheIntegerProgrammeUnderEachSwitch) {
    for_random_cases(500, 2, 7, 0.1, [](Dice &dice, const Profile &profile, const Scheme &scheme) {
        Context ctx(profile, scheme);
        ctx.set("method", "ilp").set("use_components", std::to_string(dice.between(0, 1)));
        ctx.set("use_strict_median", std::to_string(dice.between(0, 1)));
        expect_proven(ctx.solve(), profile, scheme, subset_optimum(costs(profile, scheme)).score);
    });
}

TEST(Agreement, EveryMethodClaimsOnlyWhatIsTrue) {
    for_random_cases(400, 1, 9, 0.2, [](Dice &, const Profile &profile, const Scheme &scheme) {
        const Cost least = subset_optimum(costs(profile, scheme)).score;
        Context ctx(profile, scheme);
        ctx.set("work_limit", "0.0005");
        for (const std::string &method : method_names()) {
            EXPECT_EQ(false_claim(ctx.set("method", method).solve(), profile, scheme, least), "")
                << method;
        }
    });
}

TEST(Agreement, ScoresAndDistancesWithTheNaiveScorer) {
    for_random_cases(
        1000, 1, 45, 0.3, [](Dice &dice, const Profile &profile, const Scheme &scheme) {
            const Order order = random_order(dice, profile.item_count, scheme.strict ? 0 : 0.3);
            const Result result = Context(profile, scheme).score(order);
            EXPECT_EQ(result.consensus(), order);
            EXPECT_DOUBLE_EQ(result.number("score"),
                             value(profile, scheme, score(profile, scheme, order)));
            for (std::size_t at = 0; at < profile.rankings.size(); ++at) {
                const Profile alone{profile.item_count, {{profile.rankings[at].place, 1}}, 1};
                EXPECT_DOUBLE_EQ(result.numbers("distance")[at],
                                 value(alone, scheme, score(alone, scheme, order)));
            }
        });
}

TEST(Agreement, BoundsHoldForWeightsThatAreRounded) {
    int rounded = 0;
    for_random_cases(500, 2, 6, 0, [&](Dice &dice, Profile profile, const Scheme &scheme) {
        profile.denominator = 2'147'483'647; // a prime, far past any that kcf looks for
        for (Ranking &ranking : profile.rankings) {
            ranking.weight = 1'000'000'000 + dice.between(0, 300);
        }
        const Result result = Context(profile, scheme).solve();
        const Cost least = brute_force(costs(profile, scheme)).score;
        EXPECT_EQ(false_claim(result, profile, scheme, least), "");
        EXPECT_NEAR(result.number("lower_bound"), value(profile, scheme, least),
                    1e-5 * value(profile, scheme, least));
        rounded += kcf_result_stop_reason(result) == KCF_STOP_ROUNDING ? 1 : 0;
    });
    EXPECT_GT(rounded, 250);
}

TEST(Agreement, PartitionsWithEveryMedian) {
    for_random_cases(3000, 1, 6, 0.15, [](Dice &, const Profile &profile, const Scheme &scheme) {
        const Costs table = costs(profile, scheme);
        const Context ctx(profile, scheme);
        const Result result = ctx.run(kcf_partition);
        EXPECT_EQ(false_claim_of_partition(result, brute_force(table)), "");
        EXPECT_EQ(ctx.solve().numbers("block"), result.numbers("block"));
    });
}

TEST(Agreement, FrontiersAreTheFinestThatTheTheoremAllows) {
    for_random_cases(1000, 2, 6, 0.15, [](Dice &, const Profile &profile, const Scheme &scheme) {
        const Costs table = costs(profile, scheme);
        const Order blocks = order_of(Context(profile, scheme).run(kcf_partition).numbers("block"));
        EXPECT_TRUE(is_frontier_partition(table, blocks));
        for_each_order({table.before, table.tied, false}, [&](const Order &other, Cost) {
            EXPECT_TRUE(!is_frontier_partition(table, other) || refines(blocks, other));
        });
    });
}

TEST(Agreement, ComponentsAreTheStrongOnesOfTheGraph) {
    for_random_cases(2000, 2, 9, 0.15, [](Dice &, const Profile &profile, const Scheme &scheme) {
        const Costs table = costs(profile, scheme);
        const int size = table.size();
        std::vector<unsigned> reach(size); // a bit for each item
        for (int x = 0; x < size; ++x) {
            for (int y = 0; y < size; ++y) {
                const bool arc = table.before[y][x] > table.before[x][y] ||
                                 (!table.strict && table.before[y][x] > table.tied[x][y]);
                reach[x] |= arc || x == y ? 1U << y : 0;
            }
        }
        for (int via = 0; via < size; ++via) {
            for (unsigned &set : reach) {
                set |= (set >> via & 1U) != 0 ? reach[via] : 0;
            }
        }
        const std::vector<double> component =
            Context(profile, scheme).run(kcf_partition).numbers("component");
        for (int x = 0; x < size; ++x) {
            for (int y = 0; y < x; ++y) {
                EXPECT_EQ(component[x] == component[y], reach[x] == reach[y]);
            }
        }
    });
}
