// The pairs whose choice is forced: a consensus may take no other, whatever it would save.
#pragma once

#include "model/ranking.hpp"

namespace kcf {

// Where an item must stand to another.
enum class Forced : std::int8_t { no, before, after, tied };

// `first` strictly before `second`, or tied with it.
struct RequiredPair {
    Item first;
    Item second;
    bool tied = false;
};

class Requirements {
public:
    struct Link {
        Item other;
        Forced forced;
    };

    Requirements() = default;

    // Takes the pairs as they are; closed_requirements() adds what follows from them.
    Requirements(int item_count, std::vector<RequiredPair> pairs);

    bool empty() const { return pairs_.empty(); }
    bool has_ties() const;

    // Each forced pair once.
    const std::vector<RequiredPair> &pairs() const { return pairs_; }

    // The forced pairs that hold x, by the other item's id.
    Span<Link> of(Item x) const {
        return empty() ? Span<Link>()
                       : Span<Link>(links_.data() + starts_[x], starts_[x + 1] - starts_[x]);
    }
    Forced between(Item x, Item y) const;

    // The fewest buckets that an allowed ranking has. The pairs must be closed.
    int least_buckets() const;

    bool allows(const BucketOrder &order) const;

    // An order that is allowed: each item that stands too early moves to just behind the last item
    // that it must follow. It makes no tie but those required. The pairs must be closed.
    BucketOrder repaired(BucketOrder order) const;

    // The pairs among `items`, which become 0, 1, ...
    Requirements restricted(Span<Item> items) const;

    // The pairs between groups of items, numbered from 0. They need not be closed.
    Requirements contracted(const std::vector<int> &group) const;

private:
    std::vector<RequiredPair> pairs_;
    std::vector<std::size_t> starts_;
    std::vector<Link> links_;
};

// A chain of pairs that leads back to its first item and is not all ties; empty if there is none.
std::vector<RequiredPair> find_contradiction(int item_count,
                                             const std::vector<RequiredPair> &pairs);

// The pairs, which hold no contradiction, and all that follow from them. Throws past
// max_required_pairs.
constexpr std::size_t max_required_pairs = 20'000'000;
Requirements closed_requirements(int item_count, const std::vector<RequiredPair> &pairs);

} // namespace kcf
