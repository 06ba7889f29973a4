// How much the consensus depends on which voters happened to be there: solves resamples of them,
// and gives each item's spread of ranks.
//
// Where a resample has several equally good rankings, one is drawn at random. So an item of which
// a resample says nothing can land anywhere, and its interval shows that.
#pragma once

#include "analysis/electorate.hpp"
#include "analysis/rank_intervals.hpp"
#include "solve/solve.hpp"

namespace kcf {

struct StabilityOptions {
    bool leave_one_out = false;
    int resamples = 1000;
    double level = 0.95;
    int top = 10;
    bool weights_are_counts = false;
};

struct Stability {
    RankIntervals ranks;
    double resamples = 0;
    double resamples_proven = 0;
    double noise_p = 0;
    std::vector<std::string> notes;
};

class StabilityStudy {
public:
    // The profile has no matrix, and the instance outlives this. Throws for fewer than two voters,
    // or more resamples than the memory limit holds.
    StabilityStudy(const Profile &profile, const Instance &instance,
                   const StabilityOptions &options, SolveOptions solve_options);

    // The work limit holds for all the resamples together. When a limit or an interruption cuts in,
    // the result rests on the resamples solved so far.
    Stability run(Control &control) const;

private:
    const Instance *instance_;
    StabilityOptions options_;
    SolveOptions solve_options_;
    Electorate electorate_;
    bool like_counts_;
};

} // namespace kcf
