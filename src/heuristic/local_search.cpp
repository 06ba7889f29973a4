#include "heuristic/local_search.hpp"

#include "support/tuning.hpp"

#include <array>
#include <cstring>

namespace kcf {
namespace {

// What one step of a walk costs: it waits longer as the table outgrows each level of cache.
Work step_work(const CostTable &table) {
    const double bytes = CostTable::bytes_needed(table.size(), table.largest(), table.strict());
    const Work waiting = (bytes > 1e6 ? 2 : 0) + (bytes > 16e6 ? 4 : 0);
    return (table.strict() ? 1 : 2) * (1 + waiting) + (table.strict() ? 0 : 1);
}

using namespace tuning::local_search;

// A cache line of cells, or two vectors of sums.
template <class Cell>
constexpr int lanes_for = sizeof(Cell) == 1 ? 64 : 32;

// The narrowest integer that holds any running sum of one item's costs, and any slot.
int sum_bytes_for(const CostTable &table, Budget &budget) {
    const Cost slots = 2 * table.size() + 2;
    const int narrowest = table.cell_bytes() == 1 ? 2 : std::max(4, table.cell_bytes());
    if (narrowest == 8 || long_walk_block(table) > 0 ||
        cell_bytes_for(slots * (table.largest() + 1)) <= narrowest) {
        return narrowest;
    }
    Cost largest = slots;
    table.visit([&](auto cell) {
        using Cell = decltype(cell);
        const auto size_of_row = [&](const Cell *row) {
            return vectorised(budget.vector_path(), [row, stride = table.stride()]() KCF_KERNEL {
                std::conditional_t<sizeof(Cell) <= 2, std::int32_t, Cost> sum = 0;
                for (int y = 0; y < stride; ++y) {
                    sum += std::abs(row[y]);
                }
                return static_cast<Cost>(sum);
            });
        };
        for (Item x = 0; x < table.size(); ++x) {
            largest =
                std::max(largest, 1 + size_of_row(table.lead_row<Cell>(x)) +
                                      (table.strict() ? 0 : size_of_row(table.tie_row<Cell>(x))));
            budget.spend(table.stride() / 16);
        }
    });
    return std::max(narrowest, cell_bytes_for(largest));
}

// The cheapest slot so far of each lane's item, and the cost of the slot where it is.
template <class Sum, int lanes>
struct LaneBest {
    std::array<Sum, lanes> cost{};
    std::array<Sum, lanes> slot{};
    std::array<Sum, lanes> own_slot{};
    std::array<Sum, lanes> own_cost{};

