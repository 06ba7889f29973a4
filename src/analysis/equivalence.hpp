// Whether two schemes have the same medians on every profile that both accept.
//
// "Yes" is Theorem 2 with Propositions 3 and 4 of Andrieu et al. (2023). For "no", the paper has
// the sufficient condition of Proposition 6. Here a profile on two items is shown instead, which
// covers that proposition and much that it leaves open.
#pragma once

#include "model/scheme.hpp"

namespace kcf {

enum class Verdict { yes, no, not_known };

struct Equivalence {
    Verdict verdict;
    std::string reason;

    // For "no": the six counts of a profile on two items whose medians differ.
    PerStance<std::int64_t> witness{};
};

Equivalence compare_schemes(const Scheme &first, const Scheme &second);

// The only tie penalty with which a preset can match the scheme, or else 1.
double matching_tie_penalty(const Scheme &scheme);

} // namespace kcf
