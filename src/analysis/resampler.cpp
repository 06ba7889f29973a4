#include "analysis/resampler.hpp"

#include "analysis/key_walk.hpp"
#include "analysis/lanes.hpp"
#include "analysis/time_share.hpp"
#include "medians/equal_moves.hpp"
#include "model/cost_rows.hpp"
#include "model/limits.hpp"

#include <cmath>

namespace kcf {
namespace {

// A resample gets enough work for a good local optimum, even if fewer resamples then fit: a poor
// search would widen the intervals by its own noise.
constexpr double least_work = 2e6;
constexpr double least_work_per_pair = 40;
constexpr double least_work_per_compared_pair = 2000;

// Resamples end at this multiple of the work limit, which the least work and the draws can pass.
constexpr Work tolerated_overrun = 3;

// The work is totalled between batches, so that stopping does not depend on the threads.
constexpr int largest_batch = 200;

constexpr Work copying_work_per_entry = 20;
constexpr double table_walk_work_per_pair = 7;

// What is kept back from the time limit to turn the draws into intervals.
constexpr double closing_seconds_per_rank = 50e-9;

// A resample's memory: enough for tables and a proof, and more where no limit cuts a proof short.
constexpr double least_bytes = 16e6;
constexpr double bytes_per_pair = 64;
constexpr double sparse_copies = 4;
constexpr double most_lanes_without_limit = 8;

double squared(int count) {
    return static_cast<double>(count) * count;
}

// The compared pairs, if they are so few that a walk on them beats one on a table.
std::optional<double> few_pairs(const Instance &instance, const SolveOptions &options) {
    const std::optional<double> pairs =
        options.tiers == 0 ? SparseCosts::count_mentions(instance) : std::nullopt;
    const bool few =
        pairs && (instance.item_count > max_table_items ||
                  key_walk_work(*pairs) < table_walk_work_per_pair * squared(instance.item_count));
    return few ? pairs : std::nullopt;
}

// Draws rankings that are as good as a given one. Without that, a solver's habits would pass for
// certainty, so a resample whose costs do not fit is of no use.
class EqualRankings {
public:
    EqualRankings(const Instance &instance, const SolveOptions &options, Budget &budget)
        : options_(&options) {
        const int items = instance.item_count;
        if (!minimises_score(options.method)) {
            return;
        }
        if (!few_pairs(instance, options) && items <= max_table_items) {
            const CostRows rows(instance, Ties::when_allowed, budget.vector_path());
            if (CostTable::bytes_needed(items, rows.largest(), rows.strict()) <=
                options.memory_limit) {
                table_ = rows.table(all_items(items), budget);
                return;
            }
        }
        const std::optional<double> pairs = SparseCosts::count_mentions(instance);
        fits_ = options.tiers == 0 && pairs &&
                SparseCosts::bytes_needed(items, *pairs) <= options.memory_limit;
        if (fits_) {
            sparse_ = SparseCosts::of(instance, budget);
        }
    }

    bool fits() const { return fits_; }

    BucketOrder draw(const BucketOrder &order, Random &random, Budget &budget) const {
        if (table_) {
            return after_equal_moves(*table_, order, random, budget, options_->tiers);
        }
        return sparse_ ? after_key_walk(*sparse_, order, random, budget) : order;
    }

private:
    const SolveOptions *options_;
    bool fits_ = true;
    std::optional<CostTable> table_;
    std::optional<SparseCosts> sparse_;
};

class Resampler {
public:
    Resampler(const Instance &instance, const Electorate &electorate, const ResamplePlan &plan,
              const SolveOptions &options, Control &control)
        : electorate_(&electorate), plan_(&plan), options_(options), control_(&control),
          total_(resampling_work(options, control)), draws_(plan.draw_count),
          proven_(plan.draw_count) {
        options_.start.clear();
        options_.proof = false;
        const std::optional<double> pairs = few_pairs(instance, options);
        share_work(instance, pairs);
        share_memory(instance, pairs);
    }

    Resampled run() {
        const Work fitting = total_ ? *total_ / (1 + *options_.work_limit) : largest_batch;
        const auto batch = static_cast<int>(std::clamp<Work>(fitting / 2, 2, largest_batch));
        const int job_count = count_of(plan_->jobs);
        for (int first = 0; first < job_count && may_continue(); first += batch) {
            in_lanes(*control_, lanes_, std::min(batch, job_count - first), [&](int offset) {
                if (!must_stop() && first + offset < first_without_room_) {
                    work_ += run_job(first + offset);
                }
            });
        }
        return take_draws();
    }

private:
    void share_work(const Instance &instance, std::optional<double> pairs) {
        if (!total_) {
            return;
        }
        const double of_table = least_work_per_pair * squared(instance.item_count);
        const double of_size =
            pairs ? std::min(of_table, least_work_per_compared_pair * *pairs) : of_table;
        const double least = std::min(static_cast<double>(*total_), least_work + of_size);
        options_.work_limit =
            std::max(static_cast<Work>(least), *total_ / std::max(1, count_of(plan_->jobs)));
    }

