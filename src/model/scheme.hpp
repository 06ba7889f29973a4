// Scoring schemes: the Kemeny-compatible functions of Andrieu et al. (2023), and their presets.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kcf {

// How one ranking stands to a pair (x, y); the index into a vector of penalties or counts.
enum Stance { x_first, y_first, both_tied, only_x, only_y, neither };
constexpr int stance_count = 6;

// How the same ranking stands to (y, x).
constexpr std::array<Stance, stance_count> mirrored{y_first, x_first, both_tied,
                                                    only_y,  only_x,  neither};

template <class Number>
using PerStance = std::array<Number, stance_count>;

struct Scheme {
    std::string name = "custom";
    PerStance<double> before{};
    PerStance<double> tied{}; // all 0 when strict
    bool strict = false;      // the consensus has no ties

    // The inputs on which a preset is defined.
    bool accepts_missing = true;
    bool accepts_ties = true;

    bool chosen = true; // by the user

    // W of `anywhere`, else 0. B4 and B5 are then W / 2, and vary about that by a ranking's lean.
    double unranked_weight = 0;
};

// Under `anywhere`, a missing item is equally likely to fall into each gap of a ranking. A held
// item's lean says how far the chance that it is ahead passes one half, in steps of 1 / lean_steps.
constexpr int lean_steps = 64;
using Lean = std::int8_t;

// For an item with `ahead` items ahead of it and `level` others tied with it, among `held` in all.
// Halves of a step are rounded towards 0.
Lean lean_of(int ahead, int level, int held);

// gpdp, uksp, igks, eks, iks, ks, ksp and kse.
const std::vector<std::string_view> &preset_names();

// Throws for an unknown name, or a tie penalty outside (0, 1].
Scheme preset_scheme(std::string_view name, double tie_penalty = 1);

// As igks, but a ranking gives `weight` of a vote on a pair of which it holds one item.
Scheme anywhere_scheme(double weight, double tie_penalty = 1);

// Without `tied`, the consensus is strict. Throws with the rule that an invalid scheme breaks.
Scheme custom_scheme(const PerStance<double> &before, const std::optional<PerStance<double>> &tied);

// The scheme when the user chose none. It refuses incomplete input by offering the choices.
Scheme unchosen_scheme(double tie_penalty = 1);
bool is_unchosen(const Scheme &scheme);

// The same penalties for a consensus without ties.
Scheme without_ties(Scheme scheme);

// The same penalties for the pairs that a ranking holds, and none for any other.
Scheme ignoring_missing(Scheme scheme);

// The scheme in plain words.
std::string describe(const Scheme &scheme);

} // namespace kcf
