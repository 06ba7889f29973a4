#include "analysis/equivalence.hpp"

#include "analysis/scheme_properties.hpp"
#include "model/instance.hpp"

namespace kcf {
namespace {

// Scaled penalties stay below 2^30, so a witness's counts fit a Cost, and its costs this.
__extension__ using Wide = __int128;

using Counts = PerStance<Cost>;

// What each stance adds to the cost of y first, and of a tie, beyond that of x first. These
// differences alone decide the medians.
struct Margins {
    explicit Margins(const Scheme &scheme) : strict(scheme.strict) {
        const Penalties penalties = integer_penalties(scheme, unit);
        for (int stance = 0; stance < stance_count; ++stance) {
            lead[stance] = penalties.before[mirrored[stance]] - penalties.before[stance];
            tie[stance] = strict ? 0 : penalties.tied[stance] - penalties.before[stance];
        }
    }

    Counts lead{};
    Counts tie{};
    bool strict;
    Unit unit;
};

// Whether x first, y first and the tie are medians of two items with these counts.
std::array<bool, 3> medians_of_pair(const Margins &margins, const Counts &counts) {
    Wide after = 0;
    Wide tied = 0;
    for (int stance = 0; stance < stance_count; ++stance) {
        after += Wide{counts[stance]} * margins.lead[stance];
        tied += Wide{counts[stance]} * margins.tie[stance];
    }
    const Wide least = std::min({Wide{0}, after, tied});
    return {least == 0, least == after, !margins.strict && least == tied};
}

// The counts for which a choice is a median form a cone, and two cones differ on an edge of one of
// them. An edge is one stance, or two that balance two choices, or three that balance all three.
void add_edges(const Margins &margins, const std::vector<Stance> &stances,
               std::vector<Counts> &edges) {
    const auto add = [&](std::initializer_list<std::pair<Stance, Cost>> parts) {
        Cost factor = 0;
        for (const auto &[stance, count] : parts) {
            if (count == 0 || (count > 0) != (parts.begin()->second > 0)) {
                return;
            }
            factor = std::gcd(factor, count);
        }
        Counts &edge = edges.emplace_back();
        for (const auto &[stance, count] : parts) {
            edge[stance] = std::abs(count) / factor;
        }
    };
    const Counts &lead = margins.lead;
    const Counts &tie = margins.tie;
    const auto minor = [&](Stance i, Stance j) { return lead[i] * tie[j] - lead[j] * tie[i]; };

    // Swapping the two items maps the balance of a tie with y first to that with x first.
    for (auto i = stances.begin(); i != stances.end(); ++i) {
        add({{*i, 1}});
        for (auto j = stances.begin(); j != i; ++j) {
            add({{*i, lead[*j]}, {*j, -lead[*i]}});
            add({{*i, tie[*j]}, {*j, -tie[*i]}});
            for (auto k = stances.begin(); k != j; ++k) {
                add({{*i, minor(*j, *k)}, {*j, minor(*k, *i)}, {*k, minor(*i, *j)}});
            }
        }
    }
}

std::optional<Counts> smallest_witness(const Margins &first, const Margins &second,
                                       const std::vector<Stance> &stances) {
    std::vector<Counts> edges;
    add_edges(first, stances, edges);
    add_edges(second, stances, edges);
    const auto size = [](const Counts &counts) {
        return std::accumulate(counts.begin(), counts.end(), Wide{0});
    };
    std::optional<Counts> smallest;
    for (const Counts &edge : edges) {
        if (medians_of_pair(first, edge) != medians_of_pair(second, edge) &&
            (!smallest || size(edge) < size(*smallest))) {
            smallest = edge;
        }
    }
    return smallest;
}

std::string describe_witness(const Counts &counts) {
    constexpr PerStance<const char *> kinds{"x > y",   "y > x",   "x = y",
                                            "x alone", "y alone", "neither item"};
    std::string text;
    for (int stance = 0; stance < stance_count; ++stance) {
        if (counts[stance] > 0) {
            text += (text.empty() ? "" : " and ") + std::to_string(counts[stance]) +
                    (counts[stance] == 1 ? " ranking has " : " rankings have ") + kinds[stance];
        }
    }
    return "Their medians differ on two items x and y, when " + text + ".";
}

// Whether a tie costs more than the mean of the two orders, so that no median has one.
bool never_ties(const Margins &margins, const std::vector<Stance> &stances) {
    return margins.strict || std::all_of(stances.begin(), stances.end(), [&](Stance stance) {
               return margins.lead[stance] < 2 * margins.tie[stance];
           });
}

bool proportional(const Margins &first, const Margins &second, const std::vector<Stance> &stances) {
    const bool ties_matter = !never_ties(first, stances) || !never_ties(second, stances);
    if (ties_matter && first.strict != second.strict) {
        return false;
    }
    const auto alike = [&](Cost of_first, Cost of_second) {
        return of_first * second.lead[x_first] == of_second * first.lead[x_first];
    };
    return std::all_of(stances.begin(), stances.end(), [&](Stance stance) {
        return alike(first.lead[stance], second.lead[stance]) &&
               (!ties_matter || alike(first.tie[stance], second.tie[stance]));
    });
}

std::string describe_agreement(const Scheme &domain) {
    const std::string text = "Their scores differ only by a positive factor and a constant";
    if (domain.accepts_missing && domain.accepts_ties) {
        return text + " (Theorem 2 and Proposition 3).";
    }
    return text + " on the input that both accept: " + (domain.accepts_missing ? "" : "complete ") +
           "rankings" + (domain.accepts_ties ? "" : " without ties") +
           " (Theorem 2, Propositions 2 and 3).";
}

} // namespace

Equivalence compare_schemes(const Scheme &first, const Scheme &second) {
    Scheme domain;
    domain.accepts_missing = first.accepts_missing && second.accepts_missing;
    domain.accepts_ties = first.accepts_ties && second.accepts_ties;
    const std::vector<Stance> stances = possible_stances(domain);
    const Margins one(first);
    const Margins other(second);

    if (first.before == second.before && first.tied == second.tied &&
        first.strict == second.strict && first.unranked_weight == second.unranked_weight) {
        return {Verdict::yes, describe_agreement(domain)};
    }
    if (one.unit.rounded || other.unit.rounded) {
        return {Verdict::not_known,
                "The penalties have no small common denominator to compare them in exactly."};
    }
    // On two items every lean is 0, so a witness holds under `anywhere` too.
    const bool leans =
        domain.accepts_missing && (first.unranked_weight > 0 || second.unranked_weight > 0);
    if (!leans && proportional(one, other, stances)) {
        return {Verdict::yes, describe_agreement(domain)};
    }
    if (const std::optional<Counts> witness = smallest_witness(one, other, stances)) {
        return {Verdict::no, describe_witness(*witness), *witness};
    }
    return {Verdict::not_known,
            "They agree on every profile of two items, but Theorem 2 does not apply."};
}

double matching_tie_penalty(const Scheme &scheme) {
    const double ratio = scheme.tied[x_first] / scheme.before[y_first];
    return ratio > 0 && ratio < 1 ? ratio : 1;
}

} // namespace kcf
