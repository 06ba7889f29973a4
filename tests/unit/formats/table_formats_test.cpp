#include "reading.hpp"

using namespace reading;

namespace {

const Options scores{{"input", "scores"}};
const Options votes{{"input", "ranks"}, {"items_in", "columns"}};
const Options names{{"input", "names"}};
const Options name_columns{{"input", "names"}, {"rankings_in", "columns"}};
const Options long_layout{{"input", "long"}};

const std::string board = "model|acc|err\na|.9|1\nb|.8|2";
const std::string board_rankings = "[acc] a > b; [err] b > a";

} // namespace

TEST(ScoreTable, ReadsDirectionsGapsAndTies) {
    expect_rankings(
        {
            {board, board_rankings},
            {board, "[acc] a > b; [err] a > b", {{"lower_is_better", "ERR"}}},
            {board, "[acc] b > a; [err] a > b", {{"lower_is_better", "2-3"}}},
            {board, "[acc] b > a; [err] a > b", {{"input", "ranks"}}},
            {board, "[f] b > a", {{"columns", "3"}}},
            {"m|x\na|0\nb|\nc|NA\nd|nan\ne|-\nf|-1\ng|#N/A", "[f] a > f"},
            {"m|x\na|0\nb|-1.0\nc|None", "[f] a", {{"na", "-1, none"}}},
            {"m|x\na|0.911\nb|0.914\nc|0.915", "[f] c > a = b", {{"digits", "2"}}},
            {"gene|m|m\na|1|2\nb|2|1", "[m] b > a; [m] a > b", {{"columns", "m"}}},
            {"m|size|x\na|7|1\na|13|2", "[f] a / 13 > a / 7", {{"label", "m,size"}}},
            {"m|x, y\na|1\nb|2", "[f] b > a", {{"columns", "x, y"}}},
            {"m|x\na|1\nb|2\na|7", "[f] a > b", {{"duplicates", "first"}}},
            {"g|p|q\na|1|ns\nb|ns|\nc||2", "[p] a / c; [q] c / b", {{"unlisted", "ns"}}},
        },
        scores);
}

TEST(ScoreTable, WeighsColumnsInThreeWays) {
    const std::string weighted = "[acc] 2: a > b; [err] b > a";
    expect_rankings({{board, weighted, {{"weights", "acc=2"}}},
                     {board, weighted, {{"weights", "2,1"}}},
                     {board + "\nweight|2|1", weighted, {{"weights", "weight"}}}},
                    scores);
    expect_errors({{board, "for each of the 2 columns", {{"weights", "2"}}},
                   {board, "takes weights from 0", {{"weights", "acc=nan"}}},
                   {board, "not a ranking", {{"weights", "model=1"}}},
                   {board, "no row is called", {{"weights", "w"}}}},
                  scores);
}

TEST(ScoreTable, ReadsNumbersAsPeopleWriteThem) {
    const std::string order = "[f] b > a > c";
    expect_rankings(
        {
            {"m|x\na|0,9\nb|1,25\nc|-3", order},
            {"m|x\na|999\nb|1,234.5\nc|1e-3", order},
            {"m|x\na|999,5\nb|1.234\nc|2", order},
            {"m|x\na|999\nb|1\xc2\xa0"
             "234,5\nc|\xe2\x88\x92"
             "2",
             order},
            {"m|x|y\na|2.125|30\nb|3.250|40\nc|1.500|20", "[x] b > a > c; [y] b > a > c"},
            {"m|x\na|9%\nb|10,5 %\nc|0", order},
            {"m|x\na|3\nb|inf\nc|-Inf", order},
            {"m|x\na|3\nb|1,234\nc|2", order, {{"decimal", "point"}}},
            {"m|x\na|2\nb|3\nc|1,234", order, {{"decimal", "comma"}}},
        },
        scores);
    expect_errors(
        {{"m|x\na|3\nb|1,234", "line 3, column 2 (\"x\"): \"1,234\" may be 1234 or 1.234"},
         {"m|x\na|850\nb|1.200", "set `decimal`"},
         {"m|x\na|85%\nb|0.9", "mixes percentages"},
         {"m|x\na|1\nb|93.9/91.8\nc|2", "\"93.9/91.8\" is not a number"},
         {"m|x\na|1\nb|1,2,3\nc|2", "is not a number"}},
        scores);
}

