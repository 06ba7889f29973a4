// What kcf claims about schemes, against the medians that brute force finds.
#include "analysis/equivalence.hpp"
#include "analysis_cases.hpp"
#include "brute_force.hpp"

#include <gtest/gtest.h>

#include <set>

namespace {

using namespace analysis_cases;
using naive::Cost;
using naive::Order;
using Texts = std::vector<std::string>;

naive::Context context_with(const naive::Scheme &scheme) {
    naive::Context context;
    context.set_scheme(scheme);
    return context;
}

naive::Result described(const naive::Scheme &scheme) {
    return context_with(scheme).run(kcf_describe_scheme);
}

std::vector<Order> medians(const naive::Profile &profile, const naive::Scheme &scheme) {
    return naive::brute_force(naive::costs(profile, scheme)).orders;
}

naive::Profile two_items(const naive::Six &counts) {
    constexpr int none = naive::missing;
    return {2,
            {{{0, 1}, counts[0]},
             {{1, 0}, counts[1]},
             {{0, 0}, counts[2]},
             {{0, none}, counts[3]},
             {{none, 0}, counts[4]},
             {{none, none}, counts[5]}}};
}

bool wins_majority(const naive::Profile &profile, int x, int y) {
    Cost total = 0;
    for (const naive::Ranking &ranking : profile.rankings) {
        total += ranking.weight;
    }
    const naive::Six counts = naive::counts(profile, x, y);
    return 2 * (counts[0] + counts[3]) > total;
}

// Tries every subset. Dominating sets are nested, so the first is the smallest.
std::vector<int> naive_smith_set(const naive::Profile &profile) {
    for (unsigned subset = 1;; ++subset) {
        std::vector<int> members;
        bool dominates = true;
        for (int x = 0; x < profile.item_count; ++x) {
            if ((subset >> x & 1U) == 0) {
                continue;
            }
            members.push_back(x);
            for (int y = 0; y < profile.item_count; ++y) {
                dominates = dominates && ((subset >> y & 1U) != 0 || wins_majority(profile, x, y));
            }
        }
        if (dominates) {
            return members;
        }
    }
}

// The item that every median puts first and alone, or -1.
int unique_winner(const std::vector<Order> &orders) {
    std::set<int> leaders;
    for (const Order &order : orders) {
        for (int item = 0; item < kcf::count_of(order); ++item) {
            if (order[item] == 0) {
                leaders.insert(item);
            }
        }
    }
    return leaders.size() == 1 ? *leaders.begin() : -1;
}

// Whether a bare majority that puts x first, against a minority of one kind, can fail to elect it.
bool majority_can_lose(const naive::Scheme &scheme) {
    for (const int majority : {0, 3}) {
        for (const int minority : {1, 2, 4, 5}) {
            naive::Six counts{};
            counts[majority] = 101;
            counts[minority] = 100;
            if (unique_winner(medians(two_items(counts), scheme)) != 0) {
                return true;
            }
        }
    }
    return false;
}

bool has_strict_median(const naive::Profile &profile, const naive::Scheme &scheme) {
    const std::vector<Order> orders = medians(profile, scheme);
    return std::any_of(orders.begin(), orders.end(), [](const Order &order) {
        return kcf::bucket_count(order) == kcf::count_of(order);
    });
}

// Theorem 2's changes, and then a scaling.
naive::Scheme translated(naive::Scheme scheme, naive::Dice &dice) {
    const int for_one = dice.between(0, 3);
    const int for_neither = dice.between(0, 3);
    const int factor = dice.between(1, 3);
    for (int stance = 0; stance < 6; ++stance) {
        const int shift = stance < 3 ? 0 : stance < 5 ? for_one : for_neither;
        scheme.before[stance] = factor * (scheme.before[stance] + shift);
        scheme.tied[stance] = scheme.strict ? 0 : factor * (scheme.tied[stance] + shift);
    }
    return scheme;
}

kcf::Equivalence compared(const naive::Scheme &first, const naive::Scheme &second) {
    return kcf::compare_schemes(scheme_of(context_with(first)), scheme_of(context_with(second)));
}

TEST(SchemeAnalysis, TheSmithSetIsTheSmallestDominatingSet) {
    naive::Dice dice(1);
    for (int round = 0; round < 2000; ++round) {
        const Case test = random_case(dice, 1, 7);
        Texts labels;
        for (const int item : naive_smith_set(test.profile)) {
            labels.push_back(std::to_string(item));
        }
        const naive::Result result = test.context().run(kcf_describe_scheme);
        ASSERT_EQ(result.texts("smith_set"), labels) << test.text();
        ASSERT_EQ(result.texts("condorcet_winner"), labels.size() == 1 ? labels : Texts());
    }
}

TEST(SchemeAnalysis, TheVerdictOnTheAxiomsHolds) {
    naive::Dice dice(2);
    int winners = 0;
    for (int round = 0; round < 10'000; ++round) {
        const Case test = random_case(dice, 2, 5);
        const bool axioms = described(test.scheme).number("axioms") == 1;
        ASSERT_EQ(axioms, !majority_can_lose(test.scheme)) << test.text();
        if (!axioms) {
            continue;
        }
        const std::vector<int> smith = naive_smith_set(test.profile);
        const int winner = unique_winner(medians(test.profile, test.scheme));
        if (winner >= 0 || smith.size() == 1) {
            ASSERT_EQ(std::count(smith.begin(), smith.end(), winner), 1) << test.text();
            ++winners;
        }
    }
    EXPECT_GT(winners, 1000);
}

TEST(SchemeAnalysis, AStrictMedianIsPromisedExactlyWhenThereIsAlwaysOne) {
    naive::Dice dice(3);
    const std::vector<naive::Six> tempting{
        {1, 1, 0, 0, 0, 0}, {0, 0, 1, 0, 0, 0}, {0, 0, 0, 1, 1, 0}, {0, 0, 0, 0, 0, 1}};
    for (int round = 0; round < 3000; ++round) {
        const Case test = random_case(dice, 2, 5);
        const naive::Result result = described(test.scheme);
        const bool promised = result.number("strict_median") == 1;
        ASSERT_EQ(promised, std::all_of(tempting.begin(), tempting.end(),
                                        [&](const auto &counts) {
                                            return has_strict_median(two_items(counts),
                                                                     test.scheme);
                                        }))
            << test.text();
        ASSERT_TRUE(!promised || has_strict_median(test.profile, test.scheme)) << test.text();
        if (result.text("hardness") == "trivial") {
            ASSERT_EQ(medians(test.profile, test.scheme).front(), Order(test.profile.item_count));
        }
    }
}

TEST(SchemeAnalysis, PresetsHaveThePapersProperties) {
    struct Row {
        const char *preset;
        const char *tie_penalty;
        double axioms;
        double strict_median;
        const char *hardness;
    };
    for (const Row &row :
         {Row{"gpdp", "1", 1, 0, "NP-hard"}, Row{"gpdp", "1/2", 1, 0, "NP-hard"},
          Row{"gpdp", "0.49", 0, 0, "not known"}, Row{"uksp", "1/2", 1, 0, "NP-hard"},
          Row{"uksp", "1/3", 0, 0, "not known"}, Row{"igks", "1", 0, 0, "NP-hard"},
          Row{"eks", "1", 0, 1, "NP-hard"}, Row{"iks", "1", 0, 1, "NP-hard"},
          Row{"ks", "1", 1, 1, "NP-hard"}, Row{"ksp", "1/2", 1, 0, "NP-hard"},
          Row{"ksp", "0.4", 0, 0, "not known"}, Row{"kse", "1", 1, 0, "NP-hard"}}) {
        SCOPED_TRACE(std::string(row.preset) + " " + row.tie_penalty);
        const naive::Result result = naive::Context()
                                         .set("scheme", row.preset)
                                         .set("tie_penalty", row.tie_penalty)
                                         .run(kcf_describe_scheme);
        EXPECT_EQ(result.number("axioms"), row.axioms);
        EXPECT_EQ(result.number("strict_median"), row.strict_median);
        EXPECT_EQ(result.text("hardness"), row.hardness);
        EXPECT_TRUE(result.texts("smith_set").empty());
    }
}

TEST(SchemeAnalysis, AScaledPresetIsRecognised) {
    const naive::Result result = described({{0, 3, 1, 2, 5, 4}, {1, 1, 0, 3, 3, 4}});
    EXPECT_DOUBLE_EQ(result.number("preset_tie_penalty"), 1.0 / 3);
    EXPECT_EQ(result.texts("preset"),
              (Texts{"gpdp", "uksp", "igks", "eks", "iks", "ks", "ksp", "kse"}));
    EXPECT_EQ(result.texts("preset_equivalent"),
              (Texts{"yes", "no", "no", "no", "no", "no", "yes", "no"}));
}

TEST(SchemeAnalysis, PresetsAreComparedOnTheInputThatBothAccept) {
    const auto verdict = [](const char *first, const char *second, double tie_penalty) {
        return kcf::compare_schemes(kcf::preset_scheme(first, tie_penalty),
                                    kcf::preset_scheme(second, tie_penalty))
            .verdict;
    };
    EXPECT_EQ(verdict("ksp", "kse", 0.5), kcf::Verdict::yes);
    EXPECT_EQ(verdict("ksp", "kse", 1), kcf::Verdict::no);
    EXPECT_EQ(verdict("ks", "gpdp", 1), kcf::Verdict::yes);
    EXPECT_EQ(verdict("ks", "gpdp", 0.5), kcf::Verdict::no);
    EXPECT_EQ(verdict("iks", "eks", 1), kcf::Verdict::yes);
    EXPECT_EQ(verdict("iks", "igks", 1), kcf::Verdict::no);
}

TEST(SchemeAnalysis, EachVerdictOnEquivalenceIsTrue) {
    naive::Dice dice(4);
    std::map<kcf::Verdict, int> seen;
    for (int round = 0; round < 6000; ++round) {
        const Case test = random_case(dice, 2, 4);
        naive::Scheme other = translated(test.scheme, dice);
        ASSERT_EQ(compared(test.scheme, other).verdict, kcf::Verdict::yes) << test.text();
        if (dice.chance(0.5)) {
            other = naive::random_scheme(dice);
        } else {
            other.before[dice.pick(std::array{1, 2, 4, 5})] += dice.between(0, 1);
        }
        SCOPED_TRACE(test.text() + naive::show({}, other));
        const kcf::Equivalence found = compared(test.scheme, other);
        ++seen[found.verdict];
        ASSERT_EQ(compared(other, test.scheme).verdict, found.verdict);
        if (found.verdict == kcf::Verdict::yes) {
            ASSERT_EQ(medians(test.profile, test.scheme), medians(test.profile, other));
        } else if (found.verdict == kcf::Verdict::no) {
            const naive::Profile witness = two_items(found.witness);
            ASSERT_NE(medians(witness, test.scheme), medians(witness, other));
        } else {
            for (int attempt = 0; attempt < 50; ++attempt) {
                const naive::Profile pair = naive::random_profile(dice, {2, 6, 0.4, 0.3, 0, 9});
                ASSERT_EQ(medians(pair, test.scheme), medians(pair, other));
            }
        }
    }
    EXPECT_EQ(seen.size(), 3U);
}

TEST(SchemeAnalysis, WhatProposition6SeparatesIsNotEquivalent) {
    naive::Dice dice(5);
    int separated = 0;
    for (int round = 0; round < 5000; ++round) {
        const naive::Scheme first = naive::random_scheme(dice);
        naive::Scheme second = first;
        second.before = naive::random_scheme(dice).before;
        const naive::Six &b = first.before;
        const naive::Six &c = second.before;
        if ((b[4] - b[3]) * c[1] != (c[4] - c[3]) * b[1] &&
            std::max(b[1], c[1]) <= 2 * first.tied[1] &&
            std::max(b[3] + b[4], c[3] + c[4]) <= 2 * first.tied[3]) {
            ASSERT_EQ(compared(first, second).verdict, kcf::Verdict::no);
            ++separated;
        }
    }
    EXPECT_GT(separated, 100);
}

TEST(SchemeAnalysis, TheReasonShowsAWitness) {
    const naive::Context last = context_with(naive::preset("gpdp"));
    kcf_result *raw = nullptr;
    last.require(kcf_compare_schemes(last, context_with(naive::preset("igks")), &raw));
    const naive::Result result(raw);
    EXPECT_EQ(result.text("equivalent"), "no");
    EXPECT_EQ(result.text("reason"),
              "Their medians differ on two items x and y, when 1 ranking has x alone.");
    EXPECT_EQ(kcf_compare_schemes(last, nullptr, &raw), KCF_ERROR_ARGUMENT);
}

} // namespace
