// All that the search tree asks of the way in which pair costs are held. The costs themselves reach
// it through the kernel's Proof.
#pragma once

#include "exact/cuts/separator.hpp"
#include "heuristic/local_search.hpp"

#include <memory>

namespace kcf {

// One worker's view of its relaxation's values.
class Workspace {
public:
    Workspace() = default;
    Workspace(const Workspace &) = delete;
    Workspace &operator=(const Workspace &) = delete;
    virtual ~Workspace() = default;

    // follow() takes on values of the relaxation's variables, and may run beside the sweeps.
    // leave() is called when the worker is done with a node; until then, variables keep their
    // numbers.
    virtual void follow(const Relaxation &relaxation, Span<float> values, Budget &budget) = 0;
    virtual void leave(const Relaxation &relaxation) = 0;

    // In the order in which they run. Those of every round must between them find a violated row
    // whenever the values are whole numbers and no ranking.
    virtual std::vector<Separator *> separators() = 0;

    // A good ranking near the values, which keeps to the requirements. It may run beside the sweeps
    // and the separators.
    virtual Candidate rounded(const Relaxation &relaxation, Budget &budget) = 0;
};

// Shared by all workers.
class Problem {
public:
    Problem() = default;
    Problem(const Problem &) = delete;
    Problem &operator=(const Problem &) = delete;
    virtual ~Problem() = default;

    // The ranking around which variables are generated. It keeps to the requirements.
    virtual const BucketOrder &reference() const = 0;

    // Gives variables to each pair that the reference does not treat in the cheapest way.
    virtual void add_paid_pairs(Relaxation &relaxation, Budget &budget) const = 0;

    // What each worker needs, and its size before any row.
    virtual std::unique_ptr<Workspace> make_workspace(Budget &budget) const = 0;
    virtual PairIndex make_index(Budget &budget) const = 0;
    virtual double bytes_per_worker() const = 0;

    // A ranking at least as good as both.
    virtual Candidate combined(const Candidate &one, const Candidate &other,
                               Budget &budget) const = 0;
};

} // namespace kcf