TEST(ScoreTable, FindsTheTableInTheSheet) {
    expect_rankings(
        {
            {"Results 2024\n\n" + board, board_rankings},
            {"Exported|today\nRows|2\n\n" + board, board_rankings},
            {"|Scores|\n" + board, board_rankings},
            {"model|acc|err\n|%|ms\na|.9|1\nb|.8|2", board_rankings},
            {"model|acc|err\n|-|-\na|.9|1\nb|.8|2", board_rankings},
            {" model | acc |err|\n|||\na|.9|1|\n\nb|.8|2|\n|||", board_rankings},
            {"acc|err\na|.9|1\nb|.8|2", board_rankings},
            {"acc|err|model\n.9|1|a\n.8|2|b", board_rankings},
            {board + "\nTotal|1.7|3", board_rankings, {{"footer", "1"}}},
            {"a|b|c\n" + board, board_rankings, {{"header", "2"}}},
            {"country|2019|2020\na|2|1\nb|1|2", "[2019] a > b; [2020] b > a"},
            {"a|2|1\nb|1|2", "a > b; b > a"},
            {"Title\na|2|1\nb|1|2", "a > b; b > a"},
            {"0.5|2\n0.7|1", "2 > 1; 1 > 2"},
            {"x|y\n0.5|2\n0.7|1", "[x] 2 > 1; [y] 1 > 2"},
            {"entrez|y\n7157|1\n672|2", "[f] 672 > 7157"},
            {"7157|.1\n672|.2", "[f] 672 > 7157", {{"label", "1"}}},
            {"m|x\nz|NA\na|1", "[f] a"},
        },
        scores);
}

TEST(ScoreTable, SaysWhatItLeavesOutOrGuesses) {
    expect_notes({{"Results\n" + board, "line 1: left out as a title: 1 row from \"Results\""},
                  {"model|acc\n|%\na|1\nb|2", "line 2: this row is taken as a part of the header"},
                  {board + "\nSum|1|1", "line 4: `footer` leaves out 1 row", {{"footer", "1"}}},
                  {"0.5|2\n0.7|1", "numbered by row"}},
                 scores);
    EXPECT_EQ(read(board, scores).notes, "");
}

TEST(ScoreTable, RefusesWhatItWouldHaveToGuess) {
    expect_errors(
        {
            {"m|x\na|1\nb|2\na|7",
             "line 4, column 1 (\"m\"): the label \"a\" is already in line 2"},
            {"m|x\na|1\n|2", "line 3, column 1 (\"m\"): the label is blank"},
            {board + "\nc|1", "line 4: this row has 2 cells"},
            {board + "\nc|1|2|3", "line 4: this row has 4 cells"},
            {board + "\n" + board, "line 4: this row repeats the header"},
            {board + "\nTotal|1.7|3", "set `footer`"},
            {board + "\n\nSource: us||", "set `footer`"},
            {"land|2019|2020\na|2|1\nb|1|2", "set `header`"},
            {"wine|1|2|3\na|2|1|1\nb|1|2|2", "set `header`"},
            {"7157|.1\n672|.2", "set `label`"},
            {"m|Rank|x\na|1|2\nb|2|1", "would be read as higher is better"},
            {"A|B|C\n1|2|3\n2|1|3", "set `items_in` to columns"},
            {"m|acc\na|0|5\nb|0|7", "line 2: this row has 3 cells"},
            {"model|acc", "no row of data"},
            {"m\na\nb", "one column only"},
            {"", "it is empty"},
            {"m|x\nZo\xeb|1", "line 2, column 1: the text is not UTF-8"},
            {board, "the columns are 1 \"model\", 2 \"acc\"", {{"columns", "f1"}}},
            {board, "columns run from 1 to 3", {{"columns", "2-9"}}},
            {board, "not a ranking", {{"columns", "acc"}, {"lower_is_better", "err"}}},
            {"model|3|2\na|1|2\nb|2|1", "one column's heading and another's", {{"columns", "2"}}},
            {board, "cannot both", {{"items_in", "rows"}, {"rankings_in", "rows"}}},
        },
        scores);
}

TEST(ScoreTable, ReadsARankingARow) {
    expect_rankings(
        {
            {"a|b|c\n3|1|2\n1|NA|1\nNA|NA|NA", "b > c > a; a = c; "},
            {"3|1|2\n1|2|3", "2 > 3 > 1; 1 > 2 > 3"},
            {"a|b|Wk\n1|2|4\n2|1|0,5", "4: a > b; 0.5: b > a", {{"weights", "Wk"}}},
            {"who|a|b\nAnn|1|2\nBob|2|1", "[Ann] a > b; [Bob] b > a"},
            {"Voter ID|a|b\n1|1|2\n2|2|1", "[1] a > b; [2] b > a"},
            {"|a|b\n1|1|2\n2|2|1", "[1] a > b; [2] b > a"},
            {"id|Rank these|\n|a|b\n7|2|1\n8|1|2", "[7] b > a; [8] a > b", {{"columns", "2-3"}}},
            {"task|a|b\nacc|1|2\nerr|1|2",
             "[acc] b > a; [err] a > b",
             {{"input", "scores"}, {"lower_is_better", "err"}}},
        },
        votes);
    expect_errors(
        {{"a|b|a\n1|2|3", "line 1, column 3 (\"a\"): the label \"a\" is already in column 1"},
         {"n|a|b\n1|1|2\n2|1|2\n3|2|1\n4|1|2", "set `label`"},
         {"7157|672|3\n1|2|3\n2|1|3", "set `header`"},
         {"a|b|w\n1|2|1\n2|1|", "line 3, column 3 (\"w\"): a weight", {{"weights", "w"}}},
         {"a|b\n1|2", "`draw` applies only", {{"draw", "a"}}}},
        votes);
}

