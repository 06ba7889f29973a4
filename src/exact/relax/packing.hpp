// Bounds a large table by packing cycles, in passes that each start afresh and take more trouble.
//
// A pass packs the whole table at once, or cuts it into pieces that share no pair. For a prime q,
// the items are dealt in ranking order to the q * q points of an affine plane, and each of its
// q * q + q lines is a piece: two points lie on just one line. Each piece is an even sample of the
// ranking, so it packs nearly as well as the whole. It fits in the cache, needs no other piece, and
// is forgotten once the kernel has checked it.
#pragma once

#include "exact/relax/packing_cycles.hpp"

namespace kcf {

// About how many pairs the ranking does not treat in the cheapest way, from a sample.
double estimate_paid_pairs(const CostTable &table, const BucketOrder &order, Budget &budget);

struct PackingPass {
    int plane = 1; // q, or 1 for the whole table
    int sweeps = 0;
    Work work = 0; // expected
    int pieces_at_once = 1;
};

// The passes that fit in memory, by growing bound and work.
std::vector<PackingPass> packing_passes(const CostTable &table, double paid_pairs,
                                        double memory_limit, bool recording);

// Raises the proof's bound, by a part of what the pass would give if the budget runs out.
void pack(const CostTable &table, const BucketOrder &order, PackingPass pass, kernel::Proof &proof,
          Random &random, Budget &budget);

} // namespace kcf
