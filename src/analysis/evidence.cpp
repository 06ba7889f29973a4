#include "analysis/evidence.hpp"

#include "support/text.hpp"

namespace kcf {
namespace {

// A union-find forest in which a parent's id is never above its child's.
class Groups {
public:
    explicit Groups(int item_count) : parent_(all_items(item_count)), count_(item_count) {}

    int count() const { return count_; }

    void join(Item anchor, Span<Item> items) {
        for (const Item item : items) {
            const Item first = root(anchor);
            const Item second = root(item);
            if (first != second) {
                parent_[std::max(first, second)] = std::min(first, second);
                --count_;
            }
        }
    }

    std::vector<int> numbered() && {
        int next = 0;
        for (Item item = 0; item < count_of(parent_); ++item) {
            parent_[item] = parent_[item] == item ? next++ : parent_[parent_[item]];
        }
        return std::move(parent_);
    }

private:
    Item root(Item item) {
        while (parent_[item] != item) {
            item = parent_[item] = parent_[parent_[item]];
        }
        return item;
    }

    std::vector<Item> parent_;
    int count_;
};

std::vector<int> find_groups(const Instance &instance) {
    const bool missing_are_compared = !instance.penalties.missing_is_unknown();
    Groups groups(instance.item_count);
    for (int index = 0; index < instance.rankings.size() && groups.count() > 1; ++index) {
        const Span<Item> items = instance.rankings[index].items;
        if (instance.weights[index] == 0 || items.empty()) {
            continue;
        }
        const std::vector<Item> *gaps = instance.scope_gaps(index);
        if (gaps == nullptr && (missing_are_compared || count_of(items) == instance.item_count)) {
            return std::vector<int>(instance.item_count);
        }
        groups.join(items[0], items);
        if (missing_are_compared) {
            groups.join(items[0], *gaps);
        }
    }
    return std::move(groups).numbered();
}

std::string label_of(const Profile &profile, const Instance &instance, Item item) {
    return quoted(profile.labels()[instance.profile_item[item]]);
}

void note_groups(const Profile &profile, const Instance &instance, Evidence &evidence) {
    const std::vector<int> &group = evidence.group;
    const int count = 1 + *std::max_element(group.begin(), group.end());
    if (count == 1) {
        return;
    }
    const auto outsider = std::find(group.begin(), group.end(), 1) - group.begin();
    evidence.notes.push_back("The items fall into " + std::to_string(count) +
                             " groups that no ranking compares, so " +
                             "the order between groups is arbitrary. For example, nothing links " +
                             label_of(profile, instance, 0) + " to " +
                             label_of(profile, instance, static_cast<Item>(outsider)) + ".");
}

struct Backing {
    double voters = 0;
    int ranking = 0;
};

// For each of the profile's items, the voters that rank it against something. The count stops once
// every leader has more than one.
std::vector<Backing> count_backing(const Profile &profile, const Instance &instance,
                                   const BucketOrder &consensus, bool weights_are_counts) {
    constexpr double enough = 2;
    std::vector<Backing> backing(consensus.size(), {enough, 0});
    int doubtful = 0;
    for (Item item = 0; item < instance.item_count; ++item) {
        if (consensus[item] == 0) {
            backing[instance.profile_item[item]].voters = 0;
            ++doubtful;
        }
    }
    const int shortest = instance.penalties.missing_is_unknown() ? 2 : 1;
    for (int index = 0; index < profile.ranking_count() && doubtful > 0; ++index) {
        const RankingView ranking = profile.ranking(index);
        const double voters = profile.voters(index, weights_are_counts);
        if (voters == 0 || ranking.size() < shortest) {
            continue;
        }
        for (const Item item : ranking.items) {
            if (backing[item].voters < enough) {
                backing[item] = {backing[item].voters + std::max(voters, 1.0), index};
                doubtful -= backing[item].voters >= enough ? 1 : 0;
            }
        }
    }
    return backing;
}

void note_leader(const Profile &profile, const Instance &instance, const BucketOrder &consensus,
                 bool weights_are_counts, Evidence &evidence) {
    const std::vector<Backing> backing =
        count_backing(profile, instance, consensus, weights_are_counts);
    for (Item item = 0; item < instance.item_count; ++item) {
        const Backing &found = backing[instance.profile_item[item]];
        if (found.voters <= 1) {
            evidence.notes.push_back(
                "First place for " + label_of(profile, instance, item) + " rests on " +
                (found.voters == 0 ? "nothing: no ranking sets it against another item."
                                   : "a single ranking: " + profile.place(found.ranking) + "."));
            return;
        }
    }
}

} // namespace

Evidence weigh_evidence(const Profile &profile, const Instance &instance,
                        const BucketOrder &consensus, bool weights_are_counts) {
    Evidence evidence{find_groups(instance), {}};
    note_groups(profile, instance, evidence);
    // With one ranking or one item, the note would tell the user nothing new.
    if (profile.ranking_count() > 1 && instance.item_count > 1) {
        note_leader(profile, instance, consensus, weights_are_counts, evidence);
    }
    return evidence;
}

} // namespace kcf
