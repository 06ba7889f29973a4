#include "reading.hpp"

#include <algorithm>
#include <sstream>

namespace reading {
namespace {

std::vector<std::string> split(const std::string &text, char separator) {
    std::vector<std::string> parts{""};
    for (const char byte : text) {
        if (byte == separator) {
            parts.emplace_back();
        } else {
            parts.back() += byte;
        }
    }
    return parts;
}

kcf_status read_table(kcf_ctx *ctx, const std::string &text) {
    std::vector<std::vector<std::string>> rows;
    std::size_t width = 0;
    for (const std::string &line : split(text, '\n')) {
        rows.push_back(split(line, '|'));
        width = std::max(width, rows.back().size());
    }
    std::vector<const char *> cells;
    for (const auto &row : rows) {
        for (std::size_t column = 0; column < width; ++column) {
            cells.push_back(column < row.size() ? row[column].c_str() : nullptr);
        }
    }
    return kcf_read_cells(ctx, cells.data(), static_cast<int32_t>(rows.size()),
                          static_cast<int32_t>(width), nullptr, "f");
}

void show_ranking(std::ostream &out, kcf_ctx *ctx, int ranking, bool with_scope) {
    std::vector<int32_t> ranks(kcf_item_count(ctx));
    kcf_ranking_ranks(ctx, ranking, ranks.data());
    std::map<int32_t, std::string> buckets;
    for (int item = 0; item < kcf_item_count(ctx); ++item) {
        std::string &bucket = buckets[ranks[item]];
        bucket.append(bucket.empty() ? "" : " = ").append(kcf_item_label(ctx, item));
    }
    if (*kcf_ranking_name(ctx, ranking) != '\0') {
        out << '[' << kcf_ranking_name(ctx, ranking) << "] ";
    }
    if (kcf_ranking_weight(ctx, ranking) != 1) {
        out << kcf_ranking_weight(ctx, ranking) << ": ";
    }
    for (auto bucket = buckets.lower_bound(1); bucket != buckets.end(); ++bucket) {
        out << (bucket->first == 1 ? "" : " > ") << bucket->second;
    }
    if (with_scope && buckets.count(KCF_RANK_OUT_OF_SCOPE) != 0) {
        out << " / " << buckets[KCF_RANK_OUT_OF_SCOPE];
    }
}

Outcome read_case(const Case &given, const Options &shared) {
    Options options = given.options;
    options.insert(shared.begin(), shared.end());
    return read(given.text, options);
}

} // namespace

kcf_status add(kcf_ctx *ctx, const std::string &text, const char *source) {
    return kcf_read_text(ctx, text.data(), static_cast<int64_t>(text.size()), source);
}

std::string show(kcf_ctx *ctx, bool with_scopes) {
    std::ostringstream out;
    for (int ranking = 0; ranking < kcf_ranking_count(ctx); ++ranking) {
        out << (ranking == 0 ? "" : "; ");
        show_ranking(out, ctx, ranking, with_scopes);
    }
    return out.str();
}

Outcome read(const std::string &text, const Options &options) {
    naive::Context context;
    for (const auto &[name, value] : options) {
        context.set(name.c_str(), value);
    }
    const std::string format = options.count("input") != 0 ? options.at("input") : "";
    const bool in_cells = !format.empty() && format != "list" && format != "preflib" &&
                          text.find('|') != std::string::npos &&
                          text.find("|--") == std::string::npos;
    const kcf_status status = in_cells ? read_table(context, text) : add(context, text, "f");
    Outcome outcome{"", "", "", kcf_error(context), kcf_item_count(context)};
    // Every other item is outside a comparison's scope, which would only clutter the cases.
    outcome.rankings = show(context, format != "pairs" && format != "matrix");
    if (status == KCF_OK) {
        const naive::Result result = context.set("unranked", "last").run(kcf_describe_scheme);
        for (const char *field : {"note", "reading"}) {
            for (const std::string &sentence : result.texts(field)) {
                (*field == 'n' ? outcome.notes : outcome.reading) += sentence + "\n";
            }
        }
    }
    return outcome;
}

void expect_rankings(const std::vector<Case> &cases, const Options &shared) {
    for (const Case &given : cases) {
        const Outcome outcome = read_case(given, shared);
        EXPECT_EQ(outcome.error + outcome.rankings, given.expected) << given.text;
    }
}

void expect_errors(const std::vector<Case> &cases, const Options &shared) {
    for (const Case &given : cases) {
        const Outcome outcome = read_case(given, shared);
        EXPECT_NE(outcome.error.find(given.expected), std::string::npos)
            << given.text << "\ngave: " << outcome.error << outcome.rankings;
        EXPECT_EQ(outcome.item_count, 0) << given.text;
        EXPECT_EQ(outcome.rankings, "") << given.text;
    }
}

void expect_questions(const std::vector<Question> &questions, const Options &shared) {
    for (const Question &question : questions) {
        const std::string error = read_case({question.text, "", question.options}, shared).error;
        const std::size_t start = error.find('`') + 1;
        EXPECT_EQ(error.substr(start, error.find('`', start) - start), question.option)
            << question.text << "\ngave: " << error;
        Options answered = question.options;
        answered[question.option] = question.answer;
        expect_rankings({{question.text, question.expected, answered}}, shared);
    }
}

void expect_notes(const std::vector<Case> &cases, const Options &shared) {
    for (const Case &given : cases) {
        const Outcome outcome = read_case(given, shared);
        EXPECT_NE((outcome.notes + outcome.reading).find(given.expected), std::string::npos)
            << given.text << "\ngave: " << outcome.error << outcome.notes << outcome.reading;
    }
}

} // namespace reading
