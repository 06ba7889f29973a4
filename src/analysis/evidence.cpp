#include "analysis/evidence.hpp"

#include "support/text.hpp"

namespace kcf {
namespace {

constexpr int usual_leaders = 10;

// Ties can make very many leaders.
constexpr int most_named_beyond_top = 10;

// A union-find forest.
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

    // Numbers the groups in the order in which they first occur among `items`.
    std::vector<int> numbered(const std::vector<Item> &items) {
        std::vector<int> number(parent_.size(), -1);
        int next = 0;
        for (const Item item : items) {
            int &of_root = number[root(item)];
            of_root = of_root < 0 ? next++ : of_root;
            number[item] = of_root;
        }
        return number;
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

bool missing_have_a_say(const Instance &instance) {
    return !instance.penalties.missing_is_unknown() || instance.penalties.lean_step > 0;
}

void join_by_matrix(const Instance &instance, Groups &groups) {
    std::vector<Item> compared;
    for (Item x = 0; x < instance.item_count && groups.count() > 1; ++x) {
        compared.clear();
        instance.matrix->visit_row(x, [&](const auto *over, const auto *under) {
            for (Item y = x + 1; y < instance.item_count; ++y) {
                if (over[y] > 0 || under[y] > 0) {
                    compared.push_back(y);
                }
            }
        });
        groups.join(x, compared);
    }
}

std::vector<int> find_groups(const Instance &instance) {
    const bool missing_are_compared = missing_have_a_say(instance);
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
    if (instance.matrix) {
        join_by_matrix(instance, groups);
    }
    return groups.numbered(instance.by_label);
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
    const auto outsider = std::find_if(instance.by_label.begin(), instance.by_label.end(),
                                       [&](Item item) { return group[item] == 1; });
    evidence.notes.push_back("The items fall into " + std::to_string(count) +
                             " groups that no ranking compares, so " +
                             "the order between groups is arbitrary. For example, nothing links " +
                             label_of(profile, instance, instance.by_label[0]) + " to " +
                             label_of(profile, instance, *outsider) + ".");
}

struct Backing {
    double voters = 0;
    int ranking = -1; // none, if it is a matrix's cell
};

constexpr double enough_voters = 2;

// For each of the profile's items, the voters that rank it against something. The count stops once
// every leader has enough, and starts there for the other items.
std::vector<Backing> count_backing(const Profile &profile, const Instance &instance,
                                   const std::vector<int> &ranks, int last_place,
                                   bool weights_are_counts) {
    std::vector<Backing> backing(ranks.size(), {enough_voters});
    int doubtful = 0;
    for (Item item = 0; item < instance.item_count; ++item) {
        if (ranks[item] <= last_place) {
            backing[instance.profile_item[item]].voters = 0;
            ++doubtful;
        }
    }
    const auto add = [&](Item item, double voters, int ranking) {
        if (backing[item].voters < enough_voters && voters > 0) {
            backing[item] = {backing[item].voters + std::max(voters, 1.0), ranking};
            doubtful -= backing[item].voters >= enough_voters ? 1 : 0;
        }
    };
    for (const auto &[items, cells] : profile.matrices()) {
        for (int row = 0; row < count_of(items); ++row) {
            // Cells that are not whole count nothing, so they are taken to be enough.
            add(items[row],
                cells->weight_of(row) > 0 && !cells->is_whole() ? enough_voters
                                                                : cells->weight_of(row),
                -1);
        }
    }
    const int shortest = instance.penalties.missing_is_unknown() ? 2 : 1;
    for (int index = 0; index < profile.ranking_count() && doubtful > 0; ++index) {
        const RankingView ranking = profile.ranking(index);
        const double voters = profile.voters(index, weights_are_counts);
        for (const Item item : ranking.size() >= shortest ? ranking.items : Span<Item>()) {
            add(item, voters, index);
        }
    }
    return doubtful > 0 ? backing : std::vector<Backing>();
}

std::string place_name(int rank) {
    return rank == 1 ? "First place" : "Place " + std::to_string(rank);
}

std::string describe_backing(const Profile &profile, const Backing &backing) {
    if (backing.voters == 0) {
        return "nothing: no ranking sets it against another item.";
    }
    if (backing.ranking < 0) {
        return "a single comparison.";
    }
    return (profile.info(backing.ranking).comparison ? "a single comparison: "
                                                     : "a single ranking: ") +
           profile.place(backing.ranking) + ".";
}

// One leader gets its ranking named; several share a note.
std::string describe_thin(const Profile &profile, const Instance &instance,
                          const std::vector<Item> &thin, const std::vector<int> &ranks,
                          const std::vector<Backing> &backing, int most_named) {
    if (thin.size() == 1) {
        return place_name(ranks[thin[0]]) + " for " + label_of(profile, instance, thin[0]) +
               " rests on " + describe_backing(profile, backing[instance.profile_item[thin[0]]]);
    }
    std::string text = std::to_string(thin.size()) + " leaders rest on a single " +
                       (instance.pairwise ? "comparison" : "ranking") + " at most: ";
    for (int at = 0; at < std::min(count_of(thin), most_named); ++at) {
        text += (at > 0 ? ", " : "") + label_of(profile, instance, thin[at]) + " (place " +
                std::to_string(ranks[thin[at]]) + ")";
    }
    const int unnamed = count_of(thin) - most_named;
    return text + (unnamed > 0 ? " and " + std::to_string(unnamed) + " more." : ".");
}

void note_leaders(const Profile &profile, const Instance &instance, const BucketOrder &consensus,
                  bool weights_are_counts, int last_place, Evidence &evidence) {
    const std::vector<int> ranks = competition_ranks(consensus);
    const std::vector<Backing> backing =
        count_backing(profile, instance, ranks, last_place, weights_are_counts);
    if (backing.empty()) {
        return;
    }
    std::vector<Item> thin;
    for (const Item item : instance.listed(consensus)) {
        if (backing[instance.profile_item[item]].voters < enough_voters) {
            thin.push_back(item);
        }
    }
    evidence.notes.push_back(
        describe_thin(profile, instance, thin, ranks, backing, last_place + most_named_beyond_top));
}

} // namespace

Evidence weigh_evidence(const Profile &profile, const Instance &instance,
                        const BucketOrder &consensus, bool weights_are_counts, int top) {
    Evidence evidence{find_groups(instance), {}};
    note_groups(profile, instance, evidence);
    // With one ranking or one item, the note would tell the user nothing new.
    if ((profile.ranking_count() > 1 || profile.has_matrix()) && instance.item_count > 1) {
        const int last_place = top > 0 ? std::min(top, instance.item_count)
                                       : std::min(usual_leaders, (instance.item_count + 1) / 2);
        note_leaders(profile, instance, consensus, weights_are_counts, last_place, evidence);
    }
    return evidence;
}

} // namespace kcf
