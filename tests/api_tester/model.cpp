#include "model.hpp"

#include <algorithm>

namespace tester {
namespace {

std::vector<std::int32_t> expected_ranks(const std::vector<int> &places) {
    std::vector<std::int32_t> ranks;
    for (const int place : places) {
        const auto is_ahead = [&](int other) { return other >= 0 && other < place; };
        if (place >= 0) {
            ranks.push_back(1 + std::count_if(places.begin(), places.end(), is_ahead));
        } else {
            ranks.push_back(place == naive::missing ? KCF_RANK_MISSING : KCF_RANK_OUT_OF_SCOPE);
        }
    }
    return ranks;
}

} // namespace

bool ModelScheme::conflicts() const {
    const bool is_custom = has_before || has_tied;
    const int ways = (unranked.empty() ? 0 : 1) + (preset.empty() ? 0 : 1) + (is_custom ? 1 : 0);
    return ways > 1 || (tie_penalty != tenths && (is_custom || preset == "eks"));
}

bool ModelScheme::is_half() const {
    return has_before ? !has_tied && !tied_declined && !no_ties : has_tied;
}

naive::Scheme ModelScheme::scheme() const {
    naive::Scheme scheme =
        has_before ? *custom
                   : naive::preset(chosen() ? unranked + preset : "igks", tie_penalty, tenths);
    scheme.strict = scheme.strict || no_ties;
    return scheme;
}

std::string Model::option(const std::string &name, const std::string &otherwise) const {
    return options.count(name) != 0 ? options.at(name) : otherwise;
}

void Model::declare(const std::string &label) {
    if (std::find(labels.begin(), labels.end(), label) == labels.end()) {
        labels.push_back(label);
    }
}

naive::Profile Model::profile() const {
    naive::Profile profile{item_count(), {}, tenths};
    for (const ModelRanking &ranking : rankings) {
        std::vector<int> places;
        for (const std::string &label : labels) {
            if (ranking.places.count(label) != 0) {
                places.push_back(ranking.places.at(label));
            } else {
                const bool in_scope = !ranking.scope || ranking.scope->count(label) != 0;
                places.push_back(in_scope ? naive::missing : naive::out_of_scope);
            }
        }
        profile.rankings.push_back({places, ranking.weight});
    }
    return profile;
}

kcf_status Model::readiness() const {
    if (choice.is_half()) {
        return KCF_ERROR_OPTION;
    }
    if (labels.empty() || rankings.empty()) {
        return KCF_ERROR_INPUT;
    }
    for (const naive::Ranking &ranking : profile().rankings) {
        const auto gaps = std::count(ranking.place.begin(), ranking.place.end(), naive::missing);
        if (!choice.chosen() && ranking.weight > 0 && gaps > 0) {
            return KCF_ERROR_SCHEME;
        }
    }
    return KCF_OK;
}

std::string difference(kcf_ctx *ctx, const Model &model) {
    if (kcf_item_count(ctx) != model.item_count() ||
        kcf_ranking_count(ctx) != model.ranking_count()) {
        return "the counts of items or rankings differ";
    }
    for (int item = 0; item < model.item_count(); ++item) {
        if (kcf_item_label(ctx, item) != model.labels[item] ||
            kcf_find_item(ctx, model.labels[item].c_str()) != item) {
            return "the label of item " + std::to_string(item) + " differs";
        }
    }
    const naive::Profile profile = model.profile();
    std::vector<std::int32_t> ranks(model.item_count());
    for (int index = 0; index < model.ranking_count(); ++index) {
        const ModelRanking &ranking = model.rankings[index];
        if (kcf_ranking_ranks(ctx, index, ranks.data()) != KCF_OK ||
            ranks != expected_ranks(profile.rankings[index].place) ||
            kcf_ranking_name(ctx, index) != ranking.name ||
            kcf_ranking_weight(ctx, index) != static_cast<double>(ranking.weight) / tenths) {
            return "ranking " + std::to_string(index) + " differs";
        }
    }
    return "";
}

} // namespace tester
