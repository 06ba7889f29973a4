#include "reading.hpp"

using namespace reading;

namespace {

const Options pairs{{"input", "pairs"}};
const Options matrix{{"input", "matrix"}};

// The cost of putting the first item before the second, then of the reverse.
std::string costs(const std::string &text, const char *first, const char *second) {
    naive::Context context;
    if (add(context.set("input", "matrix"), text) != KCF_OK) {
        return kcf_error(context);
    }
    std::string scores;
    for (const auto &[ahead, behind] : {std::pair(first, second), std::pair(second, first)}) {
        std::vector<int32_t> ranks(kcf_item_count(context), 3);
        ranks.at(kcf_find_item(context, ahead)) = 1;
        ranks.at(kcf_find_item(context, behind)) = 2;
        kcf_result *result = nullptr;
        kcf_score(context, nullptr, ranks.data(), kcf_item_count(context), &result);
        scores += std::to_string(static_cast<int>(2 * kcf_result_score(result))) + " ";
        kcf_result_free(result);
    }
    return scores;
}

} // namespace

TEST(Pairs, AreAWinnerAndALoser) {
    const std::string games = "a > b; b > c";
    expect_rankings({{"a,b\nb,c", games},
                     {"a b\nb c", games},
                     {"winner,loser\na,b\nb,c", games},
                     {"loser,winner\nb,a\nc,b", games},
                     {"date,Winner,Loser,round,year\nMay,a,b,1,2020\nMay,b,c,2,2020", games},
                     {"v1,v7\nv2,v3", "v1 > v7; v2 > v3"},
                     {"from,to\n1,2\n2,3", "1 > 2; 2 > 3"},
                     {"a,b\nb,b\nb,c", games}},
                    pairs);
    expect_questions({{"winner,loser,n\na,b,3\nb,c,1", "weights", "n", "3: a > b; b > c"},
                      {"Sieger,Verlierer\na,b\nc,d", "header", "yes", "a > b; c > d"},
                      {"a,b\nb,NA", "na", "NA", "a > b"}},
                     pairs);
}

TEST(Pairs, HaveAnOutcomeAsALabelASideOrADraw) {
    const std::string games = "a > b; c > b; a = c";
    const auto table = [](const char *header, const char *first, const char *second,
                          const char *draw) {
        return header + std::string("\na,b,") + first + "\nb,c," + second + "\nc,a," + draw;
    };
    expect_rankings(
        {{table("x,y,z", "a", "c", "draw"), games},
         {table("left,right,winner", "left", "right", "tie"), games},
         {table("right,left,winner", "right", "left", "tie"), games},
         {table("model_a,model_b,winner", "model_a", "model_b", "tie (bothbad)"), games},
         {table("HomeTeam,AwayTeam,FTR", "H", "A", "D"), games},
         {"HomeTeam,AwayTeam,FTR\nA,B,H\nB,A,A\nC,A,A", "A > B; A > B; A > C"},
         {table("away,home,result", "away", "home", "draw"), games},
         {table("Heim,Gast,Sieg", "Heim", "Gast", "X"), games},
         {table("p,q,r", "1", "0", "0.5"), games},
         {table("p,q,r", "1", "2", "X"), games},
         {table("p,q,r", "W", "L", "D"), games},
         {table("White,Black,Result", "1-0", "0-1", "1/2-1/2"), games},
         {table("p,q,r", "3:1", "0:2", "1:1"), games},
         {table("p,q,r", "a", "c", ""), "a > b; c > b"},
         {"id,winner,left,right\n7,left,a,b\n7,right,b,c\n8,tie,c,a", games},
         {"left,right,winner\na,b,left\nb,c,right",
          "a > b; c > b",
          {{"columns", "right,left,winner"}}}},
        pairs);
    expect_questions(
        {{table("p,q,r", "a", "c", "Remis"), "draw", "Remis", games},
         {table("p,q,r", "gauche", "droite", "tie"), "outcomes", "gauche,droite", games},
         {table("p,q,r", "0", "1", "1"), "outcomes", "0,1", "a > b; c > b; a > c"},
         {table("Gast,Heim,r", "away", "home", "draw"), "outcomes", "away,home", games}},
        pairs);
}

