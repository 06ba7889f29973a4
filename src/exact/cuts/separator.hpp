// A way to find rows that a relaxation's values violate. To add one, derive from this, make its
// rows with the kernel's constructors, and list it in a Workspace's separators(); the worker then
// calls it, and keeps count of its calls, rows and work for the trace.
#pragma once

#include "exact/relax/relaxation.hpp"
#include "support/random.hpp"

namespace kcf {

class Separator {
public:
    enum class Turn {
        every_round,  // rows without which the values need not be a ranking
        later_rounds, // cheap cuts: every round once the first climb is over
        each_climb,   // dearer cuts: once, as a climb starts
        second_root   // costly cuts: every round of a root that starts again after a tree
    };

    Separator(const char *name, Turn turn) : name_(name), turn_(turn) {}
    Separator(const Separator &) = delete;
    Separator &operator=(const Separator &) = delete;
    virtual ~Separator() = default;

    const char *name() const { return name_; }
    Turn turn() const { return turn_; }

    // Called before each round in which it will search, while the rows are at rest.
    virtual void study(const Relaxation & /*relaxation*/, Budget & /*budget*/) {}

    // Unless its turn is each_climb, this runs beside the sweeps. It must then take the values from
    // its workspace, and leave the relaxation's rows and values alone.
    virtual FoundRows find(const Relaxation &relaxation, Precision precision, Random &random,
                           Budget &budget) = 0;

    // Called before each node, whose result may not depend on the nodes before it.
    virtual void forget() {}

private:
    const char *name_;
    Turn turn_;
};

} // namespace kcf
