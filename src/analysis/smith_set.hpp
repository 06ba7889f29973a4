// The Smith-like set of Andrieu et al. (2023): the smallest set whose items a strict majority puts
// before all the rest. A set of one item is the Condorcet-like winner.
//
// A ranking puts x before y when it ranks x higher, or holds x and leaves out y from its scope.
// The majority is of all rankings, by weight; among comparisons alone, it is of those that decide
// the pair. One that rounding could account for does not count. No cost table is built.
#pragma once

#include "model/instance.hpp"
#include "support/control.hpp"

namespace kcf {

// The items by id. Throws when interrupted.
std::vector<Item> smith_set(const Instance &instance, Control &control);

} // namespace kcf
