// Rank ranges against brute force, and their witnesses against the naive score.
#include "against_brute_force.hpp"
#include "analysis_cases.hpp"
#include "medians/consensus.hpp"
#include "medians/medians.hpp"
#include "medians/probe.hpp"
#include "model/cost_rows.hpp"

#include <cstdlib>
#include <set>

using namespace naive;
using analysis_cases::written;

namespace {

// The variable asks for the full run.
int case_count(int usual, int full) {
    return std::getenv("KCF_LONG_TESTS") != nullptr ? full : usual;
}

std::vector<double> range_of(const Result &result, const std::string &label) {
    const std::vector<std::string> labels = result.texts("label");
    const auto at = std::find(labels.begin(), labels.end(), label) - labels.begin();
    const std::vector<double> ends = result.numbers("rank_range");
    return {ends.at(2 * at), ends.at(2 * at + 1)};
}

Cost cost_of(const Costs &pairs, const Order &order) {
    Cost total = 0;
    for (int x = 0; x < pairs.size(); ++x) {
        for (int y = 0; y < pairs.size(); ++y) {
            total += order[x] < order[y] ? pairs.before[x][y] : 0;
            total += order[x] == order[y] && y < x ? pairs.tied[x][y] : 0;
        }
    }
    return total;
}

// Each end is reached by a ranking that was shown, and that scores as the consensus does.
kcf::Consensus expect_witnessed(const Profile &profile, const Scheme &scheme,
                                const kcf::SolveOptions &options, bool as_medians = false) {
    const kcf::Instance instance = analysis_cases::instance_of(Context(profile, scheme));
    std::vector<std::pair<int, Order>> farthest(2 * profile.item_count,
                                                {-profile.item_count - 1, {}});
    const auto keep = [&](const Order &order) {
        const std::vector<int> ranks = kcf::competition_ranks(order);
        for (std::size_t end = 0; end < farthest.size(); ++end) {
            const int reach = (end % 2 == 0 ? -1 : 1) * ranks[end / 2];
            if (reach > farthest[end].first) {
                farthest[end] = {reach, instance.by_profile_item(order)};
            }
        }
    };
    kcf::Control control;
    kcf::Consensus found =
        as_medians ? kcf::find_medians(instance, options, 1, control, {{}, keep}).consensus
                   : kcf::find_consensus(instance, options, control, {{}, keep});
    std::set<Order> witnesses{instance.by_profile_item(found.solution.consensus)};
    for (int item = 0; item < profile.item_count; ++item) {
        EXPECT_EQ(found.findings->seen[item].best + 1, -farthest[2 * item].first);
        EXPECT_EQ(found.findings->seen[item].worst + 1, farthest[2 * item + 1].first);
        witnesses.insert({farthest[2 * item].second, farthest[2 * item + 1].second});
    }
    const Costs pairs = costs(profile, scheme);
    const Cost wanted = cost_of(pairs, *witnesses.begin());
    for (const Order &witness : witnesses) {
        EXPECT_EQ(cost_of(pairs, witness), wanted);
        EXPECT_GE(kcf::bucket_count(witness), scheme.strict ? profile.item_count : 1);
        EXPECT_LE(kcf::bucket_count(witness),
                  options.tiers > 0 ? options.tiers : profile.item_count);
    }
    return found;
}

} // namespace

