// Several sources in one profile, several problems in one source, and tables that come as columns.
#include "reading.hpp"

#include <array>
#include <cmath>

using namespace reading;

namespace {

std::string problems_of(const naive::Context &source) {
    std::string text;
    for (int32_t index = 0; const char *name = kcf_problem_name(source, index); ++index) {
        const naive::Context one;
        EXPECT_EQ(kcf_load_problem(one, source, index), KCF_OK);
        text += name + (" {" + show(one) + "} ");
    }
    return text;
}

std::string solve_error(naive::Context &context) {
    kcf_result *result = nullptr;
    kcf_solve(context.set("unranked", "last"), &result);
    kcf_result_free(result);
    return kcf_error(context);
}

void read_studies(naive::Context &context) {
    context.set("input", "scores").set("columns", "p");
    ASSERT_EQ(add(context, "g,fc,p\na,2,.01\nb,1,.02\nc,1,.5\nd,1,.9", "in/x.csv"), KCF_OK);
    ASSERT_EQ(add(context, "g,fc,p\nc,2,.01\nd,1,.7\ne,1,.03", "in/y.csv.gz"), KCF_OK);
}

} // namespace

TEST(Arrays, RefuseTheCutsThatOnlyReadersMake) {
    const std::array labels{"a", "b"};
    const std::array<int32_t, 2> ids{0, 1};
    const std::array<double, 4> values{1, 2, 3, 4};
    for (const std::string option : {"keep", "cutoff"}) {
        naive::Context context;
        ASSERT_EQ(add(context, "b > a"), KCF_OK);
        context.set(option.c_str(), "1");
        for (const kcf_status status :
             {kcf_add_ranking(context, labels.data(), nullptr, 2, 1),
              kcf_add_ranking_ids(context, ids.data(), nullptr, 2, 1),
              kcf_replace_ranking(context, 0, labels.data(), nullptr, 2),
              kcf_add_scores(context, labels.data(), 2, values.data(), 1, nullptr, nullptr),
              kcf_add_records(context, ids.data(), ids.data(), values.data(), 2, 2, nullptr,
                              nullptr),
              kcf_add_comparisons(context, ids.data(), &ids[1], nullptr, nullptr, 1),
              kcf_add_matrix(context, labels.data(), 2, values.data())}) {
            EXPECT_EQ(status, KCF_ERROR_OPTION);
        }
        EXPECT_EQ(std::string(kcf_error(context)).find('`' + option + "` applies only"), 0U);
        EXPECT_EQ(show(context), "b > a");
        ASSERT_EQ(kcf_set_option(context, option.c_str(), nullptr), KCF_OK);
        EXPECT_EQ(kcf_add_ranking(context, labels.data(), nullptr, 2, 1), KCF_OK);
    }
}

TEST(Studies, KeepTheirBestAndHaveTheRestAsTheirScope) {
    for (const auto &[option, value] : {std::pair("keep", "2"), std::pair("cutoff", "0.05")}) {
        naive::Context context;
        read_studies(
            context.set("lower_is_better", "all").set(option, value).set("weights", "y=1/2"));
        EXPECT_EQ(show(context), "[in/x.csv] a > b / e; [in/y.csv.gz] 0.5: c > e / a = b");
        EXPECT_EQ(kcf_item_count(context), 4);
        EXPECT_EQ(solve_error(context), "");
    }
    expect_rankings(
        {{"a > b = c > d\nd > a > e", "a > b = c; d > a / b = c", {{"keep", "2"}}},
         {"a\na\nb\nc", "[f] a > b", {{"keep", "2"}, {"input", "list"}, {"duplicates", "first"}}},
         {"g|v\na|9\nb|5\nc|4", "[f] a > b", {{"input", "scores"}, {"cutoff", "5"}}}});
}

TEST(Studies, AreNamedByTheirFiles) {
    naive::Context context;
    read_studies(
        context.set("lower_is_better", "x").set("higher_is_better", "y").set("weights", "3,2"));
    EXPECT_EQ(show(context), "[in/x.csv] 3: a > b > c > d; [in/y.csv.gz] 2: d > e > c");
    std::array<int32_t, 2> found{};
    for (const char *name : {"y", "y.csv", "in/y.csv.gz", "2"}) {
        EXPECT_EQ(kcf_find_rankings(context, name, found.data()), 1);
        EXPECT_EQ(found[0], 1);
    }
    EXPECT_EQ(kcf_find_rankings(context, "3", found.data()), 0);
}

TEST(Studies, ANameThatNoSourceBringsFailsTheComputation) {
    for (const auto &[weights, error] : {std::pair("z=2", "no ranking is called \"z\""),
                                         std::pair("1,2,3", "3 weights for 2 rankings")}) {
        naive::Context context;
        read_studies(context.set("lower_is_better", "all").set("weights", weights));
        EXPECT_NE(solve_error(context).find(error), std::string::npos);
    }
}

