#include "exact/relax/sparse_packing.hpp"

#include "exact/proof/bound.hpp"
#include "support/tuning.hpp"

#include <cmath>
#include <utility>

namespace kcf {
namespace {

using namespace tuning::sparse_packing;

// Past this many items, a search mostly waits for memory.
constexpr int most_cached_items = 50'000;

struct Arc {
    Item tail;
    Item head;
    Cost margin;     // what is left of it
    Cost tie_margin; // `forbidden` without ties
};

// One direction of a search, over the arcs that have some margin left. Items are numbered by rank.
class Side {
public:
    struct Visit {
        Item item;
        int parent; // in the queue
    };

    Side(const std::vector<Arc> &arcs, int size, bool forward)
        : queue(size + 1), lists_(size), others_(arcs.size()), arcs_(arcs.size()) {
        for (const Arc &arc : arcs) {
            ++lists_[forward ? arc.tail : arc.head].end;
        }
        int first = 0;
        for (List &list : lists_) {
            list.first = first;
            first += std::exchange(list.end, first);
        }
        for (int index = 0; index < count_of(arcs); ++index) {
            const Arc &arc = arcs[index];
            const int at = lists_[forward ? arc.tail : arc.head].end++;
            others_[at] = forward ? arc.head : arc.tail;
            arcs_[at] = index;
        }
    }

    Span<Item> others(Item item) const {
        const List list = lists_[item];
        return {others_.data() + list.first, static_cast<std::size_t>(list.end - list.first)};
    }
    int arc_between(Item item, Item other) const { return arcs_[place_of(item, other)]; }

    void remove(Item item, Item other) {
        const int at = place_of(item, other);
        const int last = --lists_[item].end;
        others_[at] = others_[last];
        arcs_[at] = arcs_[last];
    }

    void prefetch() const {
        __builtin_prefetch(&lists_[queue[std::min(next + 12, end - 1)].item]);
        __builtin_prefetch(others(queue[std::min(next + 6, end - 1)].item).begin());
    }

    std::vector<Visit> queue; // waiting from `next` to `end`
    int next = 0;
    int end = 0;

private:
    struct List {
        int first = 0;
        int end = 0;
    };

    int place_of(Item item, Item other) const {
        const Span<Item> list = others(item);
        return static_cast<int>(std::find(list.begin(), list.end(), other) - others_.data());
    }

    std::vector<List> lists_;
    std::vector<Item> others_;
    std::vector<int> arcs_;
};

class Packer {
public:
    Packer(std::vector<Arc> arcs, int size)
        : arcs_(std::move(arcs)), sides_{Side(arcs_, size, true), Side(arcs_, size, false)},
          marks_(size), slowdown_(size > most_cached_items ? 2 : 1) {}

    // Packs cycles through one arc. Returns whether a search of more reach could find another.
    bool pack_through(int start, int reach, std::vector<PackedCycle> &cycles, Budget &budget) {
        Arc &arc = arcs_[start];
        while (arc.margin > 0 && arc.tie_margin > 0 && !budget.exhausted()) {
            const Outcome outcome = search(arc.head, arc.tail, reach, budget);
            if (outcome != Outcome::found) {
                return outcome == Outcome::out_of_reach;
            }
            PackedCycle cycle{{arc.tail}, std::min(arc.margin, arc.tie_margin)};
            for (const int index : path_) {
                cycle.path.push_back(arcs_[index].tail);
                cycle.amount = std::min(cycle.amount, arcs_[index].margin);
            }
            path_.push_back(start);
            for (const int index : path_) {
                use(index, cycle.amount);
            }
            arc.tie_margin -= cycle.amount;
            budget.spend(150 * slowdown_ * static_cast<Work>(path_.size()));
            cycles.push_back(std::move(cycle));
        }
        return false;
    }

private:
    enum class Outcome { found, no_path, out_of_reach };

    void use(int index, Cost amount) {
        Arc &arc = arcs_[index];
        arc.margin -= amount;
        if (arc.margin == 0) {
            sides_[0].remove(arc.tail, arc.head);
            sides_[1].remove(arc.head, arc.tail);
        }
    }

