#include "exact/proof/packings.hpp"

#include <utility>

namespace kcf::kernel {
namespace {

// An amount on the pair of `other` and a smaller item.
struct Charge {
    std::uint16_t other;
    std::uint16_t amount;
    bool reversed; // it is paid when `other` is behind, and not when it is ahead
    bool on_tie;
};

template <class Visitor>
void for_each_charge(Span<Cycle> cycles, Budget &budget, const Visitor &visit) {
    for_each_counted(count_of(cycles), 4, budget, [&](int index) {
        const Cycle &cycle = cycles[index];
        for (int at = 0; at < cycle.length; ++at) {
            const std::uint16_t x = cycle.items.at(at);
            const std::uint16_t y = cycle.items.at(at + 1 == cycle.length ? 0 : at + 1);
            visit(std::min(x, y), Charge{std::max(x, y), cycle.amount, x > y, at == 0});
        }
    });
}

} // namespace

void Packings::check(int piece, Span<Cycle> cycles, Multiplier unit, Budget &budget) {
    refuse_if(unit <= 0 || unit > one << 48U || cycles.size() > 1U << 30U,
              "a packing is too large");
    const int size = proof_->size();
    std::vector<std::size_t> ends(size + 1);
    for_each_charge(cycles, budget, [&](Item low, Charge) { ++ends.at(low + 1); });
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<Charge> charges(ends.back());
    for_each_charge(cycles, budget, [&](Item low, Charge each) { charges[ends[low]++] = each; });

    Multiplier amounts = 0;
    std::vector<PairRegret> loads(size);
    for (Item x = 0; x < size; ++x) {
        if (budget.control().interrupted()) {
            return;
        }
        const std::size_t first = x == 0 ? 0 : ends[x - 1];
        const Span<Charge> own(charges.data() + first, ends[x] - first);
        budget.spend((size > 4000 ? 20 : 6) * count_of(own) + 1);
        for (const Charge charge : own) {
            PairRegret &load = loads.at(charge.other);
            load.before += charge.reversed ? charge.amount : 0;
            load.after += charge.reversed ? 0 : charge.amount;
            load.tied += charge.on_tie ? charge.amount : 0;
        }
        for (const Charge charge : own) {
            const PairRegret load = std::exchange(loads[charge.other], {});
            const PairRegret room = proof_->regret_of(x, charge.other);
            refuse_if(x == charge.other || load.before * unit > room.before * one ||
                          load.after * unit > room.after * one ||
                          load.tied * unit > room.tied * one ||
                          piece_of_.at(group_.at(x)).at(group_.at(charge.other)) != piece,
                      "a packing does not fit");
            amounts += load.tied; // each cycle has one first arc
        }
    }
    const std::lock_guard lock(mutex_);
    const Multiplier best = std::max(best_[piece], amounts * unit);
    total_ += best - std::exchange(best_[piece], best);
    proof_->raise({}, {rounded_up(total_)});
}

} // namespace kcf::kernel
