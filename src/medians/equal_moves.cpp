#include "medians/equal_moves.hpp"

namespace kcf {
namespace {

// How often a random walk moves each item. Items that are free to go anywhere are close to uniform
// after two moves.
constexpr int walk_sweeps = 2; // tune 1 .. 8

constexpr Work work_per_cell = 3;

void move_at_random(EqualMoves &moves, Item item, bool with_bucket, bool may_join, Random &random,
                    Budget &budget) {
    std::vector<EqualMoves::Slot> slots = moves.pick_up(item, with_bucket, budget);
    const auto first_bucket = std::stable_partition(slots.begin(), slots.end(), EqualMoves::is_gap);
    if (first_bucket != slots.begin() && !(may_join && EqualMoves::is_gap(moves.own_slot()))) {
        slots.erase(first_bucket, slots.end());
    }
    moves.put_down(slots[random.below(count_of(slots))]);
}

} // namespace

EqualMoves::EqualMoves(const CostTable &table, BucketOrder order, int most_buckets)
    : table_(&table), order_(std::move(order)),
      most_buckets_(most_buckets > 0 ? most_buckets : table.size()), sizes_(bucket_count(order_)) {
    for (const Bucket bucket : order_) {
        ++sizes_[bucket];
    }
}

void EqualMoves::sum_by_bucket() {
    behind_.assign(sizes_.size(), 0);
    within_.assign(table_->strict() ? 0 : sizes_.size(), 0);
    table_->visit([&](auto cell) {
        using Cell = decltype(cell);
        const auto add = [buckets = order_.data(), size = table_->size()](const Cell *row,
                                                                          Cost *sums) {
            for (Item other = 0; other < size; ++other) {
                sums[buckets[other]] += row[other];
            }
        };
        for (const Item mover : movers_) {
            add(table_->lead_row<Cell>(mover), behind_.data());
            if (!table_->strict()) {
                add(table_->tie_row<Cell>(mover), within_.data());
            }
        }
    });
}

std::pair<EqualMoves::Slot, EqualMoves::Slot> EqualMoves::allowed_slots() const {
    Slot first = 0;
    Slot last = 2 * count_of(sizes_);
    for (const Item mover : movers_) {
        for (const auto [other, forced] : table_->requirements().of(mover)) {
            if (forced == Forced::before) {
                last = std::min(last, 2 * order_[other]);
            } else if (forced == Forced::after) {
                first = std::max(first, 2 * order_[other] + 2);
            } else if (!leaves_home_empty_) {
                return {own_slot(), own_slot()};
            }
        }
    }
    return {first, last};
}

const std::vector<EqualMoves::Slot> &EqualMoves::pick_up(Item item, bool with_bucket,
                                                         Budget &budget) {
    home_ = order_[item];
    movers_.assign(1, item);
    for (Item other = 0; with_bucket && other < table_->size(); ++other) {
        if (order_[other] == home_ && other != item) {
            movers_.push_back(other);
        }
    }
    leaves_home_empty_ = sizes_[home_] == count_of(movers_);
    sum_by_bucket();
    budget.spend(30 + work_per_cell * count_of(movers_) * table_->size());

    // An emptied bucket's three slots are one place, whose name is the first of them.
    const Cost now = std::accumulate(behind_.begin(), behind_.begin() + home_,
                                     leaves_home_empty_ ? 0 : within_[home_]);
    const Bucket emptied = leaves_home_empty_ ? home_ : -2;
    const bool may_open = leaves_home_empty_ || count_of(sizes_) < most_buckets_;
    const auto [first, last] = allowed_slots();
    const auto offer = [&, first = first, last = last](Slot slot) {
        if (first <= slot && slot <= last) {
            slots_.push_back(slot);
        }
    };
    slots_.clear();
    Cost cost = 0;
    for (Bucket next = 0; next <= count_of(sizes_); ++next) {
        if (cost == now && may_open && next != emptied + 1) {
            offer(2 * next);
        }
        if (next < count_of(sizes_) && next != emptied) {
            if (!within_.empty() && cost + within_[next] == now) {
                offer(2 * next + 1);
            }
            cost += behind_[next];
        }
    }
    return slots_;
}

BucketOrder EqualMoves::order_with(Slot slot) const {
    const Bucket opened = is_gap(slot) ? slot / 2 : count_of(sizes_);
    const Bucket closed = leaves_home_empty_ ? home_ : count_of(sizes_);
    BucketOrder order = order_;
    for (Bucket &bucket : order) {
        bucket += (bucket >= opened ? 1 : 0) - (bucket > closed ? 1 : 0);
    }
    for (const Item mover : movers_) {
        order[mover] = slot / 2 - (slot / 2 > closed ? 1 : 0);
    }
    return order;
}

void EqualMoves::put_down(Slot slot) {
    if (slot == own_slot()) {
        return;
    }
    order_ = order_with(slot);
    sizes_[home_] -= count_of(movers_);
    if (is_gap(slot)) {
        sizes_.insert(sizes_.begin() + slot / 2, 0);
    }
    sizes_[slot / 2] += count_of(movers_);
    sizes_.erase(std::remove(sizes_.begin(), sizes_.end(), 0), sizes_.end());
}

BucketOrder after_equal_moves(const CostTable &table, BucketOrder order, Random &random,
                              Budget &budget, int most_buckets) {
    EqualMoves moves(table, std::move(order), most_buckets);
    std::vector<Item> items = all_items(table.size());
    for (int sweep = 0; sweep < walk_sweeps; ++sweep) {
        random.shuffle(items);
        for (int at = 0; at < count_of(items) && !budget.exhausted(); ++at) {
            const int size = moves.bucket_size(items[at]);
            if (size > 1 && random.below(size) == 0) {
                move_at_random(moves, items[at], true, false, random, budget);
            }
            // With few buckets to go round, an item that could never leave its own would keep it.
            move_at_random(moves, items[at], false, most_buckets > 0, random, budget);
        }
    }
    return moves.order();
}

} // namespace kcf
