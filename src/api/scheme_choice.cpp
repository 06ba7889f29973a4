#include "api/scheme_choice.hpp"

#include "support/error.hpp"

namespace kcf {
namespace {

[[noreturn]] void refuse_both(const std::string &first, const std::string &second) {
    throw Error(Fault::option, "`" + first + "` and `" + second +
                                   "` are two ways of choosing the scheme; give only one of them");
}

bool has_tie_penalty(std::string_view preset) {
    return preset_scheme(preset, 1).before != preset_scheme(preset, 0.5).before;
}

Scheme scheme_with_ties(const SchemeChoice &choice, bool pairwise, bool tiers) {
    if (choice.tied && !choice.before) {
        throw Error(Fault::option, "`tied` needs `before` as well");
    }
    if (choice.before) {
        if (!choice.tied && !choice.tied_declined && !choice.no_ties) {
            throw Error(Fault::option, "`before` needs `tied` as well, or else `no_ties`");
        }
        return custom_scheme(*choice.before, choice.tied);
    }
    const std::string_view preset = choice.preset.empty() ? choice.unranked : choice.preset;
    if (choice.unranked_anywhere) {
        return anywhere_scheme(choice.unranked_weight, choice.tie_penalty);
    }
    if (preset.empty() && pairwise) {
        if (choice.tie_penalty != 1) {
            return preset_scheme("igks", choice.tie_penalty);
        }
        return tiers ? preset_scheme("igks", 0.5) : preset_scheme("eks");
    }
    return preset.empty() ? unchosen_scheme(choice.tie_penalty)
                          : preset_scheme(preset, choice.tie_penalty);
}

} // namespace

void check_choice(const SchemeChoice &choice) {
    if (!choice.unranked.empty() && !choice.preset.empty()) {
        refuse_both("unranked", "scheme");
    }
    if (choice.before || choice.tied) {
        const std::string custom = choice.before ? "before" : "tied";
        if (!choice.unranked.empty() || !choice.preset.empty()) {
            refuse_both(choice.preset.empty() ? "unranked" : "scheme", custom);
        }
        if (choice.tie_penalty != 1) {
            throw Error(Fault::option, "`tie_penalty` belongs to the presets; with `" + custom +
                                           "`, the six numbers say what a tie costs");
        }
        // No rule links B to T, so any valid B serves to check T alone.
        custom_scheme(choice.before.value_or(PerStance<double>{0, 1, 0, 0, 0, 0}), choice.tied);
    }
    if (choice.tie_penalty != 1 && !choice.preset.empty() && !has_tie_penalty(choice.preset)) {
        throw Error(Fault::option, "`tie_penalty` has no place in the `scheme` " +
                                       std::string(choice.preset) + ", whose penalties are fixed");
    }
}

Scheme chosen_scheme(const SchemeChoice &choice, bool pairwise, bool tiers) {
    const Scheme scheme = scheme_with_ties(choice, pairwise, tiers);
    return choice.no_ties ? without_ties(scheme) : scheme;
}

} // namespace kcf
