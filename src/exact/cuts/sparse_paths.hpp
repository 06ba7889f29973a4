// Finds violated rows b(x, y) <= the sum of b along a path of compared pairs from x to y. Without
// ties, these say that a cycle's arcs cannot all be kept (Groetschel, Juenger and Reinelt, 1985).
//
// With b as a length, each pair that wants x before y needs a shortest path, sought from both ends.
// A search that finds none is the costly kind, so each is cut off after some items, and a pair
// without a path rests for a few rounds. The limits grow only while a round finds nothing.
#pragma once

#include "exact/cuts/separator.hpp"
#include "exact/relax/sparse_values.hpp"

namespace kcf {

class PathSeparator : public Separator {
public:
    // The values outlive this.
    explicit PathSeparator(const SparseValues &values);

    FoundRows find(const Relaxation &relaxation, Precision precision, Random &random,
                   Budget &budget) override;
    void forget() override;

private:
    struct Target {
        Item x;
        Item y;
        Link link;
        int failures = 0;
        int next_round = 0;
    };

    using Path = std::vector<Item>;

    // Adds violated paths. An `effort` above 1 multiplies the reach, and lets no pair rest. Returns
    // whether every search was made, and to its end.
    bool search(Precision precision, int effort, std::vector<Path> &paths, Budget &budget);

    const SparseValues *values_;
    std::vector<Target> targets_;
    int round_ = 0;
};

} // namespace kcf
