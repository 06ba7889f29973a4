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

std::vector<int> places_in(const ModelRanking &ranking, const std::vector<std::string> &labels) {
    std::vector<int> places;
    for (const std::string &label : labels) {
        if (ranking.places.count(label) != 0) {
            places.push_back(ranking.places.at(label));
        } else {
            const bool in_scope =
                ranking.scope ? ranking.scope->count(label) != 0 : !ranking.comparison;
            places.push_back(in_scope ? naive::missing : naive::out_of_scope);
        }
    }
    return places;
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

naive::Scheme ModelScheme::scheme(bool pairwise, bool tiers) const {
    naive::Scheme scheme;
    if (has_before) {
        scheme = *custom;
    } else if (unranked == "anywhere") {
        scheme = naive::anywhere(tie_penalty, unranked_weight);
    } else if (!chosen() && pairwise && tie_penalty == tenths) {
        scheme = tiers ? naive::preset("igks", 1, 2) : naive::preset("eks");
    } else {
        scheme = naive::preset(chosen() ? unranked + preset : "igks", tie_penalty, tenths);
    }
    scheme.strict = scheme.strict || no_ties;
    return scheme;
}

std::string Model::option(const std::string &name, const std::string &otherwise) const {
    return options.count(name) != 0 ? options.at(name) : otherwise;
}

bool Model::is_pairwise() const {
    return !empty() && std::all_of(rankings.begin(), rankings.end(), [](const auto &ranking) {
        return ranking.comparison && !ranking.scope;
    });
}

int Model::id_of(const std::string &label) const {
    const auto found = std::find(labels.begin(), labels.end(), label);
    return found == labels.end() ? -1 : static_cast<int>(found - labels.begin());
}

void Model::declare(const std::string &label) {
    if (id_of(label) < 0) {
        labels.push_back(label);
    }
}

void Model::remove(const std::string &label) {
    labels.erase(labels.begin() + id_of(label));
    for (ModelRanking &ranking : rankings) {
        ranking.places.erase(label);
    }
    const auto holds = [&](const ModelRanking &cell) { return cell.places.count(label) != 0; };
    cells.erase(std::remove_if(cells.begin(), cells.end(), holds), cells.end());
}

naive::Profile Model::profile() const {
    naive::Profile profile{item_count(), {}, tenths};
    for (const std::vector<ModelRanking> *list : {&rankings, &cells}) {
        for (const ModelRanking &ranking : *list) {
            profile.rankings.push_back({places_in(ranking, labels), ranking.weight});
        }
    }
    return profile;
}

std::optional<naive::Constraints> Model::constraints() const {
    naive::Constraints found{{}, tiers()};
    const std::vector<std::string> &chain = requirement.labels;
    const bool strict = scheme().strict;
    int buckets = strict ? item_count() : 1;
    for (int at = 1, steps = 1; at < static_cast<int>(chain.size()); ++at) {
        const int first = id_of(chain[at - 1]);
        if (first < 0 || (chain[at] != "*" && id_of(chain[at]) < 0) ||
            (strict && requirement.tied[at]) || requirement.then_reversed) {
            return std::nullopt;
        }
        const std::size_t before = found.pairs.size();
        for (int item = 0; item < item_count(); ++item) {
            const bool is_named = std::count(chain.begin(), chain.end(), labels[item]) > 0;
            if (chain[at] == "*" ? !is_named : chain[at] == labels[item]) {
                found.pairs.push_back({first, item, requirement.tied[at]});
            }
        }
        steps += found.pairs.size() > before && !requirement.tied[at] ? 1 : 0;
        buckets = std::max(buckets, steps);
    }
    return tiers() > 0 && buckets > tiers() ? std::nullopt : std::optional(found);
}

kcf_status Model::readiness() const {
    if (choice.is_half()) {
        return KCF_ERROR_OPTION;
    }
    if (labels.empty() || empty()) {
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
