// What the schedule asks of a part, whether its costs are dense or sparse.
#pragma once

#include "heuristic/search.hpp"

namespace kcf {

class ScheduledPart {
public:
    ScheduledPart() = default;
    ScheduledPart(const ScheduledPart &) = delete;
    ScheduledPart &operator=(const ScheduledPart &) = delete;
    virtual ~ScheduledPart() = default;

    // Builds what prove() needs, if it fits in memory.
    virtual void prepare_proof(Budget &budget) = 0;

    // These two may run at the same time. Call exchange() after them. The first returns whether the
    // proof is complete; exchange() then drops whatever the search found.
    virtual bool prove(Work quota, Budget &budget) = 0;
    virtual void search(SearchSpan span, Budget &budget) = 0;

    // What each of them has taken off the gap.
    struct Gains {
        double proof = 0;
        double search = 0;
    };
    virtual Gains exchange(Budget &budget) = 0;

    virtual int size() const = 0;
    virtual double pair_count() const = 0; // of the pairs that it holds costs for
    virtual Cost regret() const = 0;
    virtual Cost bound() const = 0;
    bool proven() const { return bound() >= regret(); }
    virtual bool is_being_proven() const = 0;
    virtual bool awaits_first_bound() const = 0;
    virtual bool out_of_memory() const = 0;
};

} // namespace kcf
