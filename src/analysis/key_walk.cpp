#include "analysis/key_walk.hpp"

namespace kcf {
namespace {

// Each item moves this often. A sweep is cheap, and items that hang on each other need several.
constexpr int sweeps = 8;
constexpr Work work_per_link = 30;

using Key = std::uint64_t;
constexpr Key end_of_keys = Key{1} << 62U;

class KeyWalk {
public:
    KeyWalk(const SparseCosts &costs, const BucketOrder &order, Random &random, Budget &budget)
        : costs_(&costs), random_(&random), budget_(&budget), keys_(order.size()),
          group_(order.size(), -1) {
        const Key spacing = end_of_keys / (bucket_count(order) + 1);
        std::transform(order.begin(), order.end(), keys_.begin(),
                       [&](Bucket bucket) { return spacing * (bucket + 1); });
    }

    void sweep(const std::vector<Item> &items) {
        const std::int64_t first_group = groups_;
        for (const Item item : items) {
            if (budget_->exhausted()) {
                return;
            }
            const bool moved_in_group = group_[item] >= first_group;
            movers_.assign(1, item);
            group_[item] = groups_++;
            if (!move() && !moved_in_group) {
                add_tied_neighbours();
                move();
            }
        }
    }

    BucketOrder order() const { return order_by_key(keys_); }

private:
    struct Stretch {
        Key after;
        Key width;
    };

    void add_tied_neighbours() {
        for (std::size_t at = 0; at < movers_.size(); ++at) {
            costs_->for_each_link(movers_[at], [&](Link, Item other) {
                if (keys_[other] == keys_[movers_[0]] && group_[other] != groups_ - 1) {
                    group_[other] = groups_ - 1;
                    movers_.push_back(other);
                }
            });
        }
    }

    // Lists the neighbours outside the movers, and the keys between which the movers must stay.
    // Returns what they cost now, beyond being ahead of all.
    Cost look_around() {
        const Key own = keys_[movers_[0]];
        Cost now = 0;
        neighbours_.clear();
        lowest_ = 0;
        highest_ = end_of_keys;
        for (const Item mover : movers_) {
            budget_->spend(work_per_link * (1 + costs_->degree(mover)));
            costs_->for_each_link(mover, [&](Link link, Item other) {
                const Key key = keys_[other];
                const Forced forced = costs_->forced(link);
                if (group_[other] == groups_ - 1) {
                    return;
                }
                if (forced != Forced::no) {
                    lowest_ = forced == Forced::before ? lowest_ : std::max(lowest_, key);
                    highest_ = forced == Forced::after ? highest_ : std::min(highest_, key);
                    return;
                }
                neighbours_.emplace_back(key, costs_->lead(link));
                now += key < own ? costs_->lead(link) : 0;
                now += key == own ? costs_->tie(link) : 0;
            });
        }
        std::sort(neighbours_.begin(), neighbours_.end());
        return now;
    }

    // False if no stretch costs the same.
    bool move() {
        const Cost now = look_around();
        neighbours_.emplace_back(end_of_keys, 0);
        stretches_.clear();
        Key total = 0;
        Key after = lowest_;
        Cost cost = 0;
        for (const auto &[key, lead] : neighbours_) {
            const Key before = std::min(key, highest_);
            if (cost == now && before > after + 1) {
                stretches_.push_back({after, before - after - 1});
                total += stretches_.back().width;
            }
            after = std::max(after, key);
            cost += lead;
        }
        if (total == 0) {
            return false;
        }
        Key offset = random_->next() % total;
        const Stretch *chosen = stretches_.data();
        for (; offset >= chosen->width; ++chosen) {
            offset -= chosen->width;
        }
        for (const Item mover : movers_) {
            keys_[mover] = chosen->after + 1 + offset;
        }
        return true;
    }

    const SparseCosts *costs_;
    Random *random_;
    Budget *budget_;
    std::vector<Key> keys_;
    std::vector<std::int64_t> group_; // the last set of movers that each item was in
    std::int64_t groups_ = 0;

    std::vector<Item> movers_;
    std::vector<std::pair<Key, Cost>> neighbours_;
    Key lowest_ = 0;
    Key highest_ = 0;
    std::vector<Stretch> stretches_;
};

} // namespace

BucketOrder after_key_walk(const SparseCosts &costs, const BucketOrder &order, Random &random,
                           Budget &budget) {
    KeyWalk walk(costs, order, random, budget);
    std::vector<Item> items = all_items(costs.size());
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        random.shuffle(items);
        walk.sweep(items);
    }
    return walk.order();
}

double key_walk_work(double pairs) {
    return 2.0 * sweeps * work_per_link * pairs;
}

} // namespace kcf
