#include "medians/enumeration.hpp"

#include "exact/relax/certificate.hpp"
#include "exact/tree/prover.hpp"
#include "support/item_set.hpp"

#include <unordered_map>

namespace kcf {
namespace {

// For each item, the others that some median might put after it, before it, or with it.
struct Choices {
    std::vector<ItemSet> after;
    std::vector<ItemSet> before;
    std::vector<ItemSet> tied;
};

Choices open_choices(const Relaxation &relaxation, Cost least, Budget &budget) {
    const CostTable &table = relaxation.table();
    const int size = table.size();
    const Certificate certificate(relaxation, budget);
    // If no pair gains by tying, a bucket with a pair that loses by it is worse than its own split.
    const bool ties_never_gain = table.has_strict_median();
    const std::vector<ItemSet> none(size, ItemSet(size));
    Choices open{none, none, none};
    for (Item y = 0; y < size && budget.spend(30 * static_cast<Work>(y)); ++y) {
        for (Item x = 0; x < y; ++x) {
            const PairRegret bounds = certificate.bounds_if({x, y});
            const auto allow = [](std::vector<ItemSet> &from, std::vector<ItemSet> &to, Item one,
                                  Item other) {
                from[one].insert(other);
                to[other].insert(one);
            };
            if (bounds.before <= least) {
                allow(open.after, open.before, x, y);
            }
            if (bounds.after <= least) {
                allow(open.after, open.before, y, x);
            }
            if (bounds.tied <= least &&
                (!ties_never_gain || table.lead(x, y) == 2 * table.tie(x, y))) {
                allow(open.tied, open.tied, x, y);
            }
        }
    }
    return open;
}

// Yields each subset that the open choices let come first, as one bucket.
class FirstBuckets {
public:
    FirstBuckets(const Choices &open, const ItemSet &items) : open_(&open) {
        pending_.push_back({ItemSet(count_of(open.tied)), items, items});
    }

    std::optional<ItemSet> next(Budget &budget) {
        while (!pending_.empty() && budget.spend(300)) {
            Partial partial = std::move(pending_.back());
            pending_.pop_back();
            const Item item = (partial.may_join | partial.may_follow).next();
            if (item < 0) {
                if (!partial.bucket.empty()) {
                    return partial.bucket;
                }
                continue;
            }
            const bool may_join = partial.may_join.contains(item);
            const bool may_follow = partial.may_follow.contains(item);
            partial.may_join.erase(item);
            partial.may_follow.erase(item);
            if (may_follow && (!partial.bucket.empty() || !partial.may_join.empty())) {
                extend(partial, {partial.bucket, partial.may_join & open_->before[item],
                                 partial.may_follow});
            }
            if (may_join) {
                partial.bucket.insert(item);
                extend(partial, {partial.bucket, partial.may_join & open_->tied[item],
                                 partial.may_follow & open_->after[item]});
            }
        }
        return std::nullopt;
    }

private:
    // A bucket so far, and where each undecided item can still go.
    struct Partial {
        ItemSet bucket;
        ItemSet may_join;
        ItemSet may_follow;
    };

    void extend(const Partial &from, Partial to) {
        if ((to.may_join | to.may_follow) == (from.may_join | from.may_follow)) {
            pending_.push_back(std::move(to));
        }
    }

    const Choices *open_;
    std::vector<Partial> pending_;
};

class MedianGraph {
public:
    MedianGraph(const Relaxation &relaxation, Cost least, int limit, double memory_limit,
                Budget &budget)
        : relaxation_(&relaxation), open_(open_choices(relaxation, least, budget)), limit_(limit),
          memory_left_(memory_limit), budget_(&budget) {}

    Enumeration run(Cost least) {
        const int size = relaxation_->table().size();
        ItemSet everything(size);
        for (Item item = 0; item < size; ++item) {
            everything.insert(item);
        }
        Node &end = nodes_[ItemSet(size)];
        end.count = BigCount(1);
        Node &root = nodes_[everything];
        explore(root, everything, least);

        Enumeration found{root.count, StopReason::proven, {}};
        if (budget_->exhausted() || memory_left_ < 0) {
            found.stop_reason = budget_->exhausted() ? budget_->reason() : StopReason::memory_limit;
        }
        list(root, end, found.listed);
        return found;
    }

private:
    struct Node {
        Cost bound = 0; // on the regret of these items; their least regret once count is not 0
        BigCount count;
        std::vector<std::pair<ItemSet, const Node *>> first_buckets; // enough to list `limit_`
    };

