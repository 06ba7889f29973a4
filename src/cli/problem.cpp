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

struct Tracer {
    Progress &progress;
    std::string prefix;
};

void on_trace(void *user, const char *line) {
    const Tracer &tracer = *static_cast<Tracer *>(user);
    tracer.progress.print("", message_of(tracer.prefix + line));
}

// A ranking from a file, as the C interface takes it. Without a file it has no items.
class RankingArgument {
public:
    RankingArgument(const Problem &problem, const SideFile &file) {
        if (!file.path.empty()) {
            given_ = parse_given_ranking(file.content, source_name(file.path), problem.context,
                                         problem.name());
        }
        for (const std::string &label : given_.labels) {
            labels_.push_back(label.c_str());
        }
    }

    const char *const *labels() const { return labels_.data(); }
    const int32_t *ranks() const { return given_.ranks.data(); }
    int32_t count() const { return static_cast<int32_t>(labels_.size()); }

private:
    GivenRanking given_;
    std::vector<const char *> labels_;
};

kcf_status call_library(const Problem &problem, const RankingArgument &given, kcf_result **result) {
    kcf_ctx *ctx = problem.context.get();
    const std::vector<std::string> &pair = problem.arguments.pair;
    switch (problem.arguments.command) {
    case Command::score:
        return kcf_score(ctx, given.labels(), given.ranks(), given.count(), result);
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

Problem read_problem(const Arguments &arguments, const std::vector<std::string> &files) {
    Problem problem{arguments, files, std::nullopt, configured_context(arguments), {}};
    problem.notes = load(problem.context, arguments, files);
    return problem;
}

Problem part_of(const Problem &whole, int index) {
    Problem part{whole.arguments,
                 whole.files,
                 kcf_problem_name(whole.context.get(), index),
                 configured_context(whole.arguments),
                 {}};
    part.context.check(kcf_load_problem(part.context.get(), whole.context.get(), index));
    part.notes = adjust(part.context, part.arguments);
    return part;
}

void compute(Problem &problem, int threads, Progress &progress) {
    const Arguments &arguments = problem.arguments;
    const Context &context = problem.context;
    Tracer tracer{progress, problem.is_one_of_several() ? problem.name() + ": " : ""};
    context.set("threads", std::to_string(threads));
    context.set("proof", arguments.proof.empty() ? "0" : "1");
    context.check(kcf_set_progress(context.get(), on_progress, &progress));
    context.check(kcf_set_trace(context.get(), arguments.verbose ? on_trace : nullptr, &tracer));
    const RankingArgument start(problem, arguments.start);
    context.check(kcf_set_start(context.get(), start.labels(), start.ranks(), start.count()));
    const RankingArgument given(problem, arguments.ranking);

    catch_interrupts();
    problem.started = std::chrono::steady_clock::now();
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
    for (std::string &note : problem.result.sentences("note")) {
        problem.notes.push_back(std::move(note));
    }
}

} // namespace cli
