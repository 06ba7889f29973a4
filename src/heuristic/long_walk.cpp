#include "heuristic/long_walk.hpp"

#include "support/tuning.hpp"

#include <array>
#include <limits>

namespace kcf {
namespace {

using namespace tuning::long_walk;

constexpr int line_bytes = 64;
constexpr int leg_length = 32;
constexpr int items_per_task = 256;

struct Leg {
    int begin;
    int end;
    bool is_piece;
};

std::vector<Leg> legs_of(Span<std::uint8_t> closes) {
    std::vector<Leg> legs;
    for (int begin = 0; begin < count_of(closes); begin = legs.back().end) {
        const bool continues = begin > 0 && closes[begin - 1] == 0;
        const int farthest = std::min(count_of(closes), begin + leg_length);
        int end = 0;
        for (int at = begin; at < farthest && (!continues || end == 0); ++at) {
            end = closes[at] != 0 ? at + 1 : end;
        }
        legs.push_back({begin, end > 0 ? end : farthest, continues || end == 0});
    }
    return legs;
}

// For up to items_per_task items with consecutive ids, one a lane.
template <class Cell, bool strict>
class LongWalk {
public:
    LongWalk(const CostTable &table, const Route &walk, Item first, int count)
        : leads_(table.lead_row<Cell>(0) + first),
          ties_(strict ? nullptr : table.tie_row<Cell>(0) + first), stride_(table.stride()),
          walk_(walk), count_(count), margin_(walk.prefer_late ? 1 : 0) {
        best_.fill(margin_);
    }

    KCF_KERNEL void run(Span<Leg> legs, PricedItem *priced) {
        std::array<int, items_per_task> owns{};
        for (int lane = 0; lane < count_; ++lane) {
            owns[lane] = priced[lane].own_slot * items_per_task + lane;
        }
        std::sort(owns.begin(), owns.begin() + count_);
        const int *own = owns.data();
        for (const Leg &leg : legs) {
            for (int first = 0; first < count_; first += lanes) {
                walk_leg(leg, static_cast<int>(&leg - legs.begin()), first);
            }
            for (; own < owns.data() + count_ && *own / items_per_task <= 2 * leg.end; ++own) {
                const int lane = *own % items_per_task;
                priced[lane].own_cost = cost_at(leg, lane, priced[lane].own_slot);
            }
        }
    }

    Cost best_cost(int lane) const { return best_[lane] - margin_; }

    Slot best_slot(Span<Leg> legs, int lane) const {
        if (best_mark_[lane] >= 0) {
            return best_mark_[lane];
        }
        Slot best = 0;
        int least = std::numeric_limits<int>::max();
        for_each_slot(legs[~best_mark_[lane]], lane, [&](Slot slot, int cost) {
            best = cost < least ? slot : best;
            least = std::min(least, cost + margin_);
        });
        return best;
    }

private:
    using Narrow = std::conditional_t<sizeof(Cell) == 1, std::int16_t, std::int32_t>;
    using Totals = std::array<std::int32_t, items_per_task>;
    static constexpr int lanes = line_bytes / sizeof(Cell);

    KCF_KERNEL std::size_t row(int at) const { return walk_.items[at] * stride_; }

    // Costs count from the start of the leg. Returns that of its end.
    template <class Visitor>
    KCF_KERNEL int for_each_slot(Leg leg, int lane, const Visitor &visit) const {
        int behind = 0;
        int joining = 0;
        for (int at = leg.begin; at < leg.end; ++at) {
            behind -= leads_[row(at) + lane];
            if constexpr (!strict) {
                joining += ties_[row(at) + lane];
                if (walk_.closes[at] == 0) {
                    continue;
                }
                visit(2 * at + 1, behind + joining);
                joining = 0;
            }
            visit(2 * at + 2, behind);
        }
        return behind;
    }

    // Just after the leg has been walked.
    KCF_KERNEL Cost cost_at(Leg leg, int lane, Slot wanted) const {
        if (leg.is_piece) {
            return behind_[lane] + joining_[lane];
        }
        int found = 0;
        const int whole = for_each_slot(leg, lane, [&](Slot slot, int cost) KCF_KERNEL {
            found = slot == wanted ? cost : found;
        });
        return behind_[lane] - whole + found;
    }

    KCF_KERNEL void offer(int lane, std::int32_t cost, int mark, int margin) {
        const bool better = cost < best_[lane];
        best_mark_[lane] = better ? mark : best_mark_[lane];
        best_[lane] = better ? cost + margin : best_[lane];
    }

