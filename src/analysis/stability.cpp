#include "analysis/stability.hpp"

#include "analysis/resample_plan.hpp"
#include "analysis/time_share.hpp"
#include "medians/equal_moves.hpp"
#include "model/cost_rows.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

#include <cmath>

namespace kcf {
namespace {

// Of a time limit, for the whole profile's consensus.
constexpr double whole_profile_share = 0.25;

// A resample gets enough work for a good local optimum, even if fewer resamples then fit: a poor
// search would widen the intervals by its own noise.
constexpr Work least_work = 2'000'000;
constexpr Work least_work_per_pair = 40;

// Resamples end at this multiple of the work limit, which the least work and the draws can pass.
constexpr Work tolerated_overrun = 3;

// The work is totalled between batches, so that stopping does not depend on the threads.
constexpr Work largest_batch = 200;

// Past this, walking among equal rankings would take longer than finding one.
constexpr int most_walked_items = 2000;

constexpr Work copying_work_per_entry = 10;

// The other methods are rules of their own, and an equal score is not their answer.
bool minimises_score(Method method) {
    return method == Method::automatic || method == Method::exact || method == Method::search ||
           method == Method::ilp || method == Method::parcons || method == Method::bioconsert;
}

// Nothing where a method that ends by itself was given no limit.
std::optional<Work> total_work(const SolveOptions &options, const Control &control) {
    const Work limit_without_clock = work_limit_for(options, Control());
    if (limit_without_clock == unlimited_work) {
        return std::nullopt;
    }
    const bool clock_decides = control.has_time_limit() && !options.work_limit;
    return clock_decides ? work_in_time_left(control, 1) : limit_without_clock;
}

class Resampler {
public:
    Resampler(const Instance &instance, const Electorate &electorate, const ResamplePlan &plan,
              const SolveOptions &options, Control &control)
        : electorate_(&electorate), plan_(&plan), options_(options), control_(&control),
          total_(total_work(options, control)), draws_(plan.draw_count), proven_(plan.draw_count) {
        if (total_) {
            const Work items = instance.item_count;
            const Work least = std::min(*total_, least_work + least_work_per_pair * items * items);
            options_.work_limit = std::max(least, *total_ / std::max(1, count_of(plan.jobs)));
        }
    }

    void run() {
        const Work fitting = total_ ? *total_ / (1 + *options_.work_limit) : largest_batch;
        const auto batch = static_cast<int>(std::clamp<Work>(fitting / 2, 2, largest_batch));
        const int job_count = count_of(plan_->jobs);
        for (int first = 0; first < job_count && may_continue(); first += batch) {
            control_->parallel_for(std::min(batch, job_count - first), [&](int offset) {
                if (!control_->poll()) {
                    work_ += run_job(first + offset);
                }
            });
        }
    }

    // The draws before the first that is lacking, since later ones favour common resamples.
    std::vector<Draw> take_draws(Stability &counts) {
        int count = 0;
        for (; count < count_of(draws_) && !draws_[count].order.empty(); ++count) {
            counts.resamples += draws_[count].weight;
            counts.resamples_proven += proven_[count] * draws_[count].weight;
        }
        counts.resamples = std::round(counts.resamples);
        counts.resamples_proven = std::round(counts.resamples_proven);
        draws_.resize(count);
        return std::move(draws_);
    }

private:
    bool may_continue() const {
        return !control_->interrupted() && (!total_ || work_ / tolerated_overrun <= *total_);
    }

    // A control of its own keeps a resample on one thread, and its scores out of progress reports.
    ControlSettings settings_for_job() const {
        ControlSettings settings;
        settings.vector_path = control_->vector_path();
        settings.progress_interval = 0;
        settings.progress = [parent = control_](double, double, double) { return parent->poll(); };
        return settings;
    }

