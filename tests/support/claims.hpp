// Checks what a result claims against the naive model. Each gives "" or says what is false.
#pragma once

#include "brute_force.hpp"
#include "handles.hpp"

#include <optional>

namespace naive {

// The fields of kcf_solve(): the ranking, its score, the bound and the proof. `least` is the least
// score, where that is known.
std::string false_claim(const Result &result, const Profile &profile, const Scheme &scheme,
                        std::optional<Cost> least);

std::string false_claim_of_medians(const Result &result, const Medians &medians);
// Ranges that are called exact must be so, and others must lie within them if it is optimal.
std::string false_claim_of_ranges(const Result &result, const Medians &medians);

std::string false_claim_of_partition(const Result &result, const Medians &medians);

// Whether `fine` keeps every strict order of `coarse`.
bool refines(const Order &fine, const Order &coarse);

} // namespace naive