    KCF_KERNEL void walk_leg(Leg leg, int index, int first) {
        std::array<Narrow, lanes> behind{};
        std::array<Narrow, lanes> joining{};
        std::array<Narrow, lanes> least{};
        least.fill(std::numeric_limits<Narrow>::max());
        const int last = count_of(walk_.items) - 1;
        for (int at = leg.begin; at < leg.end; ++at) {
            const std::size_t ahead = row(std::min(last, at + leg_length)) + first;
            const Cell *leads = leads_ + row(at) + first;
            __builtin_prefetch(leads_ + ahead);
            for (int lane = 0; lane < lanes; ++lane) {
                behind[lane] = static_cast<Narrow>(behind[lane] - leads[lane]);
            }
            if constexpr (!strict) {
                const Cell *ties = ties_ + row(at) + first;
                __builtin_prefetch(ties_ + ahead);
                for (int lane = 0; lane < lanes; ++lane) {
                    joining[lane] = static_cast<Narrow>(joining[lane] + ties[lane]);
                }
            }
            for (int lane = 0;
                 lane < (strict || (!leg.is_piece && walk_.closes[at] != 0) ? lanes : 0); ++lane) {
                const auto cheaper =
                    static_cast<Narrow>(behind[lane] + (joining[lane] < 0 ? joining[lane] : 0));
                least[lane] = cheaper < least[lane] ? cheaper : least[lane];
                joining[lane] = 0;
            }
        }
        const int margin = margin_;
        for (int lane = 0; lane < (leg.is_piece ? 0 : lanes); ++lane) {
            offer(first + lane, behind_[first + lane] + least[lane], ~index, margin);
        }
        for (int lane = 0; lane < lanes; ++lane) {
            behind_[first + lane] += behind[lane];
        }
        if (!strict && leg.is_piece) {
            const int kept = leg.begin > 0 && walk_.closes[leg.begin - 1] == 0 ? 1 : 0;
            for (int lane = 0; lane < lanes; ++lane) {
                joining_[first + lane] = kept * joining_[first + lane] + joining[lane];
            }
            for (int lane = first; lane < first + (walk_.closes[leg.end - 1] != 0 ? lanes : 0);
                 ++lane) {
                offer(lane, behind_[lane] + joining_[lane], 2 * leg.end - 1, margin);
                offer(lane, behind_[lane], 2 * leg.end, margin);
            }
        }
    }

    const Cell *leads_;
    const Cell *ties_;
    std::size_t stride_;
    Route walk_;
    int count_;
    int margin_; // of 1 lets an equal cost win
    Totals behind_{};
    Totals joining_{}; // the long bucket so far
    Totals best_{};
    Totals best_mark_{}; // the best slot, or the complement of the leg that holds it
};

template <class Cell, bool strict>
void price(const CostTable &table, const Route &walk, Span<Leg> legs, Item first, int count,
           PricedItem *priced, Budget &budget) {
    LongWalk<Cell, strict> lanes(table, walk, first, count);
    vectorised(budget.vector_path(), [&]() KCF_KERNEL { lanes.run(legs, priced); });
    Work lines = table.size() * ((count * Work{sizeof(Cell)} - 1) / line_bytes + 1);
    for (int lane = 0; lane < count; ++lane) {
        if (walk.drift || lanes.best_cost(lane) < priced[lane].own_cost) {
            priced[lane].best_slot = lanes.best_slot(legs, lane);
            lines += leg_length / 2;
        }
    }
    budget.spend(lines * (table.row_delay() > 0 ? 5 : 2) * (strict ? 1 : 2) + Work{50} * count);
}

} // namespace

int long_walk_block(const CostTable &table) {
    if (table.size() < least_long_walk_items || table.cell_bytes() > 2 ||
        2 * table.largest() * table.size() > std::numeric_limits<std::int32_t>::max() / 2) {
        return 0;
    }
    const int share = static_cast<int>(priced_share * table.size());
    return share < items_per_task ? std::max(line_bytes, share / line_bytes * line_bytes)
                                  : share / items_per_task * items_per_task;
}

void take_long_walk(const CostTable &table, const Route &walk, Item first,
                    std::vector<PricedItem> &priced, Budget &budget) {
    const std::vector<Leg> legs = legs_of(walk.closes);
    budget.spend(table.size());
    const auto narrow = table.strict() ? price<std::int8_t, true> : price<std::int8_t, false>;
    const auto wide = table.strict() ? price<std::int16_t, true> : price<std::int16_t, false>;
    share_work(budget, (count_of(priced) - 1) / items_per_task + 1, [&](int task, Budget &own) {
        const int from = task * items_per_task;
        (table.cell_bytes() == 1 ? narrow : wide)(table, walk, legs, first + from,
                                                  std::min(items_per_task, count_of(priced) - from),
                                                  &priced[from], own);
    });
}

} // namespace kcf
