#include "medians/walk.hpp"

#include "support/item_set.hpp"
#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::walk;

// No two mean places are further apart than this.
constexpr Cost widest_lean = 2 * full_length;

using Slot = EqualMoves::Slot;

// Calls visit(slots) with each item picked up in turn, and with each bucket of several.
template <class Visitor>
void for_each_mover(EqualMoves &moves, const std::vector<Item> &items, Budget &budget,
                    const Visitor &visit) {
    for (int at = 0; at < count_of(items) && !budget.exhausted(); ++at) {
        const Item item = items[at];
        const bool is_first = at == 0 || moves.rank(items[at - 1]) != moves.rank(item);
        for (const bool with_bucket : {true, false}) {
            if (!with_bucket || (is_first && moves.bucket_size(item) > 1)) {
                const std::vector<Slot> &slots = moves.pick_up(item, with_bucket, budget);
                if (slots.size() > 1) {
                    visit(slots);
                }
            }
        }
    }
}

// The distance with the movers in each slot from the first to the last, up to a constant.
std::vector<Distance> distances_by_slot(const EqualMoves &moves, const std::vector<Slot> &slots,
                                        const Stretch &stretch) {
    std::vector<Distance> steps(slots.back() - slots.front() + 2);
    moves.for_each_other(slots.front(), slots.back(), [&](Item other, Slot slot) {
        for (const Item mover : moves.movers()) {
            const Leaning x = stretch.leaning(mover);
            const Leaning y = stretch.leaning(other);
            steps[slot - slots.front()] += distance_if_tied(x, y) - distance_if_before(x, y);
            steps[slot - slots.front() + 1] += distance_if_before(y, x) - distance_if_tied(x, y);
        }
    });
    for (std::size_t at = 1; at < steps.size(); ++at) {
        steps[at] += steps[at - 1];
    }
    return steps;
}

// A heat bath. The zeros that lead a random word are an exponential draw, which needs no logarithm.
Slot slot_at(Cost temperature, const EqualMoves &moves, const std::vector<Slot> &slots,
             const Stretch &stretch, Random &random) {
    const std::vector<Distance> distances = distances_by_slot(moves, slots, stretch);
    std::pair<Cost, Slot> best{forbidden, 0};
    for (const Slot slot : slots) {
        const Distance distance = distances[slot - slots.front()];
        const std::uint64_t bits = random.next() | 1U;
        const Cost noise =
            temperature * __builtin_clzll(bits) + temperature / 256 * static_cast<Cost>(bits % 256);
        best =
            std::min(best, {widest_lean * distance.from_start + distance.from_means - noise, slot});
    }
    return best.second;
}

Slot nearest_slot(const EqualMoves &moves, const std::vector<Slot> &slots, const Stretch &stretch) {
    const std::vector<Distance> steps = distances_by_slot(moves, slots, stretch);
    Slot nearest = moves.own_slot();
    for (const Slot slot : slots) {
        nearest = steps[slot - slots.front()] < steps[nearest - slots.front()] ? slot : nearest;
    }
    return nearest;
}

Cost total_width(const Stretch &stretch) {
    Cost width = 0;
    for (Item item = 0; item < stretch.size(); ++item) {
        width += stretch.seen(item).worst - stretch.seen(item).best;
    }
    return width;
}

} // namespace

BucketOrder Walk::approach(const BucketOrder &start, Budget &budget) const {
    EqualMoves moves(*table_, start, most_buckets_);
    bool moved = true;
    for (int sweep = 0; sweep < most_approach_sweeps && moved; ++sweep) {
        // A chain of items follows its leader within one sweep if the leader moves first.
        std::vector<Item> items = moves.items();
        if (sweep % 2 == 1) {
            std::reverse(items.begin(), items.end());
        }
        moved = false;
        for_each_mover(moves, items, budget, [&](const std::vector<Slot> &slots) {
            const Slot slot = nearest_slot(moves, slots, *stretch_);
            moved = moved || slot != moves.own_slot();
            moves.put_down(slot);
            budget.spend(60 + 4 * static_cast<Work>(slots.back() - slots.front()));
        });
    }
    return moves.order();
}

