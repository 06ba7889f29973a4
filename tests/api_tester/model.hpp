// What a context should hold, kept in the plainest way.
#pragma once

#include "kcf.h"
#include "naive.hpp"

#include <map>
#include <optional>
#include <set>

namespace tester {

// Weights and the tie penalty are whole numbers of tenths.
constexpr int tenths = 10;

struct ModelRanking {
    std::map<std::string, int> places; // smaller is better
    int weight = tenths;
    std::optional<std::set<std::string>> scope;
    std::string name;
};

struct ModelScheme {
    std::string unranked; // as a preset's name
    std::string preset;
    std::optional<naive::Scheme> custom;
    bool has_before = false;
    bool has_tied = false;
    bool tied_declined = false;
    int tie_penalty = tenths;
    bool no_ties = false;

    bool chosen() const { return !unranked.empty() || !preset.empty() || has_before || has_tied; }
    bool conflicts() const;
    bool is_half() const;
    naive::Scheme scheme() const;
};

struct Model {
    std::vector<std::string> labels;
    std::vector<ModelRanking> rankings;
    ModelScheme choice;
    std::map<std::string, std::string> options; // those outside the scheme that are set

    int item_count() const { return static_cast<int>(labels.size()); }
    int ranking_count() const { return static_cast<int>(rankings.size()); }
    std::string option(const std::string &name, const std::string &otherwise) const;

    void declare(const std::string &label);
    naive::Profile profile() const;

    // What a computing call should say of the profile and the scheme.
    kcf_status readiness() const;
};

// "" if the context's getters show what the model holds.
std::string difference(kcf_ctx *ctx, const Model &model);

} // namespace tester
