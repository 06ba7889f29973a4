// The costs of the compared pairs alone, as a list of neighbours for each item. Every other pair
// costs the same whatever a consensus does with it. `lead`, `tie` and regret mean what they do in
// CostTable; time and memory follow the number of compared pairs.
#pragma once

#include "model/cost_table.hpp"
#include "model/instance.hpp"

#include <optional>

namespace kcf {

// One direction (x, y) of a compared pair: an index into the neighbours of all items.
using Link = int;

struct ComparedPair {
    Item x;
    Item y;
    Cost lead;
    Cost tie = 0;
    Forced forced = Forced::no;
};

class SparseCosts {
public:
    SparseCosts() = default;

    // Entries for the same pair add up, in either direction, and those with x = y are dropped.
    // Requirements on one pair must agree. If the call is interrupted, pairs are missing.
    SparseCosts(int size, const std::vector<ComparedPair> &pairs, bool strict, Budget &budget);

    // How many pairs the rankings speak of, each as often as it occurs. Nothing if a ranking also
    // has a say on pairs that it does not list, as when the items that it leaves out come last.
    static std::optional<double> count_mentions(const Instance &instance);
    static double bytes_needed(int size, double mentions);

    // The instance must have a count of mentions. Its required pairs count as compared, and the
    // result is strict only if the scheme is. Nothing if the call was interrupted.
    static std::optional<SparseCosts> of(const Instance &instance, Budget &budget);

    int size() const { return count_of(starts_) - 1; }
    bool strict() const { return strict_; }
    bool has_requirements() const { return !forced_.empty(); }
    int link_count() const { return count_of(others_); } // twice the number of pairs

    // The links of x are first_link(x) .. first_link(x + 1) - 1, by the id of the other item.
    Link first_link(Item x) const { return starts_[x]; }
    int degree(Item x) const { return starts_[x + 1] - starts_[x]; }
    std::optional<Link> find(Item x, Item y) const;

    // Starts to load the links of an item that a loop will come to.
    void prefetch(Item x) const {
        __builtin_prefetch(others_.data() + starts_[x]);
        __builtin_prefetch(leads_.data() + starts_[x]);
    }

    Item other(Link link) const { return others_[link]; }
    Cost lead(Link link) const { return leads_[link]; }
    Cost tie(Link link) const { return strict_ ? 0 : ties_[link]; }
    Forced forced(Link link) const { return forced_.empty() ? Forced::no : forced_[link]; }

    // A required choice has no regret, and a choice that is not allowed has `forbidden`.
    PairRegret regret(Link link) const {
        if (const Forced only = forced(link); only != Forced::no) {
            const auto unless = [only](Forced choice) { return only == choice ? 0 : forbidden; };
            return {unless(Forced::before), unless(Forced::after), unless(Forced::tied)};
        }
        const Cost least = std::min({Cost{0}, lead(link), tie(link)});
        return {-least, lead(link) - least, strict_ ? forbidden : tie(link) - least};
    }

    // The regret of the link (x, y) with x in one bucket and y in another.
    Cost paid(Link link, Bucket of_x, Bucket of_y) const {
        const PairRegret choices = regret(link);
        const Cost apart = of_x < of_y ? choices.before : choices.after;
        return of_x == of_y ? choices.tied : apart;
    }

    PairRegret regret(Item x, Item y) const {
        const std::optional<Link> link = find(x, y);
        return link ? regret(*link) : PairRegret{0, 0, strict_ ? forbidden : 0};
    }

    // Calls visit(link, y) for each neighbour y of x.
    template <class Visitor>
    void for_each_link(Item x, const Visitor &visit) const {
        for (Link link = starts_[x]; link < starts_[x + 1]; ++link) {
            visit(link, others_[link]);
        }
    }

    // Calls visit(x, y, link) once for each compared pair, with x < y.
    template <class Visitor>
    void for_each_pair(const Visitor &visit) const {
        for (Item x = 0; x < size(); ++x) {
            for_each_link(x, [&](Link link, Item y) {
                if (x < y) {
                    visit(x, y, link);
                }
            });
        }
    }

    // The costs among `items`, which become 0, 1, ... `place` gives each of them its index there,
    // and may hold anything for the other items, so one array serves all groups of a partition.
    SparseCosts restricted(Span<Item> items, const std::vector<Item> &place, Budget &budget) const;

    // The costs in which each group of items is one item; `group` numbers them from 0. If the call
    // is interrupted, pairs are missing.
    SparseCosts contracted(const std::vector<int> &group, Budget &budget) const;

    // The same costs for all pairs, with the requirements closed. Regrets may then differ from
    // these by a constant.
    CostTable table(Budget &budget) const;

    // Proposition 2, as in CostTable; false if a tie is required.
    bool has_strict_median() const;
    void drop_ties();

private:
    struct Entry;
    void append_row(Entry *first, Entry *last);

    bool strict_ = true;
    std::vector<Link> starts_{0};
    std::vector<Item> others_;
    std::vector<Cost> leads_;
    std::vector<Cost> ties_;     // empty if strict
    std::vector<Forced> forced_; // empty if nothing is
};

// The regret of a ranking of all the items; `forbidden` if it makes a choice that is not allowed.
Cost regret(const SparseCosts &costs, const BucketOrder &order, Budget &budget);

} // namespace kcf