    // Breadth first from both ends. Leaves the arcs of the path in path_, the last one first.
    Outcome search(Item from, Item to, int reach, Budget &budget) {
        for (const Side &side : sides_) {
            std::for_each(side.queue.begin(), side.queue.begin() + side.end,
                          [&](Side::Visit visit) { marks_[visit.item] = 0; });
        }
        for (const int side : {0, 1}) {
            sides_[side].queue[0] = {side == 0 ? from : to, -1};
            sides_[side].next = 0;
            sides_[side].end = 1;
            marks_[side == 0 ? from : to] = static_cast<std::uint8_t>(1 + side);
        }
        Outcome outcome = Outcome::out_of_reach;
        Work work = 100;
        while (outcome == Outcome::out_of_reach && sides_[0].end + sides_[1].end < reach) {
            outcome = expand(sides_[0].end <= sides_[1].end ? 0 : 1, work);
        }
        budget.spend(work * slowdown_);
        return outcome;
    }

    Outcome expand(int side, Work &work) {
        Side &own = sides_[side];
        if (own.next == own.end) {
            return Outcome::no_path;
        }
        own.prefetch();
        const int at = own.next++;
        const Span<Item> others = own.others(own.queue[at].item);
        work += 20 + 3 * static_cast<Work>(others.size());
        for (const Item item : others) {
            const int mark = std::exchange(marks_[item], static_cast<std::uint8_t>(1 + side));
            own.queue[own.end] = {item, at};
            own.end += mark != 1 + side ? 1 : 0;
            if (mark == 2 - side) {
                trace_path(item);
                return Outcome::found;
            }
        }
        return Outcome::out_of_reach;
    }

    void trace_path(Item meeting) {
        path_.clear();
        for (const int side : {1, 0}) {
            std::reverse(path_.begin(), path_.end());
            const Side &own = sides_[side];
            Side::Visit visit = *std::find_if(own.queue.begin(), own.queue.end(),
                                              [&](Side::Visit one) { return one.item == meeting; });
            for (; visit.parent >= 0; visit = own.queue[visit.parent]) {
                path_.push_back(own.arc_between(own.queue[visit.parent].item, visit.item));
            }
        }
    }

    std::vector<Arc> arcs_;
    std::array<Side, 2> sides_;       // forward and backward
    std::vector<std::uint8_t> marks_; // 1 plus the side that has reached an item
    std::vector<int> path_;
    Work slowdown_;
};

} // namespace

std::vector<PackedCycle> pack_cycles(const SparseCosts &costs, const BucketOrder &order,
                                     Budget &budget) {
    const std::vector<Item> items = items_in_order(order);
    const std::vector<int> rank = strict_order(items);
    std::vector<Arc> arcs;
    std::vector<int> open;
    std::vector<int> followed;
    for (const Item x : items) {
        costs.for_each_link(x, [&](Link link, Item y) {
            const PairRegret regret = costs.regret(link);
            if (regret.after > 0) {
                if (regret.tied > 0 && (order[x] >= order[y] || !costs.strict())) {
                    (order[x] >= order[y] ? open : followed).push_back(count_of(arcs));
                }
                arcs.push_back({rank[x], rank[y], regret.after, regret.tied});
            }
        });
    }
    // With ties, the arc that the ranking does not follow may be one that loses nothing by a tie.
    open.insert(open.end(), followed.begin(), followed.end());
    Packer packer(std::move(arcs), costs.size());
    budget.spend(25 * static_cast<Work>(costs.link_count()));

    std::vector<PackedCycle> cycles;
    for (auto reach = static_cast<int>(8 + first_reach * std::sqrt(costs.size()));
         !open.empty() && !budget.exhausted(); reach *= reach_growth) {
        std::vector<int> still_open;
        for (const int arc : open) {
            if (packer.pack_through(arc, reach, cycles, budget)) {
                still_open.push_back(arc);
            }
        }
        open = std::move(still_open);
    }
    for (PackedCycle &cycle : cycles) {
        for (Item &item : cycle.path) {
            item = items[item];
        }
    }
    return cycles;
}

void certify(const std::vector<PackedCycle> &cycles, kernel::Proof &proof, Budget &budget) {
    kernel::Bound sum(proof);
    for (const PackedCycle &cycle : cycles) {
        sum.add(kernel::Row::path(cycle.path), cycle.amount * kernel::one);
        budget.spend(200 * static_cast<Work>(cycle.path.size()));
    }
    sum.finish();
}

} // namespace kcf
