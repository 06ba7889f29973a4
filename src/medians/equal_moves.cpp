#include "medians/equal_moves.hpp"

#include "support/tuning.hpp"

#include <utility>

namespace kcf {
namespace {

using namespace tuning::equal_moves;

void move_at_random(EqualMoves &moves, Item item, bool with_bucket, bool may_join, Random &random,
                    Budget &budget) {
    std::vector<EqualMoves::Slot> slots = moves.pick_up(item, with_bucket, budget);
    if (!may_join && std::any_of(slots.begin(), slots.end(), EqualMoves::is_gap)) {
        slots.erase(std::remove_if(slots.begin(), slots.end(), std::not_fn(EqualMoves::is_gap)),
                    slots.end());
    }
    moves.put_down(slots[random.below(count_of(slots))]);
}

} // namespace

EqualMoves::EqualMoves(const CostTable &table, const BucketOrder &order, int most_buckets)
    : table_(&table), items_(items_in_order(order)), rank_(competition_ranks(order)),
      spare_buckets_((most_buckets > 0 ? most_buckets : table.size()) - bucket_count(order)) {
    for (int &rank : rank_) {
        --rank;
    }
}

int EqualMoves::end_of(int first) const {
    int end = first + 1;
    while (end < count_of(items_) && rank_[items_[end]] == first) {
        ++end;
    }
    return end;
}

std::pair<EqualMoves::Slot, EqualMoves::Slot> EqualMoves::allowed_slots() const {
    Slot first = 0;
    Slot last = 2 * count_of(items_);
    for (const Item mover : movers()) {
        for (const auto [other, forced] : table_->requirements().of(mover)) {
            if (forced == Forced::before) {
                last = std::min(last, 2 * rank_[other]);
            } else if (forced == Forced::after) {
                first = std::max(first, 2 * rank_[other] + 2);
            } else if (!leaves_home_empty()) {
                return {own_slot(), own_slot()};
            }
        }
    }
    return {first, last};
}

template <class Cell>
int EqualMoves::find_slots() {
    const bool strict = table_->strict();
    const bool may_open = leaves_home_empty() || spare_buckets_ > 0;
    const Cost detour = farthest_detour * table_->largest();
    const Cell *first_leads = table_->lead_row<Cell>(items_[home_]);

    // What the movers pay for being behind these positions, and tied with them, rather than ahead.
    const auto price = [&](int first, int end) -> std::pair<Cost, Cost> {
        if (strict) {
            return {first < end ? first_leads[items_[first]] : 0, 0};
        }
        std::pair<Cost, Cost> sums;
        for (const Item mover : movers()) {
            for (int at = first; at < end; ++at) {
                sums.first += table_->lead_row<Cell>(mover)[items_[at]];
                sums.second += table_->tie_row<Cell>(mover)[items_[at]];
            }
        }
        return sums;
    };
    const auto offer = [&](Cost cost, Slot slot) {
        if (cost == 0 && (is_gap(slot) ? may_open : !strict)) {
            slots_.push_back(slot);
        }
    };
    const auto [home_lead, home_tie] = price(home_ + mover_count_, home_end_);

    int first = home_;
    offer(-home_tie, 2 * first);
    for (Cost cost = -home_tie; first > 0 && std::abs(cost) <= detour;) {
        const int end = std::exchange(first, strict ? first - 1 : rank_[items_[first - 1]]);
        const auto [lead, tie] = price(first, end);
        cost -= lead;
        offer(cost + tie, 2 * first + 1);
        offer(cost, 2 * first);
    }
    std::reverse(slots_.begin(), slots_.end());

    int end = home_end_;
    if (!leaves_home_empty()) {
        slots_.push_back(own_slot());
        offer(home_lead - home_tie, 2 * end);
    }
    for (Cost cost = home_lead - home_tie; end < count_of(items_) && std::abs(cost) <= detour;) {
        const int start = std::exchange(end, strict ? end + 1 : end_of(end));
        const auto [lead, tie] = price(start, end);
        offer(cost + tie, 2 * start + 1);
        cost += lead;
        offer(cost, 2 * end);
    }
    return end - first;
}

const std::vector<EqualMoves::Slot> &EqualMoves::pick_up(Item item, bool with_bucket,
                                                         Budget &budget) {
    home_ = rank_[item];
    home_end_ = end_of(home_);
    mover_count_ = with_bucket ? home_end_ - home_ : 1;
    std::swap(items_[home_], *std::find(&items_[home_], &items_[home_end_ - 1], item));
    slots_.clear();
    const Work read = table_->visit([&](auto cell) { return find_slots<decltype(cell)>(); });
    budget.spend(30 + (table_->strict() ? 1 : 3) * read * mover_count_);
    if (!table_->requirements().empty()) {
        const auto [first, last] = allowed_slots();
        slots_.erase(std::upper_bound(slots_.begin(), slots_.end(), last), slots_.end());
        slots_.erase(slots_.begin(), std::lower_bound(slots_.begin(), slots_.end(), first));
    }
    return slots_;
}

BucketOrder EqualMoves::order_with(Slot slot) const {
    std::vector<int> ranks = rank_;
    for_each_change(slot, [&](Item item, int rank) { ranks[item] = rank; });
    return order_by_key(ranks);
}

void EqualMoves::put_down(Slot slot) {
    if (slot == own_slot()) {
        return;
    }
    spare_buckets_ += (leaves_home_empty() ? 1 : 0) - (is_gap(slot) ? 1 : 0);
    changes_.clear();
    for_each_change(slot, [&](Item item, int rank) { changes_.emplace_back(item, rank); });
    for (const auto &[item, rank] : changes_) {
        rank_[item] = rank;
    }
    const auto home = items_.begin() + home_;
    const auto target = items_.begin() + slot / 2;
    if (target <= home) {
        std::rotate(target, home, home + mover_count_);
    } else {
        std::rotate(home, home + mover_count_, target);
    }
}

BucketOrder after_equal_moves(const CostTable &table, const BucketOrder &order, Random &random,
                              Budget &budget, int most_buckets) {
    EqualMoves moves(table, order, most_buckets);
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
