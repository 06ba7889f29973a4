// Scoring schemes: the Kemeny-compatible functions of Andrieu et al. (2023), and their presets.
#pragma once

#include <array>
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
};

// gpdp, uksp, igks, eks, iks, ks, ksp and kse.
const std::vector<std::string_view> &preset_names();

// Throws for an unknown name, or a tie penalty outside (0, 1].
Scheme preset_scheme(std::string_view name, double tie_penalty = 1);

// Without `tied`, the consensus is strict. Throws with the rule that an invalid scheme breaks.
Scheme custom_scheme(const PerStance<double> &before, const std::optional<PerStance<double>> &tied);

// The scheme when the user chose none. It refuses incomplete input by offering the choices.
Scheme unchosen_scheme(double tie_penalty = 1);
bool is_unchosen(const Scheme &scheme);

// The same penalties for a consensus without ties.
Scheme without_ties(Scheme scheme);

// The scheme in plain words.
std::string describe(const Scheme &scheme);

} // namespace kcf
