#include "model/scheme.hpp"

#include "model/limits.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cmath>

namespace kcf {
namespace {

struct Preset {
    std::string_view name;
    PerStance<double> before;
    PerStance<double> tied;
    bool strict;
    bool accepts_missing;
    bool accepts_ties;
};

// Table 3 of the paper, with the sixth penalty of uksp and iks corrected. A penalty that a
// preset's domain never uses is 0.
std::array<Preset, 8> presets(double p) {
    return {{
        {"gpdp", {0, 1, p, 0, 1, 0}, {p, p, 0, p, p, 0}, false, true, true},
        {"uksp", {0, 1, p, 0, 1, p}, {p, p, 0, p, p, 0}, false, true, true},
        {"igks", {0, 1, p, 0, 0, 0}, {p, p, 0, 0, 0, 0}, false, true, true},
        {"eks", {0, 1, 0, 0, 0, 0}, {}, true, true, true},
        {"iks", {0, 1, 0, 0, 0, 0}, {}, true, true, false},
        {"ks", {0, 1, 0, 0, 0, 0}, {}, true, false, false},
        {"ksp", {0, 1, p, 0, 0, 0}, {p, p, 0, 0, 0, 0}, false, false, true},
        {"kse", {0, 2, 1, 0, 0, 0}, {1, 1, 0, 0, 0, 0}, false, false, true},
    }};
}

void require(bool holds, const std::string &rule) {
    if (!holds) {
        throw Error(Fault::scheme, "the scheme is not valid: " + rule);
    }
}

void check_entries(const PerStance<double> &penalties, const std::string &letter) {
    for (int stance = 0; stance < stance_count; ++stance) {
        const double penalty = penalties[stance];
        const std::string entry = letter + std::to_string(stance + 1);
        require(
            std::isfinite(penalty) && penalty >= 0,
            entry + " must be finite and at least 0" +
                (letter == "T" && std::isinf(penalty) ? "; to forbid ties, set `no_ties`" : ""));
        if (penalty > max_penalty) {
            throw Error(Fault::limit, "the penalty " + entry + " is above the limit of " +
                                          format_number(max_penalty));
        }
    }
}

std::string list_of(const PerStance<double> &penalties) {
    std::string text;
    for (const double penalty : penalties) {
        text += (text.empty() ? "(" : ", ") + format_number(penalty);
    }
    return text + ")";
}

std::string describe_missing(const Scheme &scheme) {
    if (!scheme.accepts_missing) {
        return "every ranking is complete";
    }
    if (scheme.unranked_weight > 0) {
        return "an unranked item could be anywhere, with " + format_number(scheme.unranked_weight) +
               " of a vote";
    }
    if (scheme.before[only_x] == scheme.before[only_y]) {
        return "an unranked item is unknown";
    }
    return scheme.before[neither] > 0 ? "unranked items come last, tied with each other"
                                      : "unranked items come last";
}

} // namespace

Lean lean_of(int ahead, int level, int held) {
    const std::int64_t gaps = std::int64_t{held} + 1;
    const std::int64_t surplus = held - 1 - 2 * std::int64_t{ahead} - level; // behind, less ahead
    const std::int64_t size = (lean_steps * std::abs(surplus) + gaps - 1) / (2 * gaps);
    return static_cast<Lean>(surplus < 0 ? -size : size);
}

const std::vector<std::string_view> &preset_names() {
    static const std::vector<std::string_view> names{"gpdp", "uksp", "igks", "eks",
                                                     "iks",  "ks",   "ksp",  "kse"};
    return names;
}

Scheme preset_scheme(std::string_view name, double tie_penalty) {
    if (std::isnan(tie_penalty) || tie_penalty <= 0 || tie_penalty > 1) {
        throw Error(Fault::scheme, "`tie_penalty` must be above 0 and at most 1, not " +
                                       format_number(tie_penalty));
    }
    for (const Preset &preset : presets(tie_penalty)) {
        if (preset.name == name) {
            return {std::string(name), preset.before,          preset.tied,
                    preset.strict,     preset.accepts_missing, preset.accepts_ties};
        }
    }
    throw Error(Fault::scheme, "there is no preset scheme " + quoted(name));
}

Scheme anywhere_scheme(double weight, double tie_penalty) {
    Scheme scheme = preset_scheme("igks", tie_penalty);
    scheme.name = "anywhere";
    scheme.unranked_weight = weight;
    scheme.before[only_x] = scheme.before[only_y] = weight / 2;
    scheme.tied[only_x] = scheme.tied[only_y] = weight * tie_penalty;
    return scheme;
}

Scheme custom_scheme(const PerStance<double> &before,
                     const std::optional<PerStance<double>> &tied) {
    Scheme scheme{"custom", before, tied.value_or(PerStance<double>{}), !tied};
    check_entries(scheme.before, "B");
    check_entries(scheme.tied, "T");
    require(before[x_first] == 0, "B1 must be 0, since agreeing with a ranking costs nothing");
    require(before[y_first] > 0, "B2 must be above 0, since reversing a pair has a cost");
    require(before[only_x] <= before[only_y],
            "B4 must be at most B5, since being left out is no advantage");
    require(scheme.tied[both_tied] == 0, "T3 must be 0, since keeping a tie costs nothing");
    require(scheme.tied[x_first] == scheme.tied[y_first],
            "T1 must equal T2, since a tie has no direction");
    require(scheme.tied[only_x] == scheme.tied[only_y],
            "T4 must equal T5, since a tie has no direction");
    return scheme;
}

Scheme unchosen_scheme(double tie_penalty) {
    Scheme scheme = preset_scheme("ksp", tie_penalty);
    scheme.chosen = false;
    return scheme;
}

bool is_unchosen(const Scheme &scheme) {
    return !scheme.chosen;
}

Scheme without_ties(Scheme scheme) {
    scheme.strict = true;
    scheme.tied = {};
    return scheme;
}

Scheme ignoring_missing(Scheme scheme) {
    for (const Stance stance : {only_x, only_y, neither}) {
        scheme.before[stance] = scheme.tied[stance] = 0;
    }
    scheme.unranked_weight = 0;
    return scheme;
}

std::string describe(const Scheme &scheme) {
    const std::string no_ties = "; the consensus has no ties";
    if (scheme.name == "custom") {
        return "penalties B = " + list_of(scheme.before) +
               (scheme.strict ? no_ties : " and T = " + list_of(scheme.tied));
    }
    const std::string reversal = describe_missing(scheme) + "; reversing a pair costs " +
                                 format_number(scheme.before[y_first]);
    if (scheme.strict) {
        return reversal + ", breaking a tie " + format_number(scheme.before[both_tied]) + no_ties;
    }
    return reversal + ", making or breaking a tie " + format_number(scheme.tied[x_first]);
}

} // namespace kcf
