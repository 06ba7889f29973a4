// Looks for a short cycle that starts with x -> y, whether or not that arc has room. Items are in
// the order of a ranking, so an arc with x > y runs backward. A cycle of length 0 is none.
#pragma once

#include "exact/relax/packing_graph.hpp"

namespace kcf {

class ShortCycleSearch {
public:
    ShortCycleSearch(const PackingGraph &graph, std::uint64_t seed)
        : graph_(&graph), random_(seed) {}

    // For a backward arc: a triangle whose third item is between its ends.
    KCF_KERNEL kernel::Cycle between(Item x, Item y) {
        return cycle_of(x, y, middle(y, x, graph_->is_firm(x, y)));
    }

    // One with a single backward arc if there is any.
    KCF_KERNEL kernel::Cycle triangle(Item x, Item y) {
        const ItemRange all{0, graph_->size()};
        count_scan(all);
        const CommonItems middles = graph_->middles(y, x, graph_->is_firm(x, y), all);
        if (!middles.may_have_any()) {
            return {};
        }
        work += 12;
        const std::uint64_t dice = random_.next();
        const Item third = middles.pick({std::min(x, y), std::max(x, y), x < y}, dice);
        return cycle_of(x, y, third != none ? third : middles.pick(all, dice));
    }

    // A cycle of four with a single backward arc. Each try draws its third or its fourth item.
    KCF_KERNEL kernel::Cycle square(Item x, Item y, int tries) {
        const ItemRange onward{x < y ? 0 : y, x};
        const ItemRange inward{y, x < y ? graph_->size() : x};
        const CommonItems thirds(graph_->out(y), graph_->out(y), onward);
        const CommonItems fourths(graph_->in(x), graph_->in(x), inward);
        const bool firm = graph_->is_firm(x, y);
        count_scan({0, graph_->size()});
        for (int tried = 0; tried < tries; tried += 2) {
            work += 8;
            const Item third = thirds.pick(onward, random_.next());
            Item other = third == none ? none : middle(third, x, firm || graph_->is_firm(y, third));
            if (other != none) {
                return cycle_of(x, y, third, other);
            }
            const Item fourth = fourths.pick(inward, random_.next());
            other = fourth == none ? none : middle(y, fourth, firm || graph_->is_firm(fourth, x));
            if (other != none || (third == none && fourth == none)) {
                return cycle_of(x, y, other, fourth);
            }
        }
        return {};
    }

    Work work = 0; // done, and not yet spent

private:
    static constexpr Item none = CommonItems::none;

    KCF_KERNEL static kernel::Cycle cycle_of(Item x, Item y, Item third, Item fourth = none) {
        const auto narrow = [](int number) { return static_cast<std::uint16_t>(number); };
        const int length = fourth == none ? 3 : 4;
        return {{narrow(x), narrow(y), narrow(third), narrow(fourth)},
                narrow(third == none ? 0 : length),
                0};
    }

    KCF_KERNEL void count_scan(ItemRange range) { work += 8 + (range.end - range.first) / 400; }

    KCF_KERNEL Item middle(Item from, Item to, bool firm) {
        const ItemRange range{from + 1, to};
        count_scan(range);
        const CommonItems middles = graph_->middles(from, to, firm, range);
        return middles.may_have_any() ? middles.pick(range, random_.next()) : none;
    }

    const PackingGraph *graph_;
    Random random_;
};

} // namespace kcf
