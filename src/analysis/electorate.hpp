// The voters behind a profile, and resamples of them.
//
// A ranking is one voter, who keeps its weight; or, where its weight counts voters, that many.
// Voters who are alike form a stratum, so a resample costs the distinct rankings, not the voters.
#pragma once

#include "model/instance.hpp"
#include "support/random.hpp"

namespace kcf {

// How many voters a resample takes from each stratum.
using Turnout = std::vector<std::int64_t>;

class Electorate {
public:
    // Throws for a count of voters that is not a whole number. The instance outlives this.
    Electorate(const Profile &profile, const Instance &instance, bool weights_are_counts);

    // The strata are in an order that does not depend on the input's.
    const Turnout &everyone() const { return everyone_; }
    std::int64_t size() const { return size_; }

    int ranking_of(int stratum) const { return strata_[stratum].ranking; }

    // As many voters as there are, drawn with replacement.
    Turnout bootstrap(Random &random) const;

    // The problem that these voters pose, with the items numbered at random so that no solver can
    // favour a label. Its `profile_item` leads back to the ids of the whole instance.
    Instance instance_of(const Turnout &turnout, Random &random) const;

    // The same with a ranking for each voter, in the ids of the whole instance.
    Instance one_by_one(const Turnout &turnout) const;

private:
    Instance without_voters() const;

    struct Stratum {
        int ranking;
        Cost voter_weight;
    };

    const Instance *instance_;
    std::vector<Stratum> strata_;
    Turnout everyone_;
    std::int64_t size_ = 0;
};

} // namespace kcf
