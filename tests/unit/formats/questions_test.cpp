// Tables that can be misread: each is read rightly, or its question's first option leads there.
#include "reading.hpp"

using namespace reading;

namespace {

const Options scores{{"input", "scores"}};
const Options votes{{"input", "ranks"}, {"items_in", "columns"}};
const Options names{{"input", "names"}};
const Options long_layout{{"input", "long"}};

} // namespace

TEST(Direction, IsAskedWhereValuesLookLikeRanksOrPValues) {
    const std::string order = "[f] a > b > c";
    expect_questions({{"g|Platz\na|1\nc|3\nb|2", "lower_is_better", "all", order},
                      {"g|neg.rank\na|4\nb|17\nc|90", "lower_is_better", "all", order},
                      {"g|adj.P.Val\na|.01\nb|.2\nc|.7", "lower_is_better", "all", order},
                      {"g|Signifikanz\na|3e-9\nb|.2\nc|.7", "lower_is_better", "all", order},
                      {"m|Rang|acc\na|1|.9\nb|2|.8\nc|3|.7", "lower_is_better", "Rang",
                       "[Rang] a > b > c; [acc] a > b > c"}},
                     scores);
    expect_rankings(
        {{"g|Punkte\na|3\nb|2\nc|1", order, {{"higher_is_better", "all"}}},
         {"g|points\na|3\nb|2\nc|1", order},
         {"g|P@10\na|.3\nb|.2\nc|.1", order},
         {"g|x|y\na|3|5\nb|2|4\nc|1|1", "[x] a > b > c; [y] a > b > c"},
         {"g|x|y\na|1|5\nb|2|4",
          "[x] a > b; [y] a > b",
          {{"lower_is_better", "all"}, {"higher_is_better", "y"}}},
         {"g|x|y\na|1|5\nb|2|4", "[x] a > b; [y] a > b", {{"lower_is_better", "true,false"}}},
         {"g|p\na|1e-500\nb|3e-400\nc|1e-310\nd|1e-299\ne|0",
          "[f] e > a > b > c > d",
          {{"lower_is_better", "p"}}}},
        scores);
    expect_errors({{"g|x\na|1\nb|1e999", "out of range"},
                   {"g|x\na|1\nb|5",
                    "name the same ranking",
                    {{"lower_is_better", "x"}, {"higher_is_better", "2"}}}},
                  scores);
}

TEST(Direction, OfALongTableIsNeverDecidedByAnUnknownWord) {
    const std::string rows = "\nx|a|1\nx|b|2\ny|b|1\ny|a|2\ny|c|2";
    for (const char *heading :
         {"Ranking", "Rang", "Pos", "order", "choice", "\xe9\xa0\x86\xe4\xbd\x8d"}) {
        expect_questions({{"Reviewer|Item|" + (heading + rows), "lower_is_better", "all",
                           "[x] a > b; [y] b > a = c"}},
                         long_layout);
    }
    expect_questions({{"r|i|Rang\nx|a|2\nx|b|5\nx|c|9", "lower_is_better", "all", "[x] a > b > c"},
                      {"r|i|seconds\nx|a|31.5\nx|b|40", "lower_is_better", "all", "[x] a > b"}},
                     long_layout);
    expect_rankings({{"r|i|Punkte\nx|a|12\nx|b|8", "[x] a > b"}}, long_layout);
}

TEST(Ranks, OfZeroAreAskedAboutUnlessEveryRankingStartsThere) {
    expect_questions({{"a|b|c\n1|2|0\n1|0|0", "na", "0", "a > b; a"},
                      {"a|b|c\n1|2|99\n99|1|99", "na", "99", "a > b; b"},
                      {"a|b|c\n1|2|-9\n2|1|3", "na", "-9", "a > b; b > a > c"}},
                     votes);
    expect_rankings({{"a|b|c\n0|1|2\n1|0|2", "a > b > c; b > a > c"},
                     {"a|b|c\n0|0|2\n1|0|2", "a = b > c; b > a > c", {{"lower_is_better", "all"}}}},
                    votes);
}