TEST(Ranges, EqualBruteForce) {
    const auto check = [](Dice &, const Profile &profile, const Scheme &scheme) {
        const Medians medians = brute_force(costs(profile, scheme));
        const Result result = Context(profile, scheme).solve();
        expect_proven(result, profile, scheme, medians.score);
        EXPECT_EQ(result.numbers("rank_range"), rank_ranges(medians.orders));
        EXPECT_EQ(result.number("rank_range_exact"), 1);
    };
    for_random_cases(case_count(1200, 10'000), 1, 7, 0.15, check);
}

// At these sizes the reduced costs and the proofs of single ends take over from the plain search.
TEST(Ranges, ThatAreCalledExactEqualTheSubsetProgrammes) {
    int exact = 0;
    const auto check = [&](Dice &dice, const Profile &profile, Scheme scheme) {
        scheme.strict = scheme.strict || profile.item_count > 11;
        scheme.tied = scheme.strict ? Six{} : scheme.tied;
        const std::vector<double> truth = subset_ranges(costs(profile, scheme));
        Context context(profile, scheme);
        context.set("work_limit", dice.pick(std::array{"0.003", "0.03"}));
        const Result result = context.run(dice.chance(0.5) ? kcf_solve : kcf_medians);
        const std::vector<double> ends = result.numbers("rank_range");
        for (int item = 0; item < profile.item_count && result.number("optimal") == 1; ++item) {
            const bool equal =
                ends[2 * item] == truth[2 * item] && ends[2 * item + 1] == truth[2 * item + 1];
            EXPECT_LE(result.numbers("rank_limit")[2 * item], truth[2 * item]);
            EXPECT_GE(result.numbers("rank_limit")[2 * item + 1], truth[2 * item + 1]);
            EXPECT_GE(ends[2 * item], truth[2 * item]);
            EXPECT_LE(ends[2 * item + 1], truth[2 * item + 1]);
            EXPECT_TRUE(equal || result.numbers("range_exact")[item] == 0) << item;
        }
        exact += static_cast<int>(result.number("rank_range_exact"));
    };
    const int count = case_count(80, 2000);
    for_random_cases(count, 9, 15, 0, check);
    EXPECT_GT(exact, 0.8 * count);
}

// Each end by its own proof, with no help from the graph of medians.
TEST(Ranges, FromProofsOfSingleEndsEqualTheSubsetProgrammes) {
    const auto check = [](Dice &dice, const Profile &profile, const Scheme &scheme) {
        const kcf::Instance instance = analysis_cases::instance_of(Context(profile, scheme));
        kcf::Control control;
        kcf::Budget budget(control);
        const std::vector<kcf::Item> items = kcf::all_items(profile.item_count);
        const auto table = kcf::CostRows(instance, kcf::Ties::when_allowed, control.vector_path())
                               .table(items, budget);
        kcf::Findings findings(kcf::solve(instance, {}, control).consensus);
        findings.top = dice.between(1, 4);
        kcf::Stretch stretch(findings, items);
        const std::vector<double> truth = subset_ranges(costs(profile, scheme));
        const int item = dice.between(0, profile.item_count - 1);
        const kcf::RankRange wanted{static_cast<int>(truth[2 * instance.profile_item[item]]) - 1,
                                    static_cast<int>(truth[2 * instance.profile_item[item] + 1]) -
                                        1};
        for (const kcf::End end : {kcf::End::best, kcf::End::worst}) {
            kcf::probe_end(*table, stretch, item, end, true, 1e9, budget);
            EXPECT_FALSE(stretch.may_cross_top(item, end));
            kcf::probe_end(*table, stretch, item, end, false, 1e9, budget);
        }
        EXPECT_EQ(stretch.seen(item), wanted);
        EXPECT_EQ(stretch.limit(item), wanted);
    };
    for_random_cases(case_count(60, 600), 5, 11, 0.15, check);
}

TEST(Ranges, AreWitnessedByEveryMethod) {
    const auto check = [](Dice &dice, const Profile &profile, const Scheme &scheme) {
        kcf::SolveOptions options;
        options.method = dice.pick(std::array{kcf::Method::automatic, kcf::Method::automatic,
                                              kcf::Method::search, kcf::Method::bioconsert,
                                              kcf::Method::kwiksort, kcf::Method::borda});
        options.work_limit = 3'000'000;
        if (options.method == kcf::Method::automatic && !scheme.strict && dice.chance(0.3)) {
            options.tiers = dice.between(2, 5);
        }
        expect_witnessed(profile, scheme, options, dice.chance(0.15));
    };
    for_random_cases(case_count(100, 3000), 2, 40, 0.15, check);
    for_random_cases(case_count(6, 100), 130, 160, 0.15, check);
}

TEST(Ranges, AreWitnessedWithoutATable) {
    Dice dice(3);
    const Profile profile = random_profile(dice, {160, 40, 0.96});
    for (const char *name : {"eks", "igks", "gpdp"}) {
        kcf::SolveOptions options;
        options.work_limit = 3'000'000;
        options.memory_limit = 20'000;
        const kcf::Consensus found = expect_witnessed(profile, preset(name), options);
        const std::vector<kcf::RankRange> &seen = found.findings->seen;
        EXPECT_GT(std::count_if(seen.begin(), seen.end(),
                                [](kcf::RankRange range) { return range.best < range.worst; }),
                  50)
            << name;
    }
}

TEST(Ranges, ShowADeadHeat) {
    const Result result = written("Zed > Amy; Amy > Zed", "gpdp").solve();
    EXPECT_EQ(result.numbers("rank_range"), (std::vector<double>{1, 2, 1, 2}));
    EXPECT_EQ(result.number("rank_range_exact"), 1);
}

TEST(Ranges, AreLeftOutOnRequest) {
    const Result result = written("a > b; b > a", "gpdp").set("rank_ranges", "0").solve();
    EXPECT_ANY_THROW(result.numbers("rank_range"));
}

TEST(Ranges, HoldForTheWeightsAsGiven) {
    const Result result =
        written("3.14159265358979: a > b > c > d; 3.14159266123456: b > a > c > d;"
                "1.4142135623730951: d > e > f; 1.4142135623730951: d > f > e",
                "igks")
            .solve();
    ASSERT_TRUE(analysis_cases::has_note(result, "rounded"));
    EXPECT_EQ(range_of(result, "a")[0], range_of(result, "a")[1]);
    EXPECT_EQ(range_of(result, "e"), (std::vector<double>{5, 6}));
    EXPECT_EQ(result.number("rank_range_exact"), 0);
}