TEST(Pairs, HaveTwoScores) {
    const std::string games = "a > b; c > b; a = c";
    expect_rankings(
        {{"h,a,hg,ag\nx,b,2,1\nb,c,0,3\nc,x,1,1", "x > b; c > b; x = c"},
         {"a,2,1,b\nb,0,3,c\nc,1,1,a", games},
         {"date,home,hs,away,as,city\nMay,a,2,b,1,X1\nMay,b,0,c,3,Y\nJune,c,1,a,1,Z\nJuly,a,,c,,Z",
          games},
         {"time,season,h,g,x,y\n15:30,2023-24,a,b,2,1\n15:00,2023-24,b,c,0,3\n18:00,2023-24,c,a,1,"
          "1",
          games},
         {"a,b,70,72\nb,c,75,71", "a > b; c > b", {{"lower_is_better", "all"}}}},
        pairs);
    expect_questions({{"S,V,Jahr,Runde\na,b,2020,3\nb,c,2021,4\nc,a,2021,5\na,c,2022,3", "columns",
                       "S,V", "a > b; b > c; c > a; a > c"}},
                     pairs);
    expect_errors({{"a,b,2,x\nb,c,1,1\nc,a,1,2", "\"x\" is not a number", {{"columns", "1-4"}}},
                   {"h,g,x,y,host\na,b,0,1,a\nb,c,2,1,b\nc,a,1,3,c", "`columns`"},
                   {"a,a", "no row has two items"}},
                  pairs);
}

TEST(Matrix, IsReadHoweverItIsLabelled) {
    for (const char *text :
         {",a,b\na,0,3\nb,1,0", "team,b,a\na,3,-\nb,x,1", "a,b\n0,3\n1,0", "a,,3\nb,1,",
          "a,b,team\n0,3,a\n1,0,b", "\"a\" \"b\"\n\"a\" 0 3\n\"b\" 1 0", "team,1,2\na,X,3\nb,1,X",
          "team,AAA,BBB\na,,3\nb,1,"}) {
        EXPECT_EQ(costs(text, "a", "b"), "2 6 ") << text;
    }
    for (const char *text :
         {"0,3\n1,0", ",3\n1,", "2\n 0 3\n 1 0", ",1,2\n1,0,3\n2,1,0", "3\n0 3 0\n1 0 0\n0 0 0"}) {
        EXPECT_EQ(costs(text, "1", "2"), "2 6 ") << text;
    }
    EXPECT_EQ(costs(",a,b\na,,1\xc2\xbd\nb,\xc2\xbd,", "a", "b"), "1 3 ");
}

TEST(Matrix, OfScoresIsALeaguesCrossTable) {
    expect_rankings({{"Home \\ Away,AAA,BBB,CCC\na,\xe2\x80\x94,2\xe2\x80\x93"
                      "1,0-0\nb,3-0,\xe2\x80\x94,\nc,1:2,1-0,X",
                      "a > b; a = c; b > a; a > c; c > b"}},
                    matrix);
}

TEST(Matrix, RefusesWhatIsNone) {
    expect_errors({{",a,b,c\na,0,1,2\nb,1,0,2", "has 2 rows and 3 columns"},
                   {"a,0,1\nb,1,0\nc,2,2", "has 3 rows and 2 columns"},
                   {",a,b\na,0,-1\nb,1,0", "line 2, column 3 (\"b\"): a cell is the weight"},
                   {",a,b\na,0,x\nb,1,0", "\"x\" is not a number"},
                   {",b,c,z\na,0,1,1\nb,1,0,1\nc,1,1,0", "no column is headed \"a\""},
                   {",a,b,Summe\na,0,3,3\nb,2,0,2\nSumme,2,3,5", "sum up the others"},
                   {",a,a\na,0,1\na,1,0", "repeated"}},
                  matrix);
}
