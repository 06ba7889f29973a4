// The input as the user gave it: labelled items, weighted rankings and matrices of comparisons.
#pragma once

#include "model/given_matrix.hpp"
#include "model/labels.hpp"
#include "model/ranking.hpp"

#include <map>
#include <memory>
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
    bool comparison = false; // of two items; under any scheme, it says nothing about the others
};

struct ProfileMatrix {
    std::vector<Item> items; // of the rows and columns
    std::shared_ptr<const GivenMatrix> cells;
};

class Profile {
public:
    // Undoes what was added during its life (items, matrices, rankings, and those rankings' names
    // and scopes), unless committed.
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
        int slot_count_;
        int source_count_;
        int matrix_count_;
    };

    const Labels &labels() const { return labels_; }
    int item_count() const { return labels_.size(); }
    int ranking_count() const { return count_of(slots_); }
    RankingView ranking(int index) const { return rankings_[slots_[index]]; }
    const RankingInfo &info(int index) const { return infos_[index]; }
    const std::string &name(int index) const;   // "" if it has none
    const std::string &source(int index) const; // likewise

    // A matrix adds no rankings.
    const std::vector<ProfileMatrix> &matrices() const { return matrices_; }
    bool has_matrix() const { return !matrices_.empty(); }
    bool empty() const { return ranking_count() == 0 && !has_matrix(); }

    // Whether there are comparisons or matrices, and nothing else.
    bool is_pairwise() const;

    // Such as "ranking 3 (votes.txt, line 7)".
    std::string place(int index) const;

    // The calls that add need a Transaction around them to leave no trace when they fail. Their
    // messages give the cause; the caller knows the place and adds it.
    Item add_item(std::string_view label) { return labels_.intern(label); }
    int add_source(std::string_view name);

    // Sorts `entries` and adds them as a ranking; no key is NaN. Of a repeated item,
    // Duplicates::first keeps the best place.
    void add_ranking(std::vector<Entry> &entries, const RankingInfo &info, Duplicates duplicates);

    // Adds the ranking `first > second`, or `first = second`, as a comparison.
    void add_comparison(Item first, Item second, bool drawn, RankingInfo info);
    void reserve_comparisons(std::size_t count);

    // weights[row * n + column] is the weight of items[row] over items[column]; the diagonal is
    // ignored. A message names the cell.
    void add_matrix(std::vector<Item> items, const double *weights);

    // Gives a ranking new entries, as add_ranking() takes them. Of two items, a comparison stays
    // one.
    void replace_ranking(int index, std::vector<Entry> &entries, Duplicates duplicates);

    // Later rankings move down by one.
    void remove_ranking(int index);

    // Frees what replaced and removed rankings took, once that is most of what is held. Not within
    // a Transaction.
    void reclaim();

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

    // A copy in which each filled cell of a matrix is a comparison, after the rankings. Whole
    // weights count voters.
    Profile with_cells_as_comparisons() const;

    // A copy with only the items for which `keep` is true.
    Profile restricted(const std::vector<bool> &keep) const;

private:
    void require_room(std::size_t rankings, std::size_t entries) const;
    void append_slot(std::vector<Entry> &entries, Duplicates duplicates);
    void append_info(const RankingInfo &info);
    void keep_used_texts();

    Labels labels_;
    RankingList rankings_;   // in the order of arrival, with those that have since gone
    std::vector<int> slots_; // where each ranking is in rankings_
    std::size_t waste_ = 0;  // the entries of those that have gone, and one more for each
    std::vector<ProfileMatrix> matrices_;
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