    // A node being searched for rankings whose regret is `target`. None has less.
    struct Visit {
        Node *node;
        ItemSet items;
        Cost target;
        FirstBuckets buckets;
        ItemSet bucket;
    };

    Cost regret_as_first(const ItemSet &bucket, const ItemSet &rest) const {
        const CostTable &table = relaxation_->table();
        Cost total = 0;
        bucket.for_each([&](Item x) {
            rest.for_each([&](Item y) { total += table.regret(x, y).before; });
            bucket.for_each([&](Item y) { total += y < x ? table.regret(x, y).tied : 0; });
            budget_->spend(4 * static_cast<Work>(table.size()));
        });
        return total;
    }

    void link(Visit &visit, const Node &rest) {
        Node &node = *visit.node;
        if (!rest.count.is_zero() && count_of(node.first_buckets) < limit_) {
            node.first_buckets.emplace_back(visit.bucket, &rest);
            memory_left_ -= set_bytes();
        }
        node.count += rest.count;
    }

    double set_bytes() const { return 100 + relaxation_->table().size() / 8.0; }

    void explore(Node &root, const ItemSet &everything, Cost least) {
        std::vector<Visit> path;
        path.push_back({&root, everything, least, {open_, everything}, ItemSet()});
        while (!path.empty()) {
            Visit &visit = path.back();
            std::optional<ItemSet> bucket =
                memory_left_ < 0 ? std::nullopt : visit.buckets.next(*budget_);
            if (!bucket) {
                Node &node = *visit.node;
                node.bound = node.count.is_zero() ? visit.target + 1 : visit.target;
                path.pop_back();
                if (!path.empty()) {
                    link(path.back(), node);
                }
                continue;
            }
            visit.bucket = std::move(*bucket);
            const ItemSet rest = visit.items - visit.bucket;
            const Cost target = visit.target - regret_as_first(visit.bucket, rest);
            if (target < 0) {
                continue;
            }
            const auto [entry, is_new] = nodes_.try_emplace(rest);
            Node &node = entry->second;
            if (is_new) {
                node.bound = Certificate(*relaxation_, *budget_, &rest).bound();
                memory_left_ -= 2 * set_bytes();
            }
            if (node.bound <= target && node.count.is_zero()) {
                path.push_back({&node, rest, target, {open_, rest}, ItemSet()});
            } else if (node.bound <= target) {
                link(visit, node);
            }
        }
    }

    void list(const Node &root, const Node &end, std::vector<BucketOrder> &listed) const {
        BucketOrder order(relaxation_->table().size());
        std::vector<std::pair<const Node *, int>> path{{&root, 0}}; // with the next bucket to take
        while (!path.empty() && count_of(listed) < limit_) {
            const auto [node, taken] = path.back();
            if (node == &end) {
                listed.push_back(order);
            }
            if (taken == count_of(node->first_buckets)) {
                path.pop_back();
                continue;
            }
            const auto &[bucket, rest] = node->first_buckets[path.back().second++];
            bucket.for_each([&](Item item) { order[item] = count_of(path) - 1; });
            path.emplace_back(rest, 0);
        }
    }

    const Relaxation *relaxation_;
    Choices open_;
    int limit_;
    double memory_left_;
    Budget *budget_;
    std::unordered_map<ItemSet, Node, ItemSet::Hash> nodes_;
};

// Freeing more nodes than fit in this would delay the return after a cancel.
constexpr double most_graph_bytes = 100e6;

} // namespace

Enumeration enumerate_medians(const CostTable &table, const Candidate &median, int limit,
                              double memory_limit, Budget &budget) {
    Enumeration found{BigCount(), StopReason::memory_limit, {}};
    ProverSettings settings;
    settings.memory_limit = memory_limit / 2;
    settings.root_only = true;
    if (Prover::fits(table, median.order, settings.memory_limit, budget)) {
        Prover prover(table, median, settings);
        prover.run(budget.left() / 4 + 1, budget);
        found.stop_reason = budget.reason();
        if (!budget.exhausted()) {
            found = MedianGraph(prover.root_relaxation(), median.regret, limit,
                                std::min(most_graph_bytes, memory_limit / 2), budget)
                        .run(median.regret);
        }
    }
    if (found.listed.empty()) {
        found.listed.push_back(median.order);
    }
    found.count = std::max(found.count, BigCount(1));
    return found;
}

} // namespace kcf
