#include "analysis/scheme_properties.hpp"

#include "model/instance.hpp"
#include "model/limits.hpp"

namespace kcf {
namespace {

// A voter who puts x first must outweigh any one voter who does not, against both y first and a
// tie. A strict consensus has no tie to guard against.
bool satisfies_axioms(const Scheme &scheme, const Penalties &penalties) {
    const PerStance<Cost> &before = penalties.before;
    if (scheme.accepts_missing && before[y_first] != before[only_y] - before[only_x]) {
        return false;
    }
    Cost least_for = max_scaled_score;
    Cost most_against = 0;
    for (const Stance stance : possible_stances(scheme)) {
        const Cost saving = penalties.tied[stance] - before[stance];
        if (stance == x_first || stance == only_x) {
            least_for = std::min(least_for, saving);
        } else {
            most_against = std::max(most_against, -saving);
        }
    }
    return penalties.strict || least_for >= most_against;
}

} // namespace

std::vector<Stance> possible_stances(const Scheme &scheme) {
    std::vector<Stance> stances{x_first, y_first};
    if (scheme.accepts_ties) {
        stances.push_back(both_tied);
    }
    if (scheme.accepts_missing) {
        stances.insert(stances.end(), {only_x, only_y, neither});
    }
    return stances;
}

SchemeProperties scheme_properties(const Scheme &scheme) {
    Unit unit;
    const Penalties penalties = integer_penalties(scheme, unit);
    const auto order_is_no_dearer = [&](Stance stance) {
        return penalties.strict || penalties.before[stance] + penalties.before[mirrored[stance]] <=
                                       2 * penalties.tied[stance];
    };
    const auto tie_is_no_dearer = [&](Stance stance) {
        return penalties.tied[stance] <= penalties.before[stance];
    };
    const std::vector<Stance> stances = possible_stances(scheme);

    Hardness hardness = Hardness::not_known;
    if (order_is_no_dearer(x_first)) {
        hardness = Hardness::np_hard;
    } else if (std::all_of(stances.begin(), stances.end(), tie_is_no_dearer)) {
        hardness = Hardness::trivial;
    }
    return {satisfies_axioms(scheme, penalties),
            std::all_of(stances.begin(), stances.end(), order_is_no_dearer), hardness};
}

} // namespace kcf
