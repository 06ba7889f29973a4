// The call that resamples the rankings.
#include "analysis/stability.hpp"
#include "analysis/time_share.hpp"
#include "api/range_fields.hpp"
#include "support/text.hpp"

using namespace kcf;

namespace {

constexpr int usual_top = 10;

// Of a time limit, for the whole profile's consensus.
constexpr double whole_profile_share = 0.25;

// A comparison in the profile, the instance and the electorate.
constexpr double bytes_per_cell = 140;

// Each filled cell of a matrix is resampled as a comparison.
Profile with_cells_listed(const Computation &call) {
    double bytes = 0;
    for (const ProfileMatrix &matrix : call.profile.matrices()) {
        bytes += bytes_per_cell * static_cast<double>(matrix.cells->filled_cells());
    }
    const double limit = call.solve_options.memory_limit;
    if (bytes > limit) {
        throw Error(Fault::limit, "resampling the cells of the matrix needs " +
                                      format_bytes(bytes) + "; raise `memory_limit` from " +
                                      format_bytes(limit));
    }
    return call.profile.with_cells_as_comparisons();
}

Instance instance_of_cells(const Computation &call, const Profile &cells, const Instance &whole) {
    Instance made = make_instance(cells, call.scheme, call.solve_options.seed);
    made.requirements = whole.requirements.restricted(
        made.by_instance_item(whole.by_profile_item(all_items(whole.item_count))));
    return made;
}

void note_fractional_cells(Computation &call) {
    const std::vector<ProfileMatrix> &matrices = call.profile.matrices();
    if (std::any_of(matrices.begin(), matrices.end(),
                    [](const ProfileMatrix &matrix) { return !matrix.cells->is_whole(); })) {
        call.notes.push_back("The matrix does not hold whole counts, so each cell was resampled as "
                             "one comparison, with its weight. That overstates the doubt if a "
                             "cell sums up many.");
    }
}

// `voters` is the instance of `profile`, and holds the same costs as `whole`.
void add_study(Computation &call, const Instance &whole, const Profile &profile,
               const Instance &voters) {
    const Options &chosen = call.options;
    const StabilityOptions options{chosen.leave_one_out, chosen.resamples, chosen.level,
                                   chosen.solve.top > 0 ? chosen.solve.top : usual_top,
                                   chosen.weights_are_counts};
    const StabilityStudy study(profile, voters, options, call.solve_options);
    add_consensus_fields(call, whole,
                         find_consensus_in_share_of_time(whole, call.solve_options, call.control,
                                                         whole_profile_share,
                                                         witnessing_for(call, whole)));
    const Stability found = study.run(call.control);

    Fields &fields = call.fields;
    fields.add_text("resampling", options.leave_one_out ? "leave-one-out" : "bootstrap");
    fields.add_number("resamples", found.resamples);
    fields.add_number("resamples_proven", found.resamples_proven);
    fields.add_number("level", options.level);
    if (fields.find("top") == nullptr) {
        fields.add_number("top", options.top);
    }
    fields.add_numbers("rank_low", voters.by_profile_item(found.ranks.low));
    fields.add_numbers("rank_median", voters.by_profile_item(found.ranks.median));
    fields.add_numbers("rank_high", voters.by_profile_item(found.ranks.high));
    fields.add_numbers("top_share", voters.by_profile_item(found.ranks.top_share));
    fields.add_number("noise_p", found.noise_p);
    call.notes.append(found.notes);
}

} // namespace

kcf_status kcf_stability(kcf_ctx *ctx, kcf_result **result) {
    return compute(ctx, result, [](Computation &call) {
        const Instance instance = call.instance();
        if (!call.profile.has_matrix()) {
            add_study(call, instance, call.profile, instance);
            return;
        }
        const Profile cells = with_cells_listed(call);
        add_study(call, instance, cells, instance_of_cells(call, cells, instance));
        note_fractional_cells(call);
    });
}
