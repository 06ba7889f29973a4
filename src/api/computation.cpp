#include "api/computation.hpp"

#include "api/requirement_text.hpp"
#include "api/start.hpp"
#include "api/summary.hpp"
#include "support/platform.hpp"
#include "support/text.hpp"

#include <cmath>

namespace kcf {
namespace {

ControlSettings control_settings(kcf_ctx &ctx) {
    const Options &options = ctx.options;
    ControlSettings settings;
    settings.threads = options.threads > 0 ? options.threads : available_cores();
    settings.vector_path = options.vector_path;
    settings.time_limit = options.time_limit;
    settings.cancel = &ctx.cancel;
    settings.progress_interval = options.progress_interval;
    if (ctx.progress != nullptr) {
        settings.progress = [&ctx](double score, double lower_bound, double seconds) {
            // A C++ caller's exception must not unwind through lp_solve or past running threads.
            try {
                return ctx.progress(ctx.progress_user, score, lower_bound, seconds) != 0;
            } catch (const std::exception &) {
                return true;
            }
        };
    }
    if (ctx.trace != nullptr) {
        settings.trace = [&ctx](const std::string &line) {
            try {
                ctx.trace(ctx.trace_user, line.c_str());
            } catch (const std::exception &) {
                ctx.cancel = true;
            }
        };
    }
    return settings;
}

void note_rounding(Texts &notes, const std::string &what, const Unit &unit) {
    if (unit.rounded) {
        notes.push_back("The " + what + " have no small common denominator, so they were rounded " +
                        "down to multiples of " + format_number(unit.value(1)) +
                        " for the search. Scores and bounds hold for the " + what + " as given.");
    }
}

void add_common_fields(Computation &call) {
    Texts labels;
    labels.reserve(call.profile.item_count(), std::size_t{8} * call.profile.item_count());
    for (Item item = 0; item < call.profile.item_count(); ++item) {
        labels.push_back(call.profile.labels()[item]);
    }
    Fields &fields = call.fields;
    fields.add_texts("label", std::move(labels));
    fields.add_text("scheme", call.scheme.name);
    fields.add_text("scheme_text", describe(call.scheme));
    fields.add_converted("before", call.scheme.before);
    if (call.scheme.strict) {
        fields.add_numbers("tied", std::vector<double>(stance_count, NAN));
    } else {
        fields.add_converted("tied", call.scheme.tied);
    }
    const InputLog &input = call.context.input;
    Texts reading;
    reading.reserve(1, 200);
    reading.append(input.sentences(call.profile));
    fields.add_texts("reading", std::move(reading));
    if (!input.problem.empty()) {
        fields.add_text("by", input.problem);
    }
    fields.add_texts("note", std::move(call.notes));
    fields.add_number("seconds", call.control.seconds());
    fields.add_text("version", kcf_version());
}

} // namespace

Computation::Computation(kcf_ctx &ctx)
    : context(ctx), profile(ctx.profile), options(ctx.options), solve_options(options.solve),
      scheme(chosen_scheme(options.scheme, profile.is_pairwise(), options.solve.tiers > 0)),
      control(control_settings(ctx)) {
    if (profile.empty() && ctx.problems.names.size() > 0) {
        throw Error(Fault::input,
                    "the input holds several problems; choose one with kcf_load_problem()");
    }
    ctx.input.check();
    notes.append(ctx.input.notes);
}

Instance Computation::instance(Digits precision) {
    Instance made = make_instance(profile, scheme, options.solve.seed, precision);
    note_rounding(notes, "weights", made.weight_unit);
    note_rounding(notes, "penalties", made.penalty_unit);
    made.requirements = read_requirements(options.require, profile, made, options.solve.tiers);
    solve_options.start = start_order(context, made);
    return made;
}

kcf_result *finish(Computation &call) {
    call.control.flush_trace();
    add_common_fields(call);
    add_summary(call.fields);
    return new kcf_result(std::move(call.fields));
}

} // namespace kcf
