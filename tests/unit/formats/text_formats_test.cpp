#include "reading.hpp"

using namespace reading;

namespace {

std::string preflib(const std::string &votes) {
    return "# FILE NAME: x.toi\n# NUMBER ALTERNATIVES: 3\n# ALTERNATIVE NAME 1: a\n"
           "# ALTERNATIVE NAME 2: b\n# ALTERNATIVE NAME 3: c\n" +
           votes;
}

} // namespace

TEST(Orders, ReadsTiesWeightsCommentsAndQuotes) {
    expect_rankings({
        {"a > b = c\nc>a", "a > b = c; c > a"},
        {"# note\n2.5: a > b\n0: b > a\n1e2:\tb > a", "2.5: a > b; 0: b > a; 100: b > a"},
        {"007 > 7 > GO:1\n1:12345 > 7", "007 > 7 > GO:1; 1:12345 > 7"},
        {"Episode 4: Hope > C#", "Episode 4: Hope > C#"},
        {R"("a > b" > "say ""hi""" = "2: x" > 5" disk)", R"(a > b > say "hi" = 2: x > 5" disk)"},
        {"Smith, J > Doe, A", "Smith, J > Doe, A"},
        {"a > a > b", "a > b", {{"duplicates", "first"}}},
    });
}

TEST(Orders, AnyWayOfSavingGivesTheSame) {
    for (const char *text : {"a > b\r\nb > a\r\n", "a > b\rb > a",
                             "\xef\xbb\xbf"
                             "a > b\n\n \t\nb > a \n\n",
                             "a\xc2\xa0>\xc2\xa0"
                             "b\nb > a",
                             "```text\na > b\nb > a\n```\n"}) {
        EXPECT_EQ(read(text).rankings, "a > b; b > a") << text;
    }
}

TEST(Orders, ErrorsNameTheLineAndLeaveNothing) {
    expect_errors({
        {"a > b\r\n\r\nb > > a", "f, line 3: a label is missing before"},
        {"a > b >", "line 1: a label is missing at the end"},
        {"a >= b", "a label is missing"},
        {"a > b\nb > a > b", "line 2: the item \"b\" is repeated; set `duplicates`"},
        {"nan: a > b", "line 1: the weight is NaN"},
        {"-1: a > b", "the weight is -1"},
        {"2,5: a > b", "the weight \"2,5\" is not a number"},
        {"1e999: a > b", "the weight \"1e999\""},
        {"a > b\n3:", "line 2: no ranking follows"},
        {"a < b", "found \"<\""},
        {"a > b; c > d", "found \";\""},
        {"a > \"b", "never closes"},
        {"\"a\" x > b", "must follow the quoted label"},
        {"a > b\nZo\xeb > a", "line 2: the text is not UTF-8"},
        {"", "f: it is empty"},
        {"# only this\n", "f: it holds no ranking"},
        {"a > b", "`columns` applies only", {{"columns", "2"}}},
    });
}

TEST(Orders, KeepCountsNamesAndCommentsOutOfLabels) {
    const std::string counted = "5: a > b; 2: b > a";
    expect_rankings({
        {"5:a>b\n2:b>a", counted},
        {"5 * a > b\n2*b > a", counted},
        {"5x a > b\n2x b > a", counted},
        {"5:1>2\n2:2>1", "5: 1 > 2; 2: 2 > 1"},
        {"5:a>b", "5: a > b"},
        {"Ann: a > b\nBo: b > a", "[Ann] a > b; [Bo] b > a"},
        {"Ann: a > b\nBo: a > c", "[Ann] a > b; [Bo] a > c"},
        {"Ann\ta > b\nBo\tb > a", "[Ann] a > b; [Bo] b > a"},
        {"1. a > b\n2. b > a", "[1] a > b; [2] b > a"},
        {"a > b # Ann > Bo\nb > a", "a > b; b > a"},
        {"a > b //Ann\nb > a", "a > b; b > a"},
        {"Red\xc2\xa0Oak > b\nb > Red Oak", "Red Oak > b; b > Red Oak"},
        {"Dune: Two > Issue #5\nIssue #5 > Dune: Two",
         "Dune: Two > Issue #5; Issue #5 > Dune: Two"},
        {"Room 1 > Room 2\nRoom 2 > Room 3", "Room 1 > Room 2; Room 2 > Room 3"},
        {"GO:1 > GO:2\nGO:3 > GO:2", "GO:1 > GO:2; GO:3 > GO:2"},
        {"12 Monkeys > C > C#\n28 Days > C#", "12 Monkeys > C > C#; 28 Days > C#"},
        {"\"5:a\" > b\nb > a", "5:a > b; b > a"},
    });
    expect_errors({{"5 a > b\n2 b > a", "\"5\" may be a count"},
                   {"a > b (5)\nb > a (2)", "\"b (5)\" is a label with other text"},
                   {"3 voters: a > b\n2 voters: b > a", "is a label with other text"},
                   {"a>b>c 10\nb>a>c 5", "\"c 10\" is a label with other text"},
                   {"a>b 10\nb>a 5", "is a label with other text"},
                   {"a -> b", "holds an arrow"}});
    expect_questions({{"a, b > c\nb > a", "tie_mark", ",", "a = b > c; b > a"},
                      {"a/b > c\nb > a", "tie_mark", "none", "a/b > c; b > a"}});
}

TEST(Brackets, ReadsBothSpellingsAndAnyName) {
    expect_rankings({
        {"q:[[a],[b,c]]\n[{c}, {a, b}]", "[q] a > b = c; c > a = b"},
        {"% note\n2:[[a],[b]]", "[2] a > b"},
        {"x [y]: z>1 : [[a], [b]]", "[x [y]: z>1] a > b"},
        {"[[a]]\ne:[[]]\n[]", "a; [e] ; "},
        {"[['a, b'], [\"c\"], [5'UTR]]", "a, b > c > 5'UTR"},
    });
    expect_errors({
        {"[[a]]\n[[a],[b]", "line 2: expected ] at the end"},
        {"[[a],,[b]]", "expected [ at"},
        {"[[a,]]", "expected a label"},
        {"[[a]] x", "follows the ranking"},
        {"[[a]]\na > b", "line 2: expected a ranking"},
    });
}

TEST(Preflib, ReadsCurrentAndOldFiles) {
    expect_rankings({
        {preflib("3: 1, {2, 3}\n0: 2,1\n1: {3}"), "3: a > b = c; 0: b > a; c"},
        {"3\n0,a \n1,b, jr\n2,c\n3,3,2\n2,{},{0,1},2\n1,2,0,", "2: a = b, jr > c; c > a"},
        {"# NUMBER ALTERNATIVES: 2\n2: 2,1", "2: 2 > 1"},
        {"# DATA TYPE: cat\n" + preflib("2: {1,3},{},2"), "2: a = c > b"},
        {"2: 7,3", "2: 7 > 3", {{"input", "preflib"}}},
        {"# ALTERNATIVE NAME 1: a: #{\"x\"\n1: 1", "a: #{\"x\""},
    });
}

TEST(Preflib, EveryDeclaredAlternativeIsAnItemOfItsOwn) {
    EXPECT_EQ(read(preflib("2: 1,2")).item_count, 3);
    EXPECT_EQ(read("# ALTERNATIVE NAME 1: a\n# ALTERNATIVE NAME 2: a\n1: 2,1").rankings,
              "a (2) > a");
}

TEST(Preflib, NoVoteIsLost) {
    expect_errors({
        {preflib("2: 2;1"), "line 6: expected an alternative's id"},
        {preflib("2: 2 1"), "line 6"},
        {preflib("2: 1,,2"), "line 6"},
        {preflib("2: 1,4"), "declares no alternative \"4\""},
        {preflib("2: 1,{2,3"), "never closed"},
        {preflib("2: 1,2}"), "line 6"},
        {preflib("2: 1,1"), "repeated"},
        {preflib("1,2,3"), "expected a vote"},
        {preflib("-2: 1,2"), "expected a number of voters"},
        {"# NUMBER VOTERS: 5\n" + preflib("2: 1,2"), "states 5 voters"},
        {"# NUMBER ALTERNATIVES: 9000000\n1: 1", "states 9000000 alternatives"},
        {"# ALTERNATIVE NAME 99999999999: a", "past the limit"},
        {"2\n1,a\n1,b\n1,1,1\n1,1", "line 3: the id 1 is declared twice"},
        {"3\n1,a\n2,b", "ends inside its header"},
    });
}

TEST(List, IsOneRankingNamedAfterItsSource) {
    const Options list{{"input", "list"}};
    expect_rankings({{"# top\n7157\n\"a,b\"\n\n#1 > x\n", "[f] 7157 > a,b > #1 > x"},
                     {"Gene\na,\n,\nb,", "[f] a > b"},
                     {"Gene\na", "[f] Gene > a", {{"header", "no"}}},
                     {"hits\na", "[f] a", {{"header", "yes"}}},
                     {"1.1.1.1\n2,4-D\n3.5", "[f] 1.1.1.1 > 2,4-D > 3.5"},
                     {"a\nb\na", "[f] a > b", {{"duplicates", "first"}}}},
                    list);
    expect_errors({{"a\nb\na", "line 3: \"a\" is already on line 1"},
                   {"a\t0.1", "several cells"},
                   {"1. a\n2. b", "several cells"},
                   {"1 a\n2 b", "several cells"},
                   {"gene,p\na,0.1\nb,0.2", "several cells"}},
                  list);
}

TEST(List, LeavesOutHeadersRowNamesAndGaps) {
    const Options list{{"input", "list"}};
    const std::string genes = "[f] GA > GB";
    expect_rankings({{"genes\nGA\nGB", genes},
                     {"\"x\"\n\"GA\"\n\"GB\"", genes},
                     {"\"\",\"hit\"\n\"1\",\"GA\"\n\"2\",\"GB\"", genes},
                     {"\"x\"\n\"1\" \"GA\"\n\"2\" \"GB\"", genes},
                     {"- GA\n- GB", genes},
                     {"NA\nGA\nNA\nGB", genes},
                     {"US\n\"NA\"", "[f] US > NA"},
                     {"p53\nMYC\nEGFR", "[f] p53 > MYC > EGFR"},
                     {"Room 1\nRoom 2\nRoom 3", "[f] Room 1 > Room 2 > Room 3"},
                     {"Windows 11\niOS 17\nmacOS 12\nAndroid 14",
                      "[f] Windows 11 > iOS 17 > macOS 12 > Android 14"},
                     {"12 Monkeys\n28 Days\n21 Grams", "[f] 12 Monkeys > 28 Days > 21 Grams"}},
                    list);
    expect_questions({{"Treffer\nGA\nGB", "header", "yes", genes},
                      {"entrez\n7157\n672", "header", "yes", "[f] 7157 > 672"},
                      {"Google\nIBM\nHP", "header", "no", "[f] Google > IBM > HP"},
                      {"GB 3.2\nGA 5.1", "input", "scores", genes}},
                     list);
}

TEST(Recognition, ATableGetsTheLayouts) {
    expect_errors({{"model,acc\na,1\nb,2", "looks like a table"},
                   {"Results\n\nm;acc\na;1,5\nb>c;2\nd;3", "rankings_in"},
                   {"a\t1\nb\t2", "scores"}});
}

TEST(Recognition, ListsAreNotTakenForOrdersUnnoticed) {
    expect_notes({{"a\nb\nc", "set `input` to list"}, {"My votes\na > b", "if it is a title"}});
    const naive::Context context;
    ASSERT_EQ(add(context, "a\nb"), KCF_OK);
    EXPECT_EQ(add(context, "b\nc"), KCF_ERROR_INPUT);
    EXPECT_EQ(show(context), "a; b");
    EXPECT_EQ(kcf_item_count(context), 2);
}

TEST(Labels, ThatLookAlikeStayApartWithANote) {
    expect_notes({{"TP53 > b\nTp53 > b", "\"TP53\" and \"Tp53\" look alike"},
                  {"Zo\xc3\xab > Zoe\xcc\x88", "look alike"},
                  {"Ada > Ada. > A da", "(2 such pairs)"},
                  {"A > \xef\xbc\xa1", "look alike"}});
    EXPECT_EQ(read("007 > 7 > a-1 > a1").notes, "");
}

TEST(ReadCalls, RefuseBadArguments) {
    naive::Context context;
    const char *cell = "a";
    EXPECT_EQ(kcf_read_text(context, nullptr, 1, nullptr), KCF_ERROR_ARGUMENT);
    EXPECT_EQ(kcf_read_text(context, "a", -1, nullptr), KCF_ERROR_ARGUMENT);
    EXPECT_EQ(kcf_read_cells(context, nullptr, 1, 1, nullptr, nullptr), KCF_ERROR_ARGUMENT);
    EXPECT_EQ(kcf_read_cells(context, &cell, 1, -1, nullptr, nullptr), KCF_ERROR_ARGUMENT);
    EXPECT_EQ(kcf_read_cells(context, &cell, 1, 1, nullptr, nullptr), KCF_ERROR_INPUT);
    EXPECT_EQ(add(context.set("input", "scores"), "a > b"), KCF_ERROR_INPUT);
    EXPECT_EQ(kcf_read_columns(context, nullptr, nullptr, nullptr, 1, 1, nullptr),
              KCF_ERROR_ARGUMENT);
    EXPECT_EQ(kcf_load_problem(context, context, 0), KCF_ERROR_ARGUMENT);
    EXPECT_EQ(kcf_find_rankings(context, nullptr, nullptr), -1);
    EXPECT_EQ(kcf_item_count(context), 0);
}
