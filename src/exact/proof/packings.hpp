// A bound that stores no rows. The pairs are dealt out to pieces, and each piece's cycles are
// checked and forgotten.
//
// No ranking has a cycle's first item before its second, and each later item before or tied with
// the next, round to the first. So it reverses one of the cycle's arcs, or ties the first. If the
// amounts charged to each such choice fit within its regret, their sum is a bound.
#pragma once

#include "exact/proof/proof.hpp"

#include <map>

namespace kcf::kernel {

struct Cycle {
    std::array<std::uint16_t, 4> items;
    std::uint16_t length; // 3 or 4
    std::uint16_t amount;
};

class Packings {
public:
    // The pair (x, y) belongs to the piece piece_of[group[x]][group[y]], where x < y.
    Packings(Proof &proof, std::vector<int> group, std::vector<std::vector<int>> piece_of)
        : proof_(&proof), group_(std::move(group)), piece_of_(std::move(piece_of)) {}

    // Raises the proof's bound to the sum of each piece's best packing. An amount of 1 is worth
    // `unit`. Threads may call this together. It records nothing for the writer of proofs.
    void check(int piece, Span<Cycle> cycles, Multiplier unit, Budget &budget);

private:
    Proof *proof_;
    std::vector<int> group_;
    std::vector<std::vector<int>> piece_of_;
    std::mutex mutex_;
    std::map<int, Multiplier> best_;
    Multiplier total_ = 0;
};

} // namespace kcf::kernel
