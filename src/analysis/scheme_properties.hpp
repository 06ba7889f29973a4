// What a scheme guarantees on every profile that it accepts (Andrieu et al., 2023, section 5).
#pragma once

#include "model/scheme.hpp"

namespace kcf {

enum class Hardness { np_hard, trivial, not_known };

struct SchemeProperties {
    bool axioms;        // Theorem 3: the Majority-, Condorcet- and Smith-like axioms hold
    bool strict_median; // Proposition 5: some median has no ties
    Hardness hardness;  // Theorem 1; trivial when tying all items is always a median
};

SchemeProperties scheme_properties(const Scheme &scheme);

// The ways in which a ranking that the scheme accepts can stand to a pair.
std::vector<Stance> possible_stances(const Scheme &scheme);

} // namespace kcf
