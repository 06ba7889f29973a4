// The scheme options as the user set them, and the scheme that they amount to.
#pragma once

#include "model/scheme.hpp"

namespace kcf {

struct SchemeChoice {
    std::string_view unranked; // the preset that the option's value stands for
    std::string_view preset;
    std::optional<PerStance<double>> before;
    std::optional<PerStance<double>> tied;
    bool unranked_anywhere = false; // on top of that preset
    double unranked_weight = 0;
    double tie_penalty = 1;
    bool no_ties = false;
    bool tied_declined = false; // kcf_set_penalties() was given no T
};

// Throws for options that conflict, or penalties that break a rule. Half a custom scheme passes,
// since the other half may follow.
void check_choice(const SchemeChoice &choice);

// Throws for half a custom scheme. Comparisons alone need no choice: they get eks, or igks if a tie
// penalty is set. Tiers need ties, and then get igks with a tie halfway between the two orders.
Scheme chosen_scheme(const SchemeChoice &choice, bool pairwise = false, bool tiers = false);

} // namespace kcf