    // With a `margin` of 1, an equal cost wins.
    KCF_KERNEL void offer(int lane, Sum offered_cost, Sum offered_slot, Sum margin) {
        const bool better = offered_cost < cost[lane];
        slot[lane] = better ? offered_slot : slot[lane];
        cost[lane] = better ? offered_cost + margin : cost[lane];
        own_cost[lane] = own_slot[lane] == offered_slot ? offered_cost : own_cost[lane];
    }
};

} // namespace

LocalSearch::LocalSearch(const CostTable &table, Budget &budget)
    : table_(&table), sum_bytes_(sum_bytes_for(table, budget)) {}

void LocalSearch::load(const BucketOrder &order) {
    items_ = items_in_order(order);
    position_ = strict_order(items_);
    closes_.assign(items_.size(), 1);
    for (int at = 0; at + 1 < count_of(items_) && !table_->strict(); ++at) {
        closes_[at] = order[items_[at]] != order[items_[at + 1]] ? 1 : 0;
    }
}

BucketOrder LocalSearch::order() const {
    BucketOrder order(items_.size());
    Bucket bucket = 0;
    for (int at = 0; at < count_of(items_); ++at) {
        order[items_[at]] = bucket;
        bucket += closes_[at];
    }
    return order;
}

Slot LocalSearch::slot_of(Item item) const {
    const int at = position_[item];
    if (table_->strict()) {
        return 2 * at + 2;
    }
    const void *last = std::memchr(&closes_[at], 1, closes_.size() - at);
    return 2 * static_cast<int>(static_cast<const std::uint8_t *>(last) - closes_.data()) + 1;
}

LocalSearch::Proposal LocalSearch::way_to(Item item, Slot own, Slot best) const {
    return {item, items_[(best - (best >= own ? 1 : 0)) / 2]};
}

template <class Cell, class Sum>
Cost LocalSearch::propose(Item first, bool drift, VectorPath path) {
    constexpr int lanes = lanes_for<Cell>;
    const int size = table_->size();
    const int used = std::min(lanes, size - first);
    const Sum margin = prefer_late_ ? 1 : 0;
    LaneBest<Sum, lanes> start;
    start.cost.fill(margin);
    for (int lane = 0; lane < used; ++lane) {
        start.own_slot[lane] = static_cast<Sum>(slot_of(first + lane));
    }
    const Cell *leads = table_->lead_row<Cell>(0) + first;
    const Cell *ties = table_->strict() ? nullptr : table_->tie_row<Cell>(0) + first;
    const std::size_t stride = table_->stride();
    const Item *items = items_.data();
    const std::uint8_t *closes = closes_.data();

    // In a large table each step is a cache miss, which can start long before it is needed.
    constexpr int lookahead = 32;
    const int prefetched = table_->size() > most_cached_items ? size - lookahead : 0;
    const auto fetch_ahead = [=](const Cell *column, int at) KCF_KERNEL {
        if (at < prefetched) {
            __builtin_prefetch(column + items[at + lookahead] * stride);
        }
    };
    const auto walk_strict = [=, &start]() KCF_KERNEL {
        LaneBest<Sum, lanes> best = start;
        std::array<Sum, lanes> behind{};
        for (int at = 0; at < size; ++at) {
            const Cell *lead = leads + items[at] * stride;
            fetch_ahead(leads, at);
            for (int lane = 0; lane < lanes; ++lane) {
                behind[lane] -= lead[lane];
                best.offer(lane, behind[lane], 2 * at + 2, margin);
            }
        }
        return best;
    };
    const auto walk_tied = [=, &start]() KCF_KERNEL {
        LaneBest<Sum, lanes> best = start;
        std::array<Sum, lanes> behind{};
        std::array<Sum, lanes> joining{};
        for (int at = 0; at < size; ++at) {
            const Cell *lead = leads + items[at] * stride;
            const Cell *tie = ties + items[at] * stride;
            fetch_ahead(leads, at);
            fetch_ahead(ties, at);
            for (int lane = 0; lane < lanes; ++lane) {
                behind[lane] -= lead[lane];
                joining[lane] += tie[lane];
            }
            if (closes[at] != 0) {
                for (int lane = 0; lane < lanes; ++lane) {
                    best.offer(lane, behind[lane] + joining[lane], 2 * at + 1, margin);
                    best.offer(lane, behind[lane], 2 * at + 2, margin);
                    joining[lane] = 0;
                }
            }
        }
        return best;
    };
    const LaneBest<Sum, lanes> best =
        ties == nullptr ? vectorised(path, walk_strict) : vectorised(path, walk_tied);

    std::array<int, lanes> movers{};
    int mover_count = 0;
    Cost placed = 0;
    for (int lane = 0; lane < used; ++lane) {
        movers[mover_count] = lane;
        mover_count += drift || best.cost[lane] - margin < best.own_cost[lane] ? 1 : 0;
        placed += best.own_cost[lane];
    }
    proposals_.resize(mover_count);
    for (int index = 0; index < mover_count; ++index) {
        const int lane = movers[index];
        proposals_[index] = way_to(first + lane, static_cast<Slot>(best.own_slot[lane]),
                                   static_cast<Slot>(best.slot[lane]));
    }
    return placed;
}

Cost LocalSearch::propose_by_long_walk(Item first, bool drift, Budget &budget) {
    std::vector<PricedItem> priced;
    for (Item item = first; item < std::min(table_->size(), first + long_walk_block(*table_));
         ++item) {
        priced.push_back({slot_of(item)});
    }
    take_long_walk(*table_, {items_, closes_, prefer_late_, drift}, first, priced, budget);
    Cost placed = 0;
    proposals_.clear();
    for (int at = 0; at < count_of(priced); ++at) {
        placed += priced[at].own_cost;
        if (priced[at].best_slot >= 0) {
            proposals_.push_back(way_to(first + at, priced[at].own_slot, priced[at].best_slot));
        }
    }
    return placed;
}

// Earlier moves may have spoilt a proposal, so the way to its anchor is priced again.
template <class Cell>
bool LocalSearch::try_move(Proposal proposal, bool drift, Work &work) {
    const int from = position_[proposal.item];
    const int goal = position_[proposal.anchor];
    const Cell *leads = table_->lead_row<Cell>(proposal.item);
    const Cost margin = drift ? 1 : 0;
    Cost best = margin;
    int best_to = -1;
    bool best_joins = false;
    const auto offer = [&](Cost change, int to, bool joins) {
        if (change < best) {
            best = change + margin;
            best_to = to;
            best_joins = joins;
        }
    };

    if (table_->strict()) {
        // Passing an item costs its lead, or gains it on the way back.
        const auto walk = [&](auto step) {
            Cost change = 0;
            for (int at = from; at != goal;) {
                at += step;
                change += step * static_cast<Cost>(leads[items_[at]]);
                best_to = change < best ? at : best_to;
                best = std::min(best, change + margin);
            }
        };
        if (goal > from) {
            walk(std::integral_constant<int, 1>());
        } else {
            walk(std::integral_constant<int, -1>());
        }
        work += std::abs(goal - from);
    } else {
        const Cell *ties = table_->tie_row<Cell>(proposal.item);
        int begin = std::min(from, goal);
        while (begin > 0 && closes_[begin - 1] == 0) {
            --begin;
        }
        // Costs count from the gap ahead of `begin`; the cost of staying is found on the way.
        Cost behind = 0;
        Cost joining = 0;
        Cost staying = 0;
        best_to = begin;
        int at = begin;
        for (int first = begin; first <= std::max(from, goal); ++at) {
            joining += ties[items_[at]];
            if (closes_[at] != 0) {
                const Cost in_bucket = behind + joining;
                staying = first <= from && from <= at ? in_bucket : staying;
                for (; first <= at; ++first) {
                    behind += leads[items_[first]];
                }
                const int after = at < from ? at + 1 : at;
                if (at != from || (at > 0 && closes_[at - 1] == 0)) {
                    offer(in_bucket, after, true);
                }
                offer(behind, after, false);
                joining = 0;
            }
        }
        best -= staying;
        best_to = best - margin < margin ? best_to : -1;
        work += 4 * (at - begin);
    }
    if (best_to >= 0) {
        move(from, best_to, best_joins);
    }
    return best_to >= 0 && best < margin;
}

// The walk priced places that the item may not take, so this tries all of those that it may. An
// item that must tie with another moves only with its bucket.
template <class Cell>
bool LocalSearch::try_allowed_moves(Item item, Work &work) {
    int first = 0;
    int last = table_->size() - 1;
    for (const auto [other, forced] : table_->requirements().of(item)) {
        if (forced == Forced::tied) {
            return false;
        }
        first = forced == Forced::after ? std::max(first, position_[other] + 1) : first;
        last = forced == Forced::before ? std::min(last, position_[other] - 1) : last;
        ++work;
    }
    while (first > 0 && closes_[first - 1] == 0) {
        ++first;
    }
    while (closes_[last] == 0) {
        --last;
    }
    return try_move<Cell>({item, items_[first]}, false, work) ||
           try_move<Cell>({item, items_[last]}, false, work);
}

// The item lands at position `to`, as the last of the bucket ahead of it or as a bucket of its own.
void LocalSearch::move(int from, int to, bool joins) {
    const auto shift = [&](auto &by_position) {
        const auto moved = by_position[from];
        const auto start = by_position.begin();
        if (from < to) {
            std::copy(start + from + 1, start + to + 1, start + from);
        } else {
            std::copy_backward(start + to, start + from, start + from + 1);
        }
        by_position[to] = moved;
    };
    if (!table_->strict()) {
        if (from > 0) {
            closes_[from - 1] |= closes_[from];
        }
        shift(closes_);
        closes_[to] = 1;
        if (joins) {
            closes_[to - 1] = 0;
        }
    }
    shift(items_);
    for (int at = std::min(from, to); at <= std::max(from, to); ++at) {
        position_[items_[at]] = at;
    }
}

template <class Cell, class Sum>
std::optional<Cost> LocalSearch::run(int drifts, Budget &budget) {
    const int size = table_->size();
    const bool is_long = long_walk_block(*table_) > 0;
    const int block_size = is_long ? long_walk_block(*table_) : lanes_for<Cell>;
    const int blocks = (size + block_size - 1) / block_size;
    const Work walk_work = 100 + (is_long ? 0 : size * step_work(*table_));

    // A block that drifts may open a move for an item seen before, so the last pass never drifts.
    Cost placed = 0;
    for (int block = 0, idle = 0; idle < (drifts + 1) * blocks; block = (block + 1) % blocks) {
        const bool drift = idle < drifts * blocks;
        prefer_late_ = block == 0 ? !prefer_late_ : prefer_late_;
        placed += is_long ? propose_by_long_walk(block * block_size, drift, budget)
                          : propose<Cell, Sum>(block * block_size, drift, budget.vector_path());
        Work work = walk_work;
        bool improved = false;
        for (const Proposal proposal : proposals_) {
            const bool free = table_->requirements().of(proposal.item).empty();
            improved = (free ? try_move<Cell>(proposal, drift, work)
                             : try_allowed_moves<Cell>(proposal.item, work)) ||
                       improved;
            work += 25;
        }
        idle = improved ? 0 : idle + 1;
        placed = improved || drift ? 0 : placed;
        if (!budget.spend(work)) {
            return std::nullopt;
        }
    }
    return placed;
}

Candidate LocalSearch::descend(const BucketOrder &start, Budget &budget, int drifts) {
    load(table_->requirements().repaired(start));
    prefer_late_ = true;
    const std::optional<Cost> placed = table_->visit([&](auto cell) {
        using Cell = decltype(cell);
        using Narrow =
            std::conditional_t<sizeof(Cell) == 1, std::int16_t,
                               std::conditional_t<sizeof(Cell) == 8, Cost, std::int32_t>>;
        using Wide = std::conditional_t<sizeof(Cell) == 1, std::int32_t, Cost>;
        if constexpr (sizeof(Narrow) < sizeof(Wide)) {
            if (sum_bytes_ == sizeof(Narrow)) {
                return run<Cell, Narrow>(drifts, budget);
            }
        }
        return run<Cell, Wide>(drifts, budget);
    });
    // The items' costs in their own slots add up to twice the regret, less a constant.
    if (placed && regret_offset_) {
        return {order(), (*placed + *regret_offset_) / 2};
    }
    Budget uncounted(budget.control()); // the work may not depend on what this object did before
    Candidate found{order(), 0};
    found.regret = regret(*table_, found.order, uncounted);
    regret_offset_ = placed ? std::optional(2 * found.regret - *placed) : regret_offset_;
    return found;
}

} // namespace kcf
