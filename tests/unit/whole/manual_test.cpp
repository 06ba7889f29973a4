// The reference pages against the library.
#include "model/limits.hpp"
#include "solve/solve.hpp"

#include "api/options.hpp"
#include "handles.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <set>
#include <sstream>

namespace {

using Names = std::set<std::string>;

std::string page(const std::string &name) {
    std::ostringstream text;
    text << std::ifstream(KCF_SOURCE_DIR "/docs/" + name).rdbuf();
    return text.str();
}

// The names between backquotes in the first column of the tables in `text`.
Names first_column(const std::string &text) {
    Names names;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream cell(line.rfind("| `", 0) == 0 ? line.substr(0, line.find('|', 1)) : "");
        for (std::string name; std::getline(cell, name, '`') && std::getline(cell, name, '`');) {
            names.insert(name);
        }
    }
    return names;
}

// Those of a section of results.md, with those that it takes over from others.
Names documented_fields(const std::string &call) {
    const std::string text = page("results.md");
    const auto section = [&](const std::string &title) {
        const std::size_t start = text.find("## " + title);
        const std::size_t end =
            std::min(text.find("\n## ", start), text.find("\nThese come only", start));
        return text.substr(start, end - start);
    };
    const std::string own = section("`" + call + "`");
    const bool extends_solve = own.find("The fields of `kcf_solve`") != std::string::npos;
    return first_column(section("Every result") + own +
                        (extends_solve ? section("`kcf_solve`") : ""));
}

Names fields_of(const kcf_result *result) {
    Names names;
    for (int index = 0; const char *name = kcf_result_field(result, index); ++index) {
        EXPECT_TRUE(names.insert(name).second) << name << " stands twice";
    }
    return names;
}

std::string with_commas(std::uint64_t number) {
    std::string text = std::to_string(number);
    for (int at = static_cast<int>(text.size()) - 3; at > 0; at -= 3) {
        text.insert(at, ",");
    }
    return text;
}

} // namespace

TEST(Manual, ListsEveryOptionWithItsDefaultAndChoices) {
    const std::string text = page("options.md");
    Names names;
    for (int index = 0; const kcf::OptionRow *option = kcf::option_row(index); ++index) {
        names.insert(option->name);
        const std::size_t start = text.find(std::string("\n| `") + option->name + "` |");
        ASSERT_NE(start, std::string::npos) << option->name;
        const std::string row = text.substr(start, text.find('\n', start + 1) - start);
        if (*option->default_value != '\0') {
            EXPECT_NE(row.find(std::string("| `") + option->default_value + "` |"),
                      std::string::npos)
                << row;
        }
        for (const std::string_view choice : kcf::comma_separated(option->choices)) {
            EXPECT_TRUE(choice.empty() ||
                        row.find("`" + std::string(choice) + "`") != std::string::npos)
                << choice << row;
        }
    }
    EXPECT_EQ(first_column(text), names);
}

TEST(Manual, ListsEveryFieldOfEveryResult) {
    const naive::Context ctx({2, {{{0, 1}}, {{0, 1}}}}, naive::preset("gpdp"));
    EXPECT_EQ(fields_of(ctx.solve()), documented_fields("kcf_solve"));
    EXPECT_EQ(fields_of(ctx.score({0, 1})), documented_fields("kcf_score"));
    EXPECT_EQ(fields_of(ctx.run(kcf_partition)), documented_fields("kcf_partition"));
    EXPECT_EQ(fields_of(ctx.run(kcf_medians)), documented_fields("kcf_medians"));
    EXPECT_EQ(fields_of(ctx.run(kcf_describe_scheme)), documented_fields("kcf_describe_scheme"));
    EXPECT_EQ(fields_of(ctx.run(kcf_stability)), documented_fields("kcf_stability"));
    const auto compare = [](kcf_ctx *one, kcf_result **result) {
        return kcf_compare_schemes(one, one, result);
    };
    EXPECT_EQ(fields_of(ctx.run(compare)), documented_fields("kcf_compare_schemes"));
    const auto explain = [](kcf_ctx *one, kcf_result **result) {
        return kcf_explain(one, "0", "1", result);
    };
    EXPECT_EQ(fields_of(ctx.run(explain)), documented_fields("kcf_explain"));
}

TEST(Manual, ListsEveryFieldThatAnOptionAdds) {
    naive::Context ctx({2, {{{0, 1}}, {{0, 1}}}}, naive::preset("gpdp"));
    const std::array start{"1", "0"};
    ctx.require(kcf_set_start(ctx, start.data(), nullptr, 2));
    ctx.set("top", "1").set("require", "0 > 1").set("tiers", "2").set("proof", "1");
    const Names documented = first_column(page("results.md"));
    for (const std::string &name : fields_of(ctx.solve())) {
        EXPECT_EQ(documented.count(name), 1U) << name;
    }
}

TEST(Manual, StatesTheLimits) {
    const std::string text = page("limits.md");
    for (const std::uint64_t limit :
         std::initializer_list<std::uint64_t>{kcf::max_items, kcf::max_rankings, kcf::max_entries,
                                              kcf::max_label_bytes, kcf::max_table_items}) {
        EXPECT_NE(text.find("| " + with_commas(limit) + " "), std::string::npos) << limit;
    }
}

TEST(Manual, DefaultsAreThoseOfTheSolver) {
    const auto values = [](const kcf::SolveOptions &options) {
        return std::tuple(options.method, options.seed, options.work_limit, options.memory_limit,
                          options.use_components, options.use_strict_median, options.parcons_size,
                          options.medrank_share);
    };
    EXPECT_EQ(values(kcf::default_options().solve), values({}));
}
