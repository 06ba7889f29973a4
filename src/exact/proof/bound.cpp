#include "exact/proof/bound.hpp"

namespace kcf::kernel {
namespace {

// With these limits on a multiplier and on the sum of the rows' numbers, no sum reaches 2^124.
constexpr Multiplier largest_multiplier = one << 58U;
constexpr Cost largest_mass = Cost{1} << 36U;
constexpr Multiplier impossible = Multiplier{1} << 125U;

Multiplier least(const std::array<Multiplier, 3> &costs) {
    return std::min({costs[0], costs[1], costs[2]});
}

} // namespace

Bound::Bound(Proof &proof, Node node, std::size_t pairs)
    : proof_(&proof), node_(std::move(node)),
      slots_(all_pairs_ < 16 * pairs ? all_pairs_ : 3 * pairs + 64),
      sum_(proof.recording() ? std::make_shared<Reason::Sum>() : nullptr) {
    entries_.reserve(pairs);
    proof.reason(node_); // refuses another proof's node
    for (const Node *at = &node_; at->split_; at = &at->split_->parent) {
        for (const auto [x, y, value] : at->split_->reason.decisions) {
            const unsigned ahead = x < y ? 1 : 2;
            entry(x, y).barred |= value == (at->side_ == 1) ? 7 ^ ahead : ahead;
        }
    }
}

inline std::size_t Bound::slot_of(Item x, Item y) const {
    const auto [low, high] = std::minmax(x, y);
    refuse_if(low < 0 || low == high || high >= proof_->size(), "a pair is not two of the items");
    const std::uint64_t key = static_cast<std::uint64_t>(high) * (high - 1) / 2 + low;
    const std::uint64_t hash = ((key * 0x9e3779b97f4a7c15ULL) >> 32U) * slots_.size() >> 32U;
    std::size_t at = slots_.size() == all_pairs_ ? key : hash;
    while (slots_[at] != 0 &&
           (entries_[slots_[at] - 1].low != low || entries_[slots_[at] - 1].high != high)) {
        at = at + 1 == slots_.size() ? 0 : at + 1;
    }
    return at;
}

inline Bound::Entry &Bound::entry(Item x, Item y) {
    if (2 * entries_.size() >= slots_.size() && slots_.size() != all_pairs_) {
        slots_.assign(3 * slots_.size(), 0);
        for (std::uint32_t at = 0; at < entries_.size(); ++at) {
            slots_[slot_of(entries_[at].low, entries_[at].high)] = at + 1;
        }
    }
    std::uint32_t &slot = slots_[slot_of(x, y)];
    if (slot == 0) {
        entries_.push_back({std::min(x, y), std::max(x, y)});
        slot = count_of(entries_);
    }
    return entries_[slot - 1];
}

inline bool Bound::admit(Multiplier multiplier, Cost mass) {
    mass_ += mass;
    refuse_if(finished_ || multiplier > largest_multiplier || mass_ > largest_mass,
              "a row comes too late, or weighs too much");
    return multiplier > 0;
}

void Bound::add(Triangle row, Multiplier multiplier) {
    if (admit(multiplier, 3)) {
        const auto [x, y, z] = row;
        entry(x, z).load[x < z ? 0 : 1] += multiplier;
        entry(x, y).load[x < y ? 0 : 1] -= multiplier;
        entry(y, z).load[y < z ? 0 : 1] -= multiplier;
        if (sum_) {
            sum_->triangles.emplace_back(row, multiplier);
        }
    }
}

void Bound::add(const Row &row, Multiplier multiplier) {
    refuse_if(row->needs_strict && !proof_->strict(), "a row does not hold with ties");
    if (admit(multiplier, std::abs(row->limit))) {
        total_ -= multiplier * row->limit;
        for (const auto [x, y, coefficient] : row->terms) {
            admit(multiplier, std::abs(coefficient));
            entry(x, y).load[x < y ? 0 : 1] += multiplier * coefficient;
        }
        if (sum_) {
            sum_->rows.emplace_back(row, multiplier);
        }
    }
}

std::array<Multiplier, 3> Bound::reduced_costs(const Entry &pair) const {
    const auto cost = [&](unsigned bit, Cost regret, Multiplier load) {
        return (pair.barred & bit) != 0 || regret >= forbidden ? impossible : regret * one + load;
    };
    const PairRegret own = proof_->regret_of(pair.low, pair.high);
    return {cost(1, own.before, pair.load[0]), cost(2, own.after, pair.load[1]),
            cost(4, own.tied, 0)};
}

Cost Bound::finish() {
    admit(0, 0);
    finished_ = true;
    for (auto pair = entries_.begin(); pair != entries_.end() && total_ != impossible; ++pair) {
        const Multiplier cheapest = least(reduced_costs(*pair));
        total_ = cheapest == impossible ? impossible : total_ + cheapest;
    }
    proof_->raise(node_, {rounded_up(total_), sum_});
    return rounded_up(total_);
}

PairRegret Bound::bounds_if(Item x, Item y) const {
    refuse_if(!finished_, "a bound is read before it is finished");
    const std::uint32_t slot = slots_[slot_of(x, y)];
    const auto costs =
        reduced_costs(slot == 0 ? Entry{std::min(x, y), std::max(x, y)} : entries_[slot - 1]);
    const auto bound = [&](Multiplier cost) { return rounded_up(total_ + cost - least(costs)); };
    return {bound(costs[x < y ? 0 : 1]), bound(costs[x < y ? 1 : 0]), bound(costs[2])};
}

Cost Bound::bound_if(Decision decision) const {
    const PairRegret bounds = bounds_if(decision.x, decision.y);
    return decision.value ? bounds.before : std::min(bounds.after, bounds.tied);
}

Node Bound::narrow(std::vector<Decision> decisions, Cost cutoff) const {
    for (const auto [x, y, value] : decisions) {
        refuse_if(bound_if({x, y, !value}) < cutoff,
                  "a pair is fixed though its other choice may be better");
    }
    const auto rest = std::make_shared<const Reason>(Reason{cutoff});
    Reason split{0, sum_, std::move(decisions), {rest, proof_->reason(node_)}};
    return {std::make_shared<Node::Split>(Node::Split{proof_, node_, std::move(split)}), 1};
}

} // namespace kcf::kernel