TEST(Columns, NeitherVanishNorBecomeItems) {
    expect_questions({{"a|b|c\n1|2|3\nnix|1|2\nnix|2|1", "na", "nix", "a > b > c; b > c; c > b"},
                      {"a|b|c\nnix|1|2\nnix|2|1", "columns", "2-3", "[nix] b > c; [nix] c > b"},
                      {"a|b|Anzahl\n1|2|5\n2|1|1", "weights", "3", "5: a > b; b > a"},
                      {"n|a|b\n2|1|2\n1|2|1\n2|2|1", "weights", "n", "2: a > b; b > a; 2: b > a"}},
                     votes);
    expect_errors({{"a|b|c\n5:1|2|3\n2:3|2|1", "\"5:1\" is no rank"}}, votes);
    expect_questions({{"Wer|a|b|c\nK7|1|2|3\nM2|1|3|2", "items_in", "columns",
                       "[K7] a > b > c; [M2] a > c > b"}},
                     {{"input", "ranks"}});
}

TEST(Labels, ComeFromTheColumnThatHoldsThem) {
    expect_rankings({{"s|v|Acc\n1.5|7|a\n2.5|9|b", "[f] b > a", {{"columns", "v"}}},
                     {"|Gen|x|y\n0|a|7|9\n1|b|9|7", "[x] b > a; [y] a > b"},
                     {"Unnamed: 0|Gen|v\n4|a|7\n2|b|9", "[f] b > a"},
                     {"Nr|Gen|v\n1|a|7\n2|b|9", "[f] b > a", {{"columns", "v"}}},
                     {"|x|y\n1|7|9\n2|9|7", "[x] 2 > 1; [y] 1 > 2"},
                     {"g|v\na|7\nNA|8\n|9", "[f] a", {{"na", "NA"}}}},
                    scores);
    expect_questions({{"|entrez|v\n0|7157|7\n1|672|9", "label", "2", "[f] 672 > 7157"}}, scores);
}

TEST(Totals, AreFoundByTheirValues) {
    const std::string board = "M|x|y\na|9|7\nb|5|6\nc|2|1\n";
    const std::string order = "[x] a > b > c; [y] a > b > c";
    expect_questions({{board + "Gesamt|16|14", "footer", "1", order},
                      {board + "Moyenne|5,33|4,67", "footer", "1", order},
                      {"M|x|y\na|9|8\nb|7|5\nc|5|2\nMoyenne|7|5", "footer", "1", order},
                      {board + "Suma|16|14\nMedia|5.3|4.7", "footer", "2", order},
                      {"M|x|y\nWelt|16|14\na|9|7\nb|5|6\nc|2|1", "na", "Welt", order}},
                     scores);
    expect_questions({{"a|b|Summe\n9|7|16\n5|6|11\n8|1|9",
                       "columns",
                       "a,b",
                       "a > b; b > a; a > b",
                       {{"items_in", "columns"}}}},
                     scores);
    expect_questions({{"Wer|a|b\nA|1|2\nB|2|1\nC|1|2\nSumme|4|5", "footer", "1",
                       "[A] a > b; [B] b > a; [C] a > b"}},
                     votes);
    expect_rankings({{"m|u|v|w|x|y\na|1|1|1|1|1\nb|2|2|2|2|2\nc|3|3|3|3|3",
                      "[u] a > b > c; [v] a > b > c; [w] a > b > c; [x] a > b > c; [y] a > b > c"}},
                    {{"input", "ranks"}});
    expect_errors({{board + "Suma|16|14\nMedia|5.3|4.7", "set `footer` to 2"}}, scores);
}

TEST(Ballots, KeepMarksAndOtherColumnsOutOfTheItems) {
    expect_rankings({{"Ballot|Rank 1|Rank 2\n1|a|undervote\n2|overvote|b", "[1] a; [2] b"},
                     {"source|target\np|q\nq|r\nr|p", "p > q; q > r; r > p"},
                     {"ID|Wann|Baum\n1|x|a;b;\n2|y|b;a;", "a > b; b > a", {{"columns", "3"}}}},
                    names);
    expect_questions({{"1st|2nd\na|skipped\nb|a", "na", "skipped", "a; b > a"},
                      {"1st|2nd\na/b|c\nb|a", "tie_mark", "/", "a = b > c; b > a"},
                      {"Wer|Wahl 1|Wahl 2\nAnn|a|b\nBo|b|a", "columns", "2-3", "a > b; b > a"},
                      {"3 Pkt|2 Pkt\na|b\nb|a", "columns", "1-2", "a > b; b > a"},
                      {"a b\nb a", "separator", "space", "a > b; b > a"},
                      {"left|right|winner\na|b|left\nb|c|right\nc|a|tie", "input", "pairs",
                       "a > b; c > b; a = c"},
                      {"links|rechts|Sieg\na|b|links\nb|c|rechts\nc|a|X", "input", "pairs",
                       "a > b; c > b; a = c"},
                      {"x|y|z\na|b|a\nb|c|c", "input", "pairs", "a > b; c > b"},
                      {"a|.1|b\nb|.2|a",
                       "columns",
                       "1,3",
                       "a > b; b > a",
                       {{"rankings_in", "columns"}, {"header", "no"}}}},
                     names);
    expect_errors({{"1st|2nd\n5:a|b\n2:b|a", "is a count before another label"}}, names);
}