TEST(NameTable, ReadsBallots) {
    const std::string ballots = "a|b|c\nb||a\nc";
    const std::string expected = "a > b > c; b > a; c";
    expect_rankings(
        {
            {ballots, expected},
            {"rank1|Rank2|rank3\n" + ballots, expected},
            {"gold|silver|bronze\n" + ballots, expected},
            {"Our vote\n\n" + ballots, expected},
            {"Our vote\n1st|2nd|3rd\n" + ballots, expected},
            {"choice 1|choice 10|choice 2\na|c|b", "a > b > c"},
            {"ballot|first|second\n1|a|b\n2|b|a", "[1] a > b; [2] b > a"},
            {"n|first|second\n3|a|b\n2|b|a", "3: a > b; 2: b > a", {{"weights", "n"}}},
            {"a|skip|a|Nan\nNan|NA|a",
             "a > Nan; Nan > a",
             {{"na", "skip"}, {"duplicates", "first"}}},
            {"7157|672|3\n672|7157", "7157 > 672 > 3; 672 > 7157"},
            {"a|b\nc|d", "a > b; c > d", {{"header", "no"}}},
            {"a|b|c", "a > b > c"},
            {"Choice A|Choice B\nChoice B|Choice A", "Choice A > Choice B; Choice B > Choice A"},
        },
        names);
    expect_notes({{"gold|silver|bronze\n" + ballots, "taken as the header"}}, names);
    expect_errors({{"a|b\nb|b", "line 2, column 2: \"b\" is repeated"},
                   {"a|b\nc|d", "set `header`"},
                   {"z\n" + ballots, "set `header`"},
                   {"first|second|count\na|b|3\nb|a|2", "column 3 (\"count\")"},
                   {"Ann|a|b\nBob|b|a\nCy|a|b\nDi|a|b", "set `label`"}},
                  names);
}

TEST(NameTable, ReadsListsSideBySide) {
    const std::string expected = "[x] a > b > c; [y] b > a";
    expect_rankings({{"x|y\na|b\nb|a\nc|", expected},
                     {"rank|x|y\n1|a|b\n2|b|a\n3|c", expected},
                     {"a|b\nb|a\nc", "a > b > c; b > a"},
                     {"x|y\na|b\nb|a", "[x] a > b; [y] 2: b > a", {{"weights", "y=2"}}}},
                    name_columns);
    expect_errors({{"x|y", "set `header`"}}, name_columns);
}

TEST(LongTable, FindsItsColumnsAndDirections) {
    const std::string expected = "[x] b > a; [y] a";
    expect_rankings(
        {
            {"judge|item|score\nx|a|1\ny|a|5\nx|b|2\ny|b|NA", expected},
            {"x|a|1\ny|a|5\nx|b|7", expected},
            {"model|score|task|date\na|1|x|May\na|5|y|May\nb|2|x|June", expected},
            {"p|q|r\na|x|1\na|y|5\nb|x|7", expected, {{"columns", "q,p,r"}}},
            {"list|gene|rank\nx|a|2\ny|a|5\nx|b|1", expected},
            {"list|gene|p\nx|a|.2\ny|a|.5\nx|b|.1", expected, {{"lower_is_better", "p"}}},
            {"list|gene|v\nx|a|2\ny|a|5\nx|b|1", expected, {{"lower_is_better", "x"}}},
            {"list|gene\nx|b\ny|a\nx|a", "[x] b > a; [y] a"},
            {"r|i|v|w\nx|a|1|2\nx|b|7|2", "[x] 2: b > a", {{"weights", "w"}}},
            {"r|i|v\nx|a|1\nx|b|ns\ny|c|1", "[x] a / c; [y] c / a = b", {{"unlisted", "ns"}}},
        },
        long_layout);
    expect_notes({{"p|q|r\nx|a|1", "rankings from column \"p\""},
                  {"judge|item|score\nAnn|a|1\nANN|b|1", "different rankings"}},
                 long_layout);
    expect_errors({{"r|i|v\nx|a|1\ny|a|1\nx|a|7", "line 4, column 2 (\"i\"): the ranking \"x\""},
                   {"r|i|v|w\nx|a|1|2\nx|b|7|3", "the weight 2 on line 2", {{"weights", "w"}}},
                   {"p|q|r|s\nx|a|1|2", "name them in that order"}},
                  long_layout);
}
