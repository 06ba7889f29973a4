// The call that resamples the rankings.
#include "analysis/stability.hpp"
#include "api/solution_fields.hpp"

using namespace kcf;

kcf_status kcf_stability(kcf_ctx *ctx, kcf_result **result) {
    return compute(ctx, result, [](Computation &call) {
        constexpr int usual_top = 10;
        const Options &chosen = call.options;
        const StabilityOptions options{chosen.leave_one_out, chosen.resamples, chosen.level,
                                       chosen.solve.top > 0 ? chosen.solve.top : usual_top,
                                       chosen.weights_are_counts};
        const Instance instance = call.instance();
        const Stability found =
            measure_stability(call.profile, instance, options, chosen.solve, call.control);

        add_solution_fields(call, instance, found.whole);
        Fields &fields = call.fields;
        fields.add_text("resampling", options.leave_one_out ? "leave-one-out" : "bootstrap");
        fields.add_number("resamples", found.resamples);
        fields.add_number("resamples_proven", found.resamples_proven);
        fields.add_number("level", options.level);
        fields.add_number("top", options.top);
        fields.add_numbers("rank_low", instance.by_profile_item(found.ranks.low));
        fields.add_numbers("rank_median", instance.by_profile_item(found.ranks.median));
        fields.add_numbers("rank_high", instance.by_profile_item(found.ranks.high));
        fields.add_numbers("top_share", instance.by_profile_item(found.ranks.top_share));
        for (const std::string &note : found.notes) {
            call.notes.push_back(note);
        }
    });
}
