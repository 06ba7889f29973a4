#include "medians/root_bounds.hpp"

#include "exact/relax/certificate.hpp"
#include "exact/tree/prover.hpp"
#include "reduce/twins.hpp"

namespace kcf {

RootBounds::RootBounds(const CostTable &whole, CostTable merged,
                       std::vector<std::vector<Item>> members)
    : whole_(&whole), table_(std::move(merged)), members_(std::move(members)) {}

RootBounds::~RootBounds() = default;

std::unique_ptr<RootBounds> RootBounds::make(const CostTable &table, const std::vector<Item> &items,
                                             const BucketOrder &median, double memory_limit,
                                             Budget &budget) {
    std::optional<CostTable> own = table.restricted(items, budget);
    if (!own) {
        return nullptr;
    }
    std::vector<std::vector<Item>> twins = find_twins(*own, budget);
    std::sort(twins.begin(), twins.end());
    if (twins.size() < items.size()) {
        own = own->merged(twins, memory_limit / 2, budget);
    }
    std::vector<Item> leaders;
    for (std::vector<Item> &set : twins) {
        std::transform(set.begin(), set.end(), set.begin(), [&](Item at) { return items[at]; });
        leaders.push_back(set.front());
    }
    const BucketOrder order = projected(median, leaders);
    if (!own || !Prover::fits(*own, order, memory_limit, budget)) {
        return nullptr;
    }
    auto bounds = std::make_unique<RootBounds>(table, std::move(*own), std::move(twins));
    ProverSettings settings;
    settings.memory_limit = memory_limit;
    settings.root_only = true;
    bounds->prover_ = std::make_unique<Prover>(
        bounds->table_, Candidate{order, regret(bounds->table_, order, budget)}, settings);
    bounds->prover_->run(unlimited_work, budget);
    return budget.control().interrupted() ? nullptr : std::move(bounds);
}

void RootBounds::close_choices(Choices &choices, Budget &budget) const {
    const Certificate certificate = prover_->root_certificate(budget);
    const Cost least = prover_->best().regret;
    for (Item y = 0; y < table_.size() && !budget.control().interrupted(); ++y) {
        for (Item x = 0; x <= y; ++x) {
            const PairRegret bounds = x < y ? certificate.bounds_if({x, y}) : PairRegret{};
            for (const Item one : members_[x]) {
                for (const Item other : members_[y]) {
                    if (x < y) {
                        choices.close_above(one, other, bounds, least);
                    } else if (one < other) {
                        choices.close_above(one, other, whole_->regret(one, other), 0);
                    }
                }
            }
        }
        budget.spend(20 * static_cast<Work>(y));
    }
}

// Leaving out the twins of which some are missing can only lower the bound.
Cost RootBounds::bound(const ItemSet &items, Budget &budget) {
    if (!subsets_) {
        subsets_.emplace(table_, prover_->root_state(), budget);
    }
    for (Item at = 0; at < table_.size(); ++at) {
        subsets_->set_member(at,
                             std::all_of(members_[at].begin(), members_[at].end(),
                                         [&](Item item) { return items.contains(item); }),
                             budget);
    }
    budget.spend(3 * static_cast<Work>(table_.size()));
    return subsets_->bound();
}

} // namespace kcf
