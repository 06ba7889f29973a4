// Summaries of results that are written out by hand, so that no solver decides what is tested.
#include "api/summary.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <numeric>

namespace kcf {
namespace {

using Numbers = std::map<std::string_view, std::vector<double>>;
using Words = std::map<std::string_view, std::vector<std::string>>;

struct Summary {
    std::string text;
    std::string shown;

    bool says(const std::string &words) const { return text.find(words) != std::string::npos; }
};

std::string joined(const Texts &texts, char end) {
    std::string all;
    for (std::size_t at = 0; at < texts.size(); ++at) {
        all.append(texts[at]) += end;
    }
    return all;
}

// A proven consensus a > b > ..., but for what is given.
Summary summary_of(int count, Numbers numbers, Words words = {}) {
    std::vector<double> ids(count);
    std::iota(ids.begin(), ids.end(), 0);
    numbers.emplace("order", ids);
    std::iota(ids.begin(), ids.end(), 1);
    numbers.insert({{"rank", ids}, {"score", {10}}, {"optimal", {1}}, {"support", ids}});
    words.insert({{"scheme", {"gpdp"}}, {"scheme_text", {"..."}}});
    for (int item = 0; item < count; ++item) {
        words["label"].emplace_back(1, static_cast<char>('a' + item));
    }
    Fields fields;
    for (const auto &[name, values] : numbers) {
        fields.add_numbers(name.data(), values);
    }
    for (const auto &[name, values] : words) {
        Texts texts;
        texts.append(values);
        fields.add_texts(name.data(), texts);
    }
    add_summary(fields);
    return {joined(fields.find("summary")->texts, '\n'), joined(fields.find("shown")->texts, ' ')};
}

Numbers exact_ranges(std::vector<double> ranges, Numbers more = {}) {
    more.insert({{"rank_range", std::move(ranges)}, {"rank_range_exact", {1}}});
    return more;
}

TEST(Summary, OfTheOnlyMedian) {
    const Summary summary = summary_of(2, exact_ranges({1, 1, 2, 2}, {{"agreement", {0.456}}}));
    EXPECT_EQ(summary.text, "Score 10, proven optimal.\nNo other ranking is as good.\n"
                            "Agreement 0.46, where 1 is unanimous and a random order gets 0.\n"
                            "Scheme gpdp: ...\n");
    EXPECT_EQ(summary.shown, "rank rank_range support ");
}

TEST(Summary, TellsADeadHeatFromATie) {
    EXPECT_TRUE(summary_of(3, exact_ranges({1, 2, 1, 2, 3, 3}))
                    .says(R"(dead heat: equally good rankings put "a" or "b" first.)"));
    EXPECT_TRUE(summary_of(2, exact_ranges({1, 1, 1, 1}, {{"rank", {1, 1}}}))
                    .says(R"(a tie between "a" and "b".)"));
    EXPECT_TRUE(summary_of(2, exact_ranges({1, 1, 1, 2})).says(R"(tie "b" with "a".)"));
    EXPECT_FALSE(summary_of(3, exact_ranges({1, 1, 2, 3, 2, 3})).says("First place"));
}

TEST(Summary, SaysWhoIsInAndWhoContends) {
    const Summary summary =
        summary_of(5, exact_ranges({1, 1, 2, 4, 2, 4, 3, 4, 5, 5}, {{"top", {3}}}));
    EXPECT_TRUE(summary.says("1 is surely in the top 3: \"a\".\n"
                             R"(3 contend for the other 2 places: "b", "c" and "d".)"))
        << summary.text;
}

TEST(Summary, ATieAcrossTheLastPlaceIsContested) {
    const Summary summary =
        summary_of(3, exact_ranges({1, 1, 2, 2, 2, 2}, {{"top", {2}}, {"rank", {1, 2, 2}}}));
    EXPECT_TRUE(summary.says(R"(2 contend for the last place: "b" and "c".)")) << summary.text;
}

TEST(Summary, OnlyExactRangesOrFrontiersMakeAnItemSure) {
    Numbers numbers{{"rank_range", {1, 1, 2, 3, 2, 3, 4, 4}}, {"top", {2}}};
    Summary summary = summary_of(4, numbers);
    EXPECT_FALSE(summary.says("surely"));
    EXPECT_TRUE(summary.says("At least 2 contend") && summary.says("at least this wide"));

    numbers["block"] = {1, 2, 2, 3};
    summary = summary_of(4, numbers);
    EXPECT_TRUE(summary.says("1 is surely in the top 2") && summary.says("\n2 contend"));

    numbers["optimal"] = {0};
    numbers["lower_bound"] = {9};
    EXPECT_FALSE(summary_of(4, numbers).says("surely"));
}

TEST(Summary, ShowsWhichRangesAreExactWhenSomeAre) {
    const Summary summary =
        summary_of(3, {{"rank_range", {1, 1, 2, 2, 3, 3}}, {"range_exact", {1, 1, 0}}});
    EXPECT_TRUE(summary.says("2 of 3 are exact, the first 2 among them"));
    EXPECT_EQ(summary.shown, "rank rank_range range_exact support ");
}

TEST(Summary, WithoutRangesNothingIsSettled) {
    const Summary summary = summary_of(3, {{"top", {1}}});
    EXPECT_TRUE(summary.says("may be equally good"));
    EXPECT_FALSE(summary.says("surely"));
}

TEST(Summary, GivesTheGapAndOwnsToAFallback) {
    const Summary summary =
        summary_of(2, {{"optimal", {0}}, {"lower_bound", {7.5}}, {"fallback", {1}}},
                   {{"stop_reason", {"time_limit"}}});
    EXPECT_TRUE(summary.says("no ranking scores below 7.5, a gap of 25%.\nThe time limit ran out.\n"
                             "This is only a fallback"));
}

TEST(Summary, AProofNamesItsConditions) {
    const Summary summary = summary_of(
        2, {{"tiers", {2}}, {"requirement_cost", {0.1 + 0.2}}, {"requirement_cost_exact", {1}}});
    EXPECT_TRUE(
        summary.says("Score 10 with at most 2 tiers under the requirements, proven optimal.\n"
                     "The requirements add 0.3 to the score."));
}

TEST(Summary, NamesWhatMovedAndCountsTheRest) {
    EXPECT_TRUE(summary_of(3, {{"start_rank", {1, 2, NAN}}}, {{"moved", {}}})
                    .says("No item moved from the start. 1 is new."));
    EXPECT_TRUE(summary_of(1, {{"start_rank", {1}}}, {{"moved", {20, "`seed`"}}})
                    .says(R"("\x60seed\x60" and 5 more.)"));
}

TEST(Summary, NamesTheRankingThatAgreesLeast) {
    const Summary summary =
        summary_of(2, {{"distance", {0, 0, 0, 1}}, {"agreements", {NAN, 1, 0.5, -0.25}}},
                   {{"ranking_name", {"", "", "", "late"}}});
    EXPECT_TRUE(summary.says(R"(agrees least is "late", at -0.25.)"));
    EXPECT_EQ(summary.shown, "distance agreements ");
}

TEST(Summary, TooFewResamplesGiveNoInterval) {
    const Summary summary = summary_of(
        1, {{"resamples", {5}}, {"level", {0.95}}, {"rank_low", {NAN}}, {"noise_p", {0.4}}},
        {{"resampling", {"bootstrap"}}});
    EXPECT_TRUE(summary.says("No 95% interval") && summary.says("cannot be told from noise"));
    EXPECT_EQ(summary.shown, "rank support ");
}

} // namespace
} // namespace kcf
