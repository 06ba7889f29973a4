#include "analysis/resample_plan.hpp"

#include <cmath>

namespace kcf {
namespace {

// With more strata, two resamples are almost never the same.
constexpr int most_strata_that_repeat = 16;

} // namespace

Turnout ResamplePlan::turnout(const Electorate &electorate, const Job &job) const {
    if (leave_one_out) {
        Turnout all_but_one = electorate.everyone();
        --all_but_one[job.source];
        return all_but_one;
    }
    Random random(seed, job.source);
    return electorate.bootstrap(random);
}

ResamplePlan plan_bootstrap(const Electorate &electorate, int resamples, bool share_solutions,
                            std::uint64_t seed, Control &control) {
    ResamplePlan plan{{}, 0, false, seed};
    const bool may_repeat =
        share_solutions && count_of(electorate.everyone()) <= most_strata_that_repeat;
    std::map<Turnout, int> job_of;
    for (; plan.draw_count < resamples && !control.poll(); ++plan.draw_count) {
        ResamplePlan::Job job{plan.draw_count, 0, {}};
        int index = count_of(plan.jobs);
        if (may_repeat) {
            index = job_of.emplace(plan.turnout(electorate, job), index).first->second;
        }
        if (index == count_of(plan.jobs)) {
            plan.jobs.push_back(std::move(job));
        }
        plan.jobs[index].draws.push_back(plan.draw_count);
    }
    return plan;
}

ResamplePlan plan_leave_one_out(const Electorate &electorate, int draws, std::uint64_t seed) {
    ResamplePlan plan{{}, 0, true, seed};
    std::vector<int> strata = all_items(count_of(electorate.everyone()));
    Random(seed).shuffle(strata);
    for (const int stratum : strata) {
        const auto voters = static_cast<double>(electorate.everyone()[stratum]);
        const double share = voters / static_cast<double>(electorate.size());
        std::vector<int> own(static_cast<std::size_t>(std::ceil(draws * share)));
        std::iota(own.begin(), own.end(), plan.draw_count);
        plan.draw_count += count_of(own);
        plan.jobs.push_back({stratum, voters, std::move(own)});
    }
    return plan;
}

} // namespace kcf
