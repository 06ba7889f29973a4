#include "analysis/stability.hpp"

#include "analysis/noise_test.hpp"
#include "analysis/resampler.hpp"
#include "analysis/time_share.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

#include <cmath>

namespace kcf {
namespace {

// Of a time limit, for the permutation test.
constexpr double noise_share = 0.25;
constexpr int fewest_noise_draws = 99;

// The rest of the memory limit is for solving.
constexpr double most_share_of_draws = 0.75;

constexpr const char *counts_advice = "weights are numbers of voters, set `weights_are_counts`";

// What is left of the limit once there is room for each draw's ranks.
double memory_for_solving(double draws, int item_count, double memory_limit) {
    constexpr double bytes_per_draw = 100;
    const double bytes =
        draws * (bytes_per_draw + item_count * static_cast<double>(sizeof(Bucket)));
    if (bytes > most_share_of_draws * memory_limit) {
        throw Error(Fault::limit, "the ranks of " + format_number(draws) + " resamples need " +
                                      format_bytes(bytes / most_share_of_draws) +
                                      "; lower `resamples`, or raise " + "`memory_limit` from " +
                                      format_bytes(memory_limit));
    }
    return memory_limit - bytes;
}

// Whole weights above 1 are often counts, and resampling them as single voters overstates doubt.
bool weights_look_like_counts(const Profile &profile, bool weights_are_counts) {
    bool some_above_1 = false;
    for (int index = 0; index < profile.ranking_count(); ++index) {
        const double weight = profile.info(index).weight;
        if (weight != std::floor(weight)) {
            return false;
        }
        some_above_1 = some_above_1 || weight > profile.voters(index, weights_are_counts);
    }
    return some_above_1;
}

std::string why_fewer(const Resampled &found, double planned) {
    const char *cause = "no more fit in `work_limit`";
    if (found.shortfall == StopReason::cancelled) {
        cause = "the call was cancelled";
    } else if (found.shortfall == StopReason::time_limit) {
        cause = "no more fit in `time_limit`";
    } else if (found.shortfall == StopReason::memory_limit) {
        cause = "the pairs of one do not fit in `memory_limit`, so its equally good rankings "
                "cannot be told";
    }
    return "Only " + format_number(found.count) + " of " + format_number(planned) +
           " resamples were solved: " + cause + ".";
}

} // namespace

StabilityStudy::StabilityStudy(const Profile &profile, const Instance &instance,
                               const StabilityOptions &options, SolveOptions solve_options)
    : instance_(&instance), options_(options), solve_options_(std::move(solve_options)),
      electorate_(profile, instance, options.weights_are_counts),
      like_counts_(weights_look_like_counts(profile, options.weights_are_counts)) {
    if (electorate_.size() < 2) {
        throw Error(Fault::input, "resampling needs at least two rankings with a weight above 0" +
                                      (like_counts_ ? "; if " + std::string(counts_advice) : ""));
    }
    // Leaving one out draws at least once for each distinct voter.
    const int draws = options.leave_one_out
                          ? std::max(options.resamples, count_of(electorate_.everyone()))
                          : options.resamples;
    solve_options_.memory_limit =
        memory_for_solving(draws, instance.item_count, solve_options_.memory_limit);
}

Stability StabilityStudy::run(Control &control) const {
    Stability found;
    const std::uint64_t seed = solve_options_.seed;
    const Work noise_work = std::min(solve_options_.work_limit.value_or(default_work_limit),
                                     work_in_time_left(control, noise_share));
    found.noise_p = noise_p(*instance_, electorate_,
                            {std::max(options_.resamples, fewest_noise_draws), noise_work,
                             solve_options_.memory_limit, seed},
                            control);

    const bool walks = minimises_score(solve_options_.method);
    const ResamplePlan plan =
        options_.leave_one_out
            ? plan_leave_one_out(electorate_, walks ? options_.resamples : 1, seed)
            : plan_bootstrap(electorate_, options_.resamples, walks, seed, control);
    Resampled solved = solve_resamples(*instance_, electorate_, plan, solve_options_, control);
    found.resamples = solved.count;
    found.resamples_proven = solved.proven;
    found.ranks = rank_intervals(std::move(solved.draws), instance_->item_count, options_.level,
                                 options_.top);

    const auto planned =
        static_cast<double>(options_.leave_one_out ? electorate_.size() : options_.resamples);
    if (found.resamples < planned) {
        found.notes.push_back(why_fewer(solved, planned));
    }
    // Leaving out every voter in turn is no sample.
    const double needed = fewest_draws_for(options_.level);
    if (found.resamples < needed && (!options_.leave_one_out || found.resamples < planned)) {
        found.ranks.low = found.ranks.high = std::vector<double>(instance_->item_count, NAN);
        found.notes.push_back("There are no intervals: a `level` of " +
                              format_number(options_.level) + " needs at least " +
                              format_number(needed) + " resamples.");
    }
    if (like_counts_) {
        found.notes.push_back("Each ranking was resampled as one voter, with its weight. If the " +
                              std::string(counts_advice) + ".");
    }
    return found;
}

} // namespace kcf