    void share_memory(const Instance &instance, std::optional<double> pairs) {
        const int items = instance.item_count;
        const double copy = copy_bytes(instance);
        const double wanted = pairs ? sparse_copies * SparseCosts::bytes_needed(items, *pairs)
                                    : bytes_per_pair * squared(items);
        const double fitting = options_.memory_limit / (copy + std::max(least_bytes, wanted));
        lanes_ = static_cast<int>(
            std::clamp<double>(fitting, 1, total_ ? largest_batch : most_lanes_without_limit));
        // One copy of the input is outside the limit, as in any other call.
        options_.memory_limit = (options_.memory_limit + copy) / lanes_ - copy;
    }

    bool must_stop() {
        const double closing = closing_seconds_per_rank * static_cast<double>(ranks_drawn_);
        if (!control_->poll() && control_->has_time_limit() &&
            control_->seconds() + closing >= control_->time_limit()) {
            closing_ = true;
        }
        return control_->interrupted() || closing_;
    }

    bool may_continue() {
        return !must_stop() && first_without_room_ == no_job &&
               (!total_ || work_ / tolerated_overrun <= *total_);
    }

    // A control of its own keeps a resample on one thread, and its scores out of progress reports.
    ControlSettings settings_for_job() {
        ControlSettings settings;
        settings.vector_path = control_->vector_path();
        settings.progress_interval = 0;
        settings.progress = [this](double, double, double) { return must_stop(); };
        return settings;
    }

    void note_no_room(int job) {
        int first = first_without_room_;
        while (job < first && !first_without_room_.compare_exchange_weak(first, job)) {
        }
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
        if (!budget.spend(copying_work_per_entry *
                          static_cast<Work>(instance.rankings.entry_count()))) {
            return 0;
        }
        const EqualRankings equals(instance, options, budget);
        if (!equals.fits()) {
            note_no_room(index);
            return 0;
        }
        for (const int draw : job.draws) {
            const BucketOrder order = equals.draw(solution.consensus, random, budget);
            if (!budget.spend(copying_work_per_entry * instance.item_count)) {
                break;
            }
            draws_[draw] = {instance.by_profile_item(order), plan_->draw_weight(job)};
            proven_[draw] = solution.proven() ? 1 : 0;
            ranks_drawn_ += instance.item_count;
        }
        return solution.effort.work + budget.spent();
    }

    // The draws before the first that is lacking, since later ones favour common resamples.
    Resampled take_draws() {
        Resampled found;
        int count = 0;
        for (; count < count_of(draws_) && !draws_[count].order.empty(); ++count) {
            found.count += draws_[count].weight;
            found.proven += proven_[count] * draws_[count].weight;
        }
        found.count = std::round(found.count);
        found.proven = std::round(found.proven);
        draws_.resize(count);
        found.draws = std::move(draws_);
        if (control_->interrupted() || closing_) {
            found.shortfall = control_->interrupted() ? control_->reason() : StopReason::time_limit;
        } else if (first_without_room_ != no_job) {
            found.shortfall = StopReason::memory_limit;
        } else if (control_->has_time_limit() && !has_work_limit_) {
            found.shortfall = StopReason::time_limit;
        }
        return found;
    }

    static constexpr int no_job = std::numeric_limits<int>::max();

    const Electorate *electorate_;
    const ResamplePlan *plan_;
    SolveOptions options_; // for one resample
    bool has_work_limit_ = options_.work_limit.has_value();
    Control *control_;
    std::optional<Work> total_;
    int lanes_ = 1;
    std::atomic<Work> work_{0};
    std::atomic<std::int64_t> ranks_drawn_{0};
    std::atomic<bool> closing_{false};
    std::atomic<int> first_without_room_{no_job};
    std::vector<Draw> draws_;
    std::vector<int> proven_;
};

} // namespace

std::optional<Work> resampling_work(const SolveOptions &options, const Control &control) {
    const Work limit_without_clock = work_limit_for(options, Control());
    if (limit_without_clock == unlimited_work) {
        return std::nullopt;
    }
    const bool clock_decides = control.has_time_limit() && !options.work_limit;
    return clock_decides ? work_in_time_left(control, 1) : limit_without_clock;
}

Resampled solve_resamples(const Instance &instance, const Electorate &electorate,
                          const ResamplePlan &plan, const SolveOptions &options, Control &control) {
    return Resampler(instance, electorate, plan, options, control).run();
}

} // namespace kcf
