#include "model/sub_instances.hpp"

namespace kcf {

std::vector<Instance> sub_instances(const Instance &instance,
                                    const std::vector<std::vector<Item>> &groups, Budget &budget) {
    struct Place {
        int group;
        Item item;
    };
    struct Progress {
        int ranking = -1; // the last that reached the group
        Bucket outer_bucket = -1;
        Bucket bucket = -1;
        Cost unscoped_weight = 0;
    };
    std::vector<Instance> inner(groups.size());
    std::vector<Place> places(instance.item_count);
    for (int group = 0; group < count_of(groups); ++group) {
        inner[group].item_count = count_of(groups[group]);
        inner[group].penalties = instance.penalties;
        inner[group].pairwise = instance.pairwise;
        if (instance.matrix) {
            inner[group].matrix =
                std::make_shared<const WinMatrix>(instance.matrix->restricted(groups[group]));
        }
        inner[group].requirements = instance.requirements.restricted(groups[group]);
        for (Item item = 0; item < inner[group].item_count; ++item) {
            places[groups[group][item]] = {group, item};
        }
    }

    std::vector<Progress> progress(groups.size());
    std::vector<int> reached;
    Cost unscoped_weight = 0;
    for (int index = 0; index < instance.rankings.size() && !budget.control().interrupted();
         ++index) {
        const RankingView ranking = instance.rankings[index];
        const std::vector<Item> *gaps = instance.scope_gaps(index);
        const Span<Lean> leans = instance.leans_of(index);
        const auto reach = [&](int group) -> Progress & {
            if (progress[group].ranking != index) {
                progress[group] = {index, -1, -1, progress[group].unscoped_weight};
                reached.push_back(group);
            }
            return progress[group];
        };
        for (int at = 0; at < ranking.size(); ++at) {
            const Place place = places[ranking.items[at]];
            Progress &own = reach(place.group);
            own.bucket += own.outer_bucket != ranking.buckets[at] ? 1 : 0;
            own.outer_bucket = ranking.buckets[at];
            inner[place.group].rankings.push(place.item, own.bucket);
            if (!leans.empty()) {
                inner[place.group].leans.push_back(leans[at]);
            }
        }
        for (const Item item : gaps != nullptr ? Span<Item>(*gaps) : Span<Item>()) {
            Instance &part = inner[places[item].group];
            reach(places[item].group);
            part.missing_in_scope[part.rankings.size()].push_back(places[item].item);
        }
        const Cost counted = gaps == nullptr ? instance.weights[index] : 0;
        unscoped_weight += counted;
        for (const int group : reached) {
            if (gaps != nullptr) {
                inner[group].missing_in_scope.try_emplace(inner[group].rankings.size());
            }
            inner[group].rankings.close();
            inner[group].weights.push_back(instance.weights[index]);
            progress[group].unscoped_weight += counted;
        }
        reached.clear();
        budget.spend(10 + 15 * static_cast<Work>(ranking.size()));
    }

    // A ranking that holds none of a group still counts where lacking both items has a cost.
    for (int group = 0; group < count_of(groups); ++group) {
        inner[group].rankings.close();
        inner[group].weights.push_back(unscoped_weight - progress[group].unscoped_weight);
    }
    return inner;
}

} // namespace kcf
