// What a context should hold, kept in the plainest way.
#pragma once

#include "brute_force.hpp"
#include "kcf.h"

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
    bool comparison = false;
};

// One chain, such as a > b = c. A label of "*" is all other items.
struct ModelRequirement {
    std::vector<std::string> labels;
    std::vector<bool> tied;     // with the label before
    bool then_reversed = false; // a second chain puts the second label before the first
};

struct ModelScheme {
    std::string unranked; // as a preset's name
    std::string preset;
    int unranked_weight = 0; // only `anywhere` uses it
    std::optional<naive::Scheme> custom;
    bool has_before = false;
    bool has_tied = false;
    bool tied_declined = false;
    int tie_penalty = tenths;
    bool no_ties = false;

    bool chosen() const { return !unranked.empty() || !preset.empty() || has_before || has_tied; }
    bool conflicts() const;
    bool is_half() const;
    naive::Scheme scheme(bool pairwise, bool tiers) const;
};

struct Model {
    std::vector<std::string> labels;
    std::vector<ModelRanking> rankings;
    std::vector<ModelRanking> cells; // of matrices, as comparisons
    bool has_matrix = false;
    ModelRequirement requirement;
    std::vector<std::string> start; // its labels
    ModelScheme choice;
    std::map<std::string, std::string> options; // those outside the scheme that are set

    int item_count() const { return static_cast<int>(labels.size()); }
    int ranking_count() const { return static_cast<int>(rankings.size()); }
    std::string option(const std::string &name, const std::string &otherwise) const;

    bool empty() const { return rankings.empty() && !has_matrix; }
    bool is_pairwise() const;
    int tiers() const { return std::stoi(option("tiers", "0")); }
    int id_of(const std::string &label) const; // -1 if it is no item

    void declare(const std::string &label);
    void remove(const std::string &label);
    naive::Profile profile() const;
    naive::Scheme scheme() const { return choice.scheme(is_pairwise(), tiers() > 0); }

    // Nothing if the requirement names a label that is no item, or no consensus can keep to it and
    // to the tiers.
    std::optional<naive::Constraints> constraints() const;

    // What a computing call should say of the profile and the scheme.
    kcf_status readiness() const;
};

// "" if the context's getters show what the model holds.
std::string difference(kcf_ctx *ctx, const Model &model);

} // namespace tester
