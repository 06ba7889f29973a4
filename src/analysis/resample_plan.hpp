// Which resamples to solve, and how much each counts.
#pragma once

#include "analysis/electorate.hpp"
#include "support/control.hpp"

namespace kcf {

struct ResamplePlan {
    // One problem to solve, and the rankings to draw from its solution.
    struct Job {
        int source; // the bootstrap resample's number, or the stratum that loses a voter
        double voters_left_out = 0;
        std::vector<int> draws;
    };

    // In the order of their first draws, so that the draws up to any job are a fair sample.
    std::vector<Job> jobs;
    int draw_count = 0;
    bool leave_one_out = false;
    std::uint64_t seed = 0;

    Turnout turnout(const Electorate &electorate, const Job &job) const;

    // How many resamples each of the job's draws stands for.
    double draw_weight(const Job &job) const {
        return leave_one_out ? job.voters_left_out / count_of(job.draws) : 1;
    }
};

// With `share_solutions`, identical resamples are one job.
ResamplePlan plan_bootstrap(const Electorate &electorate, int resamples, bool share_solutions,
                            std::uint64_t seed, Control &control);

// One job a stratum, with about `draws` draws in all, so that a few voters still sample the equally
// good rankings well.
ResamplePlan plan_leave_one_out(const Electorate &electorate, int draws, std::uint64_t seed);

} // namespace kcf