TEST(Surveys, AreReadAsTheyAreExported) {
    const std::string order = "a > b; b > a";
    const Options chosen{{"columns", "2-3"}, {"label", "none"}};
    expect_rankings(
        {{"Timestamp|Trees [a]|Trees [b]\n10:00|First Choice|Second Choice\n10:05|Second "
          "Choice|First Choice",
          "[10:00] a > b; [10:05] b > a"},
         {"a|b\n1st|2nd choice\n2. Wahl|1 (best)", order},
         {"Id|Q1_1|Q1_2\nResponse|Rank them - a|Rank them - "
          "b\n{\"ImportId\":\"r\"}|{\"ImportId\":\"1\"}|{\"ImportId\":\"2\"}\nR_a|1|2\nR_b|2|1",
          order, chosen}},
        votes);
}

TEST(Places, NeedADigitInOtherLanguages) {
    const std::string order = "a > b; b > a";
    expect_rankings({{"a|b\n1. Wahl|2. Wahl\n2. Wahl|1. Wahl", order},
                     {"a|b\n1er|2e\n2e|1er", order},
                     {"a|b\n1\xc2\xba|2\xc2\xba\n2\xc2\xba|1\xc2\xba", order}},
                    votes);
    const std::string advice = "is not a number; if it is a place, write it with its number first";
    expect_errors({{"a|b\nErste Wahl|Zweite Wahl\nZweite Wahl|Erste Wahl", advice},
                   {"Wer|a|b\nAnn|Erste Wahl|Zweite Wahl\nBo|Zweite Wahl|Erste Wahl", advice}},
                  votes);
    expect_errors({{"judge|item|rank\nx|a|Erste Wahl\nx|b|Zweite Wahl", advice}}, long_layout);
}

TEST(Text, IsSplitAsRAndMarkdownWriteIt) {
    const std::string order = "[x] a b > c; [y] c > a b";
    expect_rankings({{"\"x\" \"y\"\n\"a b\" 7 2\n\"c\" 5 4\n", order},
                     {"\"x\" \"y\"\n\"a b\" 7,5 2\n\"c\" 5 4,5\n", order},
                     {"\"m\" \"x\" \"y\"\n\"1\" \"a b\" 7 2\n\"2\" \"c\" 5 4\n", order},
                     {"x\ty\na b\t7\t2\nc\t5\t4\n", order},
                     {"\"\",\"x\",\"y\"\n\"a b\",7,2\n\"c\",5,4\n", order},
                     {"\"x\"\n\"a\" 7\n\"c\" 5\n", "[f] a > c", {{"columns", "x"}}},
                     {"\"x\" \"y\"\n\"5\\\" a\" 7 2\n\"c\" 5 4\n", "[x] 5\" a > c; [y] c > 5\" a"},
                     {"m   x  y\n a  7  2\n c  5  4\n", "[x] a > c; [y] c > a"},
                     {"# Results\n\n| m | x | y |\n|--|--:|:-:|\n| [a b](u) | **7** | 2 |\n| `c` | "
                      "5 | _4_ |\n\nThanks.",
                      order},
                     {"m|x\n--|--\na\\|b|7\nc|5", "[f] a|b > c"}},
                    scores);
    expect_questions({{"|m|x|\n|--|--|\n|a|7|\n\n|m|y|\n|--|--|\n|b|7|", "header", "5", "[f] b"}},
                     scores);
}

TEST(Reading, SaysHowTheInputWasUnderstood) {
    expect_notes(
        {{"m|acc|err\na|.9|1\nb|.8|5",
          "Read 2 rankings of 2 items as scores: items from column \"m\", and a ranking in each of "
          "columns \"acc\" and \"err\"; higher is better, but lower in \"err\".\n"
          "The first, \"acc\", is \"a\" > \"b\".",
          {{"input", "scores"}, {"lower_is_better", "err"}}},
         {"a > d = c = b > e",
          "Read 1 ranking of 5 items as orders, a ranking a line, best first.\n"
          "The first begins \"a\" > \"b\" = \"c\"."}});
}