void Walk::anneal(Random &random, Budget &budget) {
    const Work each_stage = std::min(budget.left() / annealing_runs,
                                     annealing_work_per_pair * table_->size() * table_->size()) /
                            (cooling_stages + 1);
    for (int run = 0; run < annealing_runs && !budget.exhausted(); ++run) {
        EqualMoves moves(*table_, stretch_->order(), most_buckets_);
        Cost temperature = widest_lean;
        for (int stage = 0; stage < cooling_stages; ++stage, temperature -= temperature / 5) {
            Budget own = budget.slice(each_stage);
            while (!own.exhausted()) {
                for_each_mover(
                    moves, std::vector<Item>(moves.items()), own,
                    [&](const std::vector<Slot> &slots) {
                        const Slot slot = slot_at(temperature, moves, slots, *stretch_, random);
                        witness_move(moves, slot);
                        moves.put_down(slot);
                        own.spend(80 + 8 * static_cast<Work>(slots.back() - slots.front()));
                    });
            }
            budget.spend(own.spent());
        }
        const BucketOrder found = approach(moves.order(), budget);
        if (stretch_->distance(found, budget) < stretch_->distance(stretch_->order(), budget)) {
            stretch_->choose(found);
        }
    }
}

void Walk::witness_move(const EqualMoves &moves, Slot slot) {
    moves.for_each_change(slot, [&](Item item, int rank) {
        stretch_->witness(item, rank, [&] { return moves.order_with(slot); });
    });
}

// Buckets between which no pair has a lead may pass each other. So a bucket can go towards one end
// until only those are left ahead of it that hold it back, directly or through others.
void Walk::witness_drags(const BucketOrder &order, End end, Budget &budget) {
    const int size = table_->size();
    std::vector<Item> items = items_in_order(order);
    if (end == End::worst) {
        std::reverse(items.begin(), items.end());
    }
    std::vector<ItemSet> dragged(bucket_count(order)); // by position, the bucket's own included
    const ItemSet all = ItemSet::where(size, [](int) { return true; });
    for (int first = 0, last = 0; first < size && !budget.exhausted(); first = last) {
        Work work = 50;
        ItemSet &own = dragged[order[items[first]]] = ItemSet(size);
        for (; last < size && order[items[last]] == order[items[first]]; ++last) {
            own.insert(last);
            table_->visit([&](auto cell) {
                const auto *leads = table_->lead_row<decltype(cell)>(items[last]);
                for (int at = first; (at = all.last_outside(own, at)) >= 0; work += 3) {
                    if (leads[items[at]] != 0) {
                        own |= dragged[order[items[at]]];
                        work += 5 + size / 64;
                    }
                }
            });
        }
        budget.spend(work);
        const int rank = end == End::best ? own.count() - (last - first) : size - own.count();
        for (int at = first; at < last; ++at) {
            stretch_->witness(items[at], rank, [&] {
                std::vector<int> keys = order;
                own.for_each(
                    [&](int own_at) { keys[items[own_at]] += end == End::best ? -size : size; });
                return order_by_key(keys);
            });
        }
    }
}

void Walk::witness_moves(const BucketOrder &order, Budget &budget) {
    EqualMoves moves(*table_, order, most_buckets_);
    for_each_mover(moves, items_in_order(order), budget, [&](const std::vector<Slot> &slots) {
        for (const Slot slot : {slots.front(), slots.back()}) {
            witness_move(moves, slot);
        }
        budget.spend(20 + 2 * static_cast<Work>(slots.back() - slots.front()));
    });
}

void Walk::witness_around(const BucketOrder &order, Budget &budget) {
    witness_drags(order, End::best, budget);
    witness_drags(order, End::worst, budget);
    if (!stretch_->is_settled()) {
        witness_moves(order, budget);
    }
}

void Walk::explore(Budget &budget) {
    if (stretch_->may_choose()) {
        stretch_->choose(approach(stretch_->order(), budget));
    }
    witness_around(stretch_->order(), budget);
}

void Walk::wander(Random &random, Budget &budget) {
    BucketOrder order = stretch_->order();
    for (int idle = 0, walks = 0; idle < std::max(most_idle_walks, walks / 2) &&
                                  !stretch_->is_settled() && !budget.exhausted();
         ++walks) {
        const Cost before = total_width(*stretch_);
        order = after_equal_moves(*table_, order, random, budget, most_buckets_);
        witness_around(order, budget);
        idle = total_width(*stretch_) > before ? 0 : idle + 1;
    }
}

} // namespace kcf
