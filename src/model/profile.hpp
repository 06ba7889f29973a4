// The input as the user gave it: labelled items and weighted rankings.
#pragma once

#include "model/labels.hpp"
#include "model/ranking.hpp"

#include <map>
#include <string>

namespace kcf {

// One item of a ranking being added. A smaller key is better, and equal keys tie.
struct Entry {
    Item item;
    double key;
};

enum class Duplicates { error, first };

struct RankingInfo {
    double weight = 1;
    bool counts_voters = false; // the weight is a number of voters, as in PrefLib
    int source = -1;            // from Profile::add_source(), for messages
    int line = 0;
};

class Profile {
public:
    // Undoes what was added during its life (items, rankings, and those rankings' names and
    // scopes), unless committed.
    class Transaction {
    public:
        explicit Transaction(Profile &profile);
        Transaction(const Transaction &) = delete;
        Transaction &operator=(const Transaction &) = delete;
        ~Transaction();
        void commit() { profile_ = nullptr; }

    private:
        Profile *profile_;
        int item_count_;
        int ranking_count_;
        std::size_t source_count_;
    };

    const Labels &labels() const { return labels_; }
    int item_count() const { return labels_.size(); }
    int ranking_count() const { return rankings_.size(); }
    RankingView ranking(int index) const { return rankings_[index]; }
    const RankingInfo &info(int index) const { return infos_[index]; }
    const std::string &name(int index) const;

    // Such as "ranking 3 (votes.txt, line 7)".
    std::string place(int index) const;

    // The calls that add need a Transaction around them to leave no trace when they fail. Their
    // messages give the cause; the caller knows the place and adds it.
    Item add_item(std::string_view label) { return labels_.intern(label); }
    int add_source(std::string_view name);

    // Sorts `entries` and adds them as a ranking; no key is NaN. Of a repeated item,
    // Duplicates::first keeps the best place.
    void add_ranking(std::vector<Entry> &entries, const RankingInfo &info, Duplicates duplicates);

    void set_weight(int index, double weight);
    void set_name(int index, std::string_view name);

    // Scopes are kept as labels, since a label in one may become an item only later.
    void set_scope(int index, const std::vector<std::string_view> &labels);
    void clear_scope(int index) { scopes_.erase(index); }
    bool has_scope(int index) const { return scopes_.count(index) != 0; }

    // The items in a ranking's scope that it leaves out.
    std::vector<Item> missing_in_scope(int index) const;

    // How many voters a ranking stands for: its weight if that counts voters, else 1, or 0 when it
    // has no weight.
    double voters(int index, bool weights_are_counts) const;

    // For each item, the voters of the rankings that hold it.
    std::vector<double> support(bool weights_are_counts) const;

    // A copy with only the items for which `keep` is true.
    Profile restricted(const std::vector<bool> &keep) const;

private:
    Labels labels_;
    RankingList rankings_;
    std::vector<RankingInfo> infos_;
    std::vector<std::string> sources_;
    std::map<int, std::string> names_;
    Labels scope_labels_;
    std::map<int, std::vector<Item>> scopes_;

    // Finds repeats: the stamp of the last ranking that held each item.
    std::vector<std::uint64_t> seen_;
    std::uint64_t stamp_ = 0;
};

} // namespace kcf
