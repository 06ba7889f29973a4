#include "problem.hpp"

#include "input/files.hpp"
#include "input/given_ranking.hpp"
#include "input/input.hpp"
#include "interrupt.hpp"
#include "progress.hpp"
#include "text.hpp"

namespace cli {
namespace {

int32_t on_progress(void *progress, double score, double lower_bound, double seconds) {
    static_cast<Progress *>(progress)->show_bounds(score, lower_bound, seconds);
    return interrupted() ? 1 : 0;
}

kcf_status score(const Problem &problem, const GivenRanking &given, kcf_result **result) {
    std::vector<const char *> labels;
    labels.reserve(given.labels.size());
    for (const std::string &label : given.labels) {
        labels.push_back(label.c_str());
    }
    return kcf_score(problem.context.get(), labels.data(), given.ranks.data(),
                     static_cast<int32_t>(labels.size()), result);
}

kcf_status call_library(const Problem &problem, const GivenRanking &given, kcf_result **result) {
    kcf_ctx *ctx = problem.context.get();
    const std::vector<std::string> &pair = problem.arguments.pair;
    switch (problem.arguments.command) {
    case Command::score:
        return score(problem, given, result);
    case Command::partition:
        return kcf_partition(ctx, result);
    case Command::medians:
        return kcf_medians(ctx, result);
    case Command::scheme:
        return kcf_describe_scheme(ctx, result);
    case Command::explain:
        return kcf_explain(ctx, pair[0].c_str(), pair[1].c_str(), result);
    case Command::stability:
        return kcf_stability(ctx, result);
    default:
        return kcf_solve(ctx, result);
    }
}

// The other scheme is a preset, with the same tie penalty; or B:T; or B alone, without ties.
Result compare_schemes(const Problem &problem) {
    const Arguments &arguments = problem.arguments;
    const Context other;
    try {
        std::string_view vectors = arguments.other_scheme;
        if (vectors.find(',') == std::string_view::npos) {
            other.set("scheme", arguments.other_scheme);
            if (!arguments.option("tie_penalty").empty()) {
                other.set("tie_penalty", arguments.option("tie_penalty"));
            }
        } else {
            other.set("before", std::string(take_until(vectors, ':')));
            other.set(vectors.empty() ? "no_ties" : "tied",
                      vectors.empty() ? "1" : std::string(vectors));
        }
    } catch (const Failure &failure) {
        throw Failure(Exit::bad_usage, std::string("in --compare, ") + failure.what());
    }
    kcf_result *result = nullptr;
    problem.context.check(kcf_compare_schemes(problem.context.get(), other.get(), &result));
    return Result(result);
}

} // namespace

Problem compute(const Arguments &arguments, std::vector<std::string> files, int threads,
                Progress &progress) {
    Problem problem{arguments, std::move(files), configured_context(arguments),
                    Result(),  Result(),         {}};
    const Context &context = problem.context;
    context.set("threads", std::to_string(threads));
    context.check(kcf_set_progress(context.get(), on_progress, &progress));
    problem.notes = load(context, arguments, problem.files);
    GivenRanking given;
    if (arguments.command == Command::score) {
        // It is UTF-8 whatever the input is, since kcf writes nothing else.
        given = parse_given_ranking(read_file(arguments.ranking_file, ""),
                                    source_name(arguments.ranking_file), context, problem.name());
    }

    catch_interrupts();
    kcf_result *result = nullptr;
    const kcf_status status = call_library(problem, given, &result);
    problem.result = Result(result);
    if (status == KCF_ERROR_STOPPED && interrupted()) {
        throw Failure(Exit::interrupted, "interrupted before there was a result");
    }
    context.check(status);
    if (!arguments.other_scheme.empty()) {
        problem.comparison = compare_schemes(problem);
    }
    for (const std::string &note : problem.result.texts("note")) {
        problem.notes.push_back(respelt(note));
    }
    return problem;
}

} // namespace cli