    Work run_job(int index) {
        const ResamplePlan::Job &job = plan_->jobs[index];
        Random random(~plan_->seed, index);
        const Instance instance =
            electorate_->instance_of(plan_->turnout(*electorate_, job), random);
        SolveOptions options = options_;
        options.seed = random.next();
        Control control(settings_for_job());
        const Solution solution = solve(instance, options, control);

        Budget budget(control);
        budget.spend(copying_work_per_entry * static_cast<Work>(instance.rankings.entry_count()));
        std::optional<CostTable> table;
        if (minimises_score(options.method) && instance.item_count <= most_walked_items) {
            table = CostRows(instance, Ties::when_allowed, control.vector_path())
                        .table(all_items(instance.item_count), budget);
        }
        for (const int draw : job.draws) {
            const BucketOrder order =
                table ? after_equal_moves(*table, solution.consensus, random, budget)
                      : solution.consensus;
            if (!budget.spend(copying_work_per_entry * instance.item_count)) {
                break;
            }
            draws_[draw] = {instance.by_profile_item(order), plan_->draw_weight(job)};
            proven_[draw] = solution.proven() ? 1 : 0;
        }
        return solution.effort.work + budget.spent();
    }

    const Electorate *electorate_;
    const ResamplePlan *plan_;
    SolveOptions options_;
    Control *control_;
    std::optional<Work> total_;
    std::atomic<Work> work_{0};
    std::vector<Draw> draws_;
    std::vector<int> proven_;
};

void require_room(int resamples, int item_count, double memory_limit) {
    const double bytes =
        resamples * static_cast<double>(sizeof(Draw) + item_count * sizeof(Bucket));
    if (bytes > memory_limit) {
        throw Error(Fault::limit, "the ranks of " + std::to_string(resamples) + " resamples need " +
                                      format_bytes(bytes) + "; lower `resamples`, or raise " +
                                      "`memory_limit` from " + format_bytes(memory_limit));
    }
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

std::string why_fewer(double solved, double planned, const Control &control) {
    const char *cause = "the call was cancelled";
    if (!control.interrupted()) {
        cause = "no more fit in `work_limit`";
    } else if (control.reason() == StopReason::time_limit) {
        cause = "no more fit in `time_limit`";
    }
    return "Only " + format_number(solved) + " of " + format_number(planned) +
           " resamples were solved: " + cause + ".";
}

} // namespace

Stability measure_stability(const Profile &profile, const Instance &instance,
                            const StabilityOptions &options, const SolveOptions &solve_options,
                            Control &control) {
    if (profile.has_matrix()) {
        throw Error(Fault::input, "a matrix cannot be resampled");
    }
    const Electorate electorate(profile, instance, options.weights_are_counts);
    const bool like_counts = weights_look_like_counts(profile, options.weights_are_counts);
    const std::string advice = "weights are numbers of voters, set `weights_are_counts`";
    if (electorate.size() < 2) {
        throw Error(Fault::input, "resampling needs at least two rankings with a weight above 0" +
                                      (like_counts ? "; if " + advice : ""));
    }
    require_room(options.resamples, instance.item_count, solve_options.memory_limit);

    Stability found;
    found.whole = solve_in_share_of_time(instance, solve_options, control, whole_profile_share);
    const std::uint64_t seed = solve_options.seed;
    const bool walks = minimises_score(solve_options.method);
    const ResamplePlan plan =
        options.leave_one_out ? plan_leave_one_out(electorate, walks ? options.resamples : 1, seed)
                              : plan_bootstrap(electorate, options.resamples, walks, seed, control);
    Resampler resampler(instance, electorate, plan, solve_options, control);
    resampler.run();
    found.ranks = rank_intervals(resampler.take_draws(found), instance.item_count, options.level,
                                 options.top);

    const auto planned =
        static_cast<double>(options.leave_one_out ? electorate.size() : options.resamples);
    if (found.resamples < planned) {
        found.notes.push_back(why_fewer(found.resamples, planned, control));
    }
    if (like_counts) {
        found.notes.push_back("Each ranking was resampled as one voter, with its weight. If the " +
                              advice + ".");
    }
    return found;
}

} // namespace kcf
