// Cases for the tests of the classical heuristics and of the analyses.
#pragma once

#include "api/context.hpp"
#include "handles.hpp"
#include "random_cases.hpp"

namespace analysis_cases {

inline kcf::Scheme scheme_of(const kcf_ctx *ctx) {
    return kcf::chosen_scheme(ctx->options.scheme, ctx->profile.is_pairwise());
}

inline kcf::Instance instance_of(const kcf_ctx *ctx) {
    return kcf::make_instance(ctx->profile, scheme_of(ctx));
}

struct Case {
    naive::Profile profile;
    naive::Scheme scheme;

    naive::Context context() const { return {profile, scheme}; }
    kcf::Instance instance() const { return instance_of(context()); }
    naive::Costs costs() const { return naive::costs(profile, scheme); }
    std::string text() const { return naive::show(profile, scheme); }
};

// Any scheme, with gaps, ties, weights and scopes.
inline Case random_case(naive::Dice &dice, int least_items, int most_items) {
    naive::Shape shape = naive::random_shape(dice, least_items, most_items);
    shape.scoped_share = dice.pick(std::array{0.0, 0.0, 0.5});
    return {naive::random_profile(dice, shape), naive::random_scheme(dice)};
}

// The same under `anywhere`.
inline Case random_anywhere_case(naive::Dice &dice, int least_items, int most_items) {
    Case test = random_case(dice, least_items, most_items);
    for (naive::Ranking &ranking : test.profile.rankings) {
        ranking.weight = std::min<naive::Cost>(ranking.weight, 1 + ranking.weight % 5000);
    }
    test.scheme = naive::anywhere(dice.pick(std::array{3, 5, 10}), dice.pick(std::array{1, 5, 10}));
    test.scheme.strict = dice.chance(0.25);
    return test;
}

// Rankings in the orders format, with ';' between them.
inline naive::Context written(std::string rankings, const char *scheme) {
    std::replace(rankings.begin(), rankings.end(), ';', '\n');
    naive::Context context;
    context.set("scheme", scheme);
    context.require(kcf_read_text(context, rankings.data(),
                                  static_cast<std::int64_t>(rankings.size()), nullptr));
    return context;
}

inline bool has_note(const naive::Result &result, const char *part) {
    const std::vector<std::string> notes = result.texts("note");
    return std::any_of(notes.begin(), notes.end(), [&](const std::string &note) {
        return note.find(part) != std::string::npos;
    });
}

} // namespace analysis_cases
