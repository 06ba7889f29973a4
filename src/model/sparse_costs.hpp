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

// The choice that a requirement leaves to a pair (x, y).
enum class Required : std::uint8_t { nothing, before, after, tied };

struct ComparedPair {
    Item x;
    Item y;
    Cost lead;
    Cost tie = 0;
    Required required = Required::nothing;
};

class SparseCosts {
public:
    SparseCosts() = default;

    // Entries for the same pair add up, in either direction, and those with x = y are dropped.
    // Requirements on one pair must agree.
    SparseCosts(int size, const std::vector<ComparedPair> &pairs, bool strict);

    // How many pairs the rankings speak of, each as often as it occurs. Nothing if a ranking also
    // has a say on pairs that it does not list, as when the items that it leaves out come last.
    static std::optional<double> count_mentions(const Instance &instance);
    static double bytes_needed(int size, double mentions);

    // The instance must have a count of mentions. The result is strict only if the scheme is.
    // Nothing if the call was interrupted.
    static std::optional<SparseCosts> of(const Instance &instance, Budget &budget);

    int size() const { return count_of(starts_) - 1; }
    bool strict() const { return strict_; }
    bool has_requirements() const { return !required_.empty(); }
    int link_count() const { return count_of(others_); } // twice the number of pairs

    // The links of x are first_link(x) .. first_link(x + 1) - 1, by the id of the other item.
    Link first_link(Item x) const { return starts_[x]; }
    int degree(Item x) const { return starts_[x + 1] - starts_[x]; }
    std::optional<Link> find(Item x, Item y) const;

    Item other(Link link) const { return others_[link]; }
    Cost lead(Link link) const { return leads_[link]; }
    Cost tie(Link link) const { return strict_ ? 0 : ties_[link]; }
    Required required(Link link) const {
        return required_.empty() ? Required::nothing : required_[link];
    }

    // A required choice has no regret, and a choice that is not allowed has `forbidden`.
    PairRegret regret(Link link) const {
        if (const Required only = required(link); only != Required::nothing) {
            const auto unless = [only](Required choice) { return only == choice ? 0 : forbidden; };
            return {unless(Required::before), unless(Required::after), unless(Required::tied)};
        }
        const Cost least = std::min({Cost{0}, lead(link), tie(link)});
        return {-least, lead(link) - least, strict_ ? forbidden : tie(link) - least};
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
    ComparedPair pair(Item x, Item y, Link link) const {
        return {x, y, lead(link), tie(link), required(link)};
    }
    std::vector<ComparedPair> pairs() const;

    // The costs among `items`, which become 0, 1, ... `place` gives each of them its index there,
    // and may hold anything for the other items, so one array serves all groups of a partition.
    SparseCosts restricted(Span<Item> items, const std::vector<Item> &place) const;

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
    std::vector<Cost> ties_;         // empty if strict
    std::vector<Required> required_; // empty if nothing is
};

// The compared pairs of an instance that has a count of mentions, before equal ones are added up.
std::vector<ComparedPair> mentioned_pairs(const Instance &instance, Budget &budget);

// The regret of a ranking of all the items; `forbidden` if it makes a choice that is not allowed.
Cost regret(const SparseCosts &costs, const BucketOrder &order, Budget &budget);

} // namespace kcf
