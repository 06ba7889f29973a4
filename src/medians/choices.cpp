#include "medians/choices.hpp"

namespace kcf {

Choices::Choices(const CostTable &table, BucketOrder median,
                 const std::vector<std::vector<Item>> &components, Budget &budget)
    : strict_(table.strict()), median_(std::move(median)), never_behind_(size()),
      apart_(strict_ ? 0 : size()) {
    // If no pair gains by tying, a bucket with a pair that loses by it is worse than its own split.
    const bool ties_never_gain = table.has_strict_median();
    for (const std::vector<Item> &component : components) {
        ItemSet members(size());
        for (const Item y : component) {
            members.insert(y);
        }
        table.visit([&](auto cell) {
            for (const Item y : component) {
                const auto *leads = table.lead_row<decltype(cell)>(y);
                const auto *ties = strict_ ? leads : table.tie_row<decltype(cell)>(y);
                never_behind_[y] =
                    ItemSet::where(size(), [=](Item x) { return (leads[x] | ties[x]) < 0; }) -
                    members;
                if (!strict_) {
                    apart_[y] = ItemSet::where(size(), [&](Item x) {
                        return ties_never_gain
                                   ? leads[x] != 2 * Cost{ties[x]} ||
                                         (leads[x] != 0 && !members.contains(x))
                                   : ties[x] > std::min<Cost>(0, leads[x]) && !members.contains(x);
                    });
                }
                budget.spend(20 + (strict_ ? 1 : 4) * size());
            }
        });
    }
    for (const auto [first, second, tied] : table.requirements().pairs()) {
        close_above(first, second, {tied ? 1 : 0, 1, tied ? 0 : 1}, 0);
    }
}

void Choices::close_above(Item x, Item y, PairRegret bounds, Cost least) {
    if (bounds.before > least) {
        never_behind_[x].insert(y);
    }
    if (bounds.after > least) {
        never_behind_[y].insert(x);
    }
    if (!strict_ && bounds.tied > least) {
        apart_[x].insert(y);
        apart_[y].insert(x);
    }
}

// The median keeps to every closed choice, so one pass in its order closes all but a few.
void Choices::close_transitively(Budget &budget) {
    for (Item y = 0; y < size(); ++y) {
        ItemSet &ahead = never_behind_[y];
        ItemSet implied(size());
        for (Item x = ahead.last_outside(implied, y); x >= 0; x = ahead.last_outside(implied, x)) {
            implied |= never_behind_[x];
            if (!strict_) {
                apart_[y] |= apart_[y].contains(x) ? never_behind_[x] : strictly_ahead(x);
            }
            budget.spend(10 + size() / 32);
        }
        ahead |= implied;
        ahead.erase(y);
    }
}

std::vector<RankRange> Choices::limits(Budget &budget) const {
    // Each item starts from its own place, and only the pairs that may differ from it are visited.
    std::vector<RankRange> limits(size());
    ItemSet earlier(size());
    for (Item y = 0; y < size(); earlier.insert(y++)) {
        limits[y].best = strictly_ahead(y).count();
        limits[y].worst += y;
        (earlier - never_behind_[y]).for_each([&](Item x) { ++limits[x].worst; });
        (never_behind_[y] - earlier).for_each([&](Item x) { --limits[x].worst; });
        budget.spend(30 + y - limits[y].best);
    }
    return limits;
}

FirstBuckets::FirstBuckets(const Choices &choices, ItemSet items)
    : choices_(&choices), items_(std::move(items)) {
    if (!choices.strict_) {
        const ItemSet none(choices.size());
        ItemSet unblocked = none;
        items_.for_each([&](Item item) {
            if (!choices.strictly_ahead(item).intersects(items_)) {
                unblocked.insert(item);
            }
        });
        pending_.push_back({none, unblocked, none});
    }
}

std::optional<ItemSet> FirstBuckets::next_single(Budget &budget) {
    for (Item item = items_.next(cursor_); item >= 0 && budget.spend(5);
         item = items_.next(item + 1)) {
        if (!choices_->never_behind_[item].intersects(items_)) {
            cursor_ = item + 1;
            ItemSet bucket(choices_->size());
            bucket.insert(item);
            return bucket;
        }
    }
    return std::nullopt;
}

// The item joins the bucket, or stays out of it.
void FirstBuckets::branch(Partial partial, Item item) {
    const Item leader = partial.bucket.next();
    const bool join_first = leader < 0 || choices_->median_[leader] == choices_->median_[item];
    const bool may_stay_out = !partial.must_join.contains(item);
    partial.may_join.erase(item);
    Partial joined{partial.bucket, partial.may_join - choices_->apart_[item],
                   (choices_->never_behind_[item] & items_) | partial.must_join};
    joined.bucket.insert(item);
    joined.must_join -= joined.bucket;
    const bool may_join = (joined.must_join - joined.may_join).empty();
    if (may_stay_out) {
        pending_.push_back(std::move(partial));
    }
    if (may_join) {
        pending_.insert(pending_.end() - (may_stay_out && !join_first ? 1 : 0), std::move(joined));
    }
}

std::optional<ItemSet> FirstBuckets::next(Budget &budget) {
    if (choices_->strict_) {
        return next_single(budget);
    }
    while (!pending_.empty() && budget.spend(choices_->size() > 64 ? 300 : 60)) {
        Partial partial = std::move(pending_.back());
        pending_.pop_back();
        if (const Item item = partial.may_join.next(); item >= 0) {
            branch(std::move(partial), item);
        } else if (!partial.bucket.empty()) {
            return std::move(partial.bucket);
        }
    }
    return std::nullopt;
}

} // namespace kcf
