// The calls that say what schemes guarantee.
#include "analysis/equivalence.hpp"
#include "analysis/scheme_properties.hpp"
#include "analysis/smith_set.hpp"
#include "api/computation.hpp"

using namespace kcf;

namespace {

const char *verdict_name(Verdict verdict) {
    constexpr std::array names{"yes", "no", "not known"};
    return names[static_cast<int>(verdict)];
}

const char *hardness_name(Hardness hardness) {
    constexpr std::array names{"NP-hard", "trivial", "not known"};
    return names[static_cast<int>(hardness)];
}

void add_preset_fields(Computation &call) {
    const double tie_penalty = matching_tie_penalty(call.scheme);
    Texts names;
    Texts verdicts;
    for (const std::string_view name : preset_names()) {
        names.push_back(name);
        verdicts.push_back(
            verdict_name(compare_schemes(call.scheme, preset_scheme(name, tie_penalty)).verdict));
    }
    call.fields.add_texts("preset", std::move(names));
    call.fields.add_texts("preset_equivalent", std::move(verdicts));
    call.fields.add_number("preset_tie_penalty", tie_penalty);
}

void add_majority_fields(Computation &call) {
    Texts members;
    if (!call.profile.empty()) {
        const Instance instance =
            make_instance(call.profile, call.scheme, std::nullopt, Digits::for_pairs);
        for (const Item item : smith_set(instance, call.control)) {
            members.push_back(call.profile.labels()[instance.profile_item[item]]);
        }
    }
    call.fields.add_texts("condorcet_winner", members.size() == 1 ? members : Texts());
    call.fields.add_texts("smith_set", std::move(members));
}

} // namespace

kcf_status kcf_describe_scheme(kcf_ctx *ctx, kcf_result **result) {
    return compute(ctx, result, [](Computation &call) {
        const SchemeProperties properties = scheme_properties(call.scheme);
        call.fields.add_number("axioms", properties.axioms);
        call.fields.add_number("strict_median", properties.strict_median);
        call.fields.add_text("hardness", hardness_name(properties.hardness));
        add_preset_fields(call);
        add_majority_fields(call);
    });
}

kcf_status kcf_compare_schemes(kcf_ctx *ctx, const kcf_ctx *other, kcf_result **result) {
    return compute(ctx, result, [&](Computation &call) {
        require_pointer(other, "other");
        const Scheme second = with_place(
            [] { return std::string("the other scheme"); },
            [&] { return chosen_scheme(other->options.scheme, other->profile.is_pairwise()); });
        const Equivalence equivalence = compare_schemes(call.scheme, second);
        call.fields.add_text("equivalent", verdict_name(equivalence.verdict));
        call.fields.add_text("reason", equivalence.reason);
    });
}