TEST(Problems, ComeFromEveryLayout) {
    const std::vector<Case> cases{
        {"k,m,x,y\nA,a,7,2\nB,c,5,6\nA,b,5,4",
         "A {[x] a > b; [y] b > a} B {[x] c; [y] c} ",
         {{"input", "scores"}}},
        {"k,a,b\nA,1,2\nB,2,1\nA,2,1",
         "A {a > b; b > a} B {b > a} ",
         {{"input", "ranks"}, {"items_in", "columns"}}},
        {"k,1st,2nd\nA,a,b\nB,c,a", "A {a > b} B {c > a} ", {{"input", "names"}}},
        {"k,judge,item,score\nA,x,a,1\nB,x,a,2\nA,x,b,3",
         "A {[x] b > a} B {[x] a} ",
         {{"input", "long"}}},
        {"k,winner,loser\nA,a,b\nB,b,c", "A {a > b} B {b > c} ", {{"input", "pairs"}}}};
    for (const Case &given : cases) {
        naive::Context context;
        for (const auto &[name, value] : given.options) {
            context.set(name.c_str(), value);
        }
        EXPECT_EQ(add(context.set("by", "k"), given.text), KCF_OK) << kcf_error(context);
        EXPECT_EQ(problems_of(context), given.expected);
        EXPECT_NE(solve_error(context).find("several problems"), std::string::npos);
    }
}

TEST(Problems, OfTrecRunsJoinByQueryAndSurviveAFailedRead) {
    naive::Context context;
    context.set("input", "trec");
    ASSERT_EQ(add(context, "q1 Q0 a 1 9.5 s\nq1 Q0 b 2 -1 s\nq2 Q0 c 1 3 s"), KCF_OK);
    ASSERT_EQ(add(context, "q2\tQ0\td\t0\t0\tt\nq2\tQ0\tc\t1\t0\tt"), KCF_OK);
    const std::string expected = "q1 {[s] a > b} q2 {[s] c; [t] d > c} ";
    EXPECT_EQ(problems_of(context), expected);
    EXPECT_EQ(add(context, "q1 Q0 z 1 2 u\nq3 Q0 a 1 2 u\nq3 Q0 a 2 1 u"), KCF_ERROR_INPUT);
    EXPECT_EQ(problems_of(context), expected);
    EXPECT_EQ(add(context, "q1 Q0 a 1 0.2 u\nq1 Q0 b 2 0.7 u"), KCF_ERROR_INPUT); // distances?
    ASSERT_EQ(kcf_load_problem(context, context, 1), KCF_OK);
    EXPECT_EQ(context.set("unranked", "last").run(kcf_solve).texts("by"),
              std::vector<std::string>{"q2"});
}

TEST(LongTable, KeysARankingBySeveralColumns) {
    const std::string votes = "Year|From|To|Points\n1|N|a|12\n1|N|b|8\n2|N|a|1\n2|N|b|12";
    expect_questions({{votes, "ranking_label", "Year", "[1 / N] a > b; [2 / N] b > a"},
                      {votes, "ranking_label", "From,Year", "[N / 1] a > b; [N / 2] b > a"}},
                     {{"input", "long"}, {"columns", "From,To,Points"}});
    expect_questions({{"Baum|Wer|place\na|x|1\nb|x|2\na|y|1\nb|y|2", "columns", "2,1,3",
                       "[x] a > b; [y] a > b"}},
                     {{"input", "long"}});
}

TEST(Columns, AreReadAsTheirFileWouldBe) {
    const std::array<const char *, 4> headings{"size", "x", "y", ""};
    const std::array<double, 3> sizes{7, 13, 100000};
    const std::array<double, 3> x{0.5, NAN, -1};
    const std::array<const char *, 3> y{"20", "30", nullptr};
    const std::array<const char *, 3> row_names{"a", "a", "b"};
    const std::array<const char *const *, 4> texts{nullptr, nullptr, y.data(), row_names.data()};
    const std::array<const double *, 4> numbers{sizes.data(), x.data(), nullptr, nullptr};
    naive::Context context;
    context.set("input", "scores").set("label", "4-4");
    const auto read = [&] {
        return kcf_read_columns(context, headings.data(), texts.data(), numbers.data(), 4, 3, "d");
    };
    EXPECT_EQ(read(), KCF_ERROR_INPUT);
    EXPECT_NE(std::string(kcf_error(context)).find("d, row 2, column 4"), std::string::npos);
    context.set("label", "4-4,size").set("na", "-1");
    EXPECT_EQ(read(), KCF_OK);
    EXPECT_EQ(show(context), "[x] a / 7; [y] a / 13 > a / 7");
    EXPECT_STREQ(kcf_item_label(context, 2), "b / 100000");
}
