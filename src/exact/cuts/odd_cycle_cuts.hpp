// {0, 1/2} Chvatal-Gomory cuts (Caprara and Fischetti, 1996), among them the Moebius ladders.
//
// Add some rows so that every coefficient is even and the limit is odd: half the sum, rounded down,
// is a cut, violated when the rows' slacks total less than 1. Each fractional variable is a node.
// A row joins two of its variables once the others are moved to their nearest bounds. A light
// cycle with an odd limit is then such a sum.
//
// Unlike the source, this uses only rows that have a multiplier. Those are tight on the whole
// optimal face, so their cuts raise the bound instead of moving the solution along that face.
#pragma once

#include "exact/cuts/separator.hpp"

namespace kcf {

class OddCycleSeparator : public Separator {
public:
    OddCycleSeparator() : Separator("odd-cycle cuts", Turn::each_climb) {}

    FoundRows find(const Relaxation &relaxation, Precision precision, Random &random,
                   Budget &budget) override;
};

} // namespace kcf
