#include "medians/root_bounds.hpp"

#include "exact/relax/certificate.hpp"
#include "exact/tree/prover.hpp"

namespace kcf {

RootBounds::RootBounds(CostTable own_table, std::vector<Item> items)
    : table_(std::move(own_table)), items_(std::move(items)) {}

RootBounds::~RootBounds() = default;

std::unique_ptr<RootBounds> RootBounds::make(const CostTable &table, const std::vector<Item> &items,
                                             const BucketOrder &median, double memory_limit,
                                             Budget &budget) {
    std::optional<CostTable> own = table.restricted(items, budget);
    const BucketOrder order = projected(median, items);
    if (!own || !Prover::fits(*own, order, memory_limit, budget)) {
        return nullptr;
    }
    auto bounds = std::make_unique<RootBounds>(std::move(*own), items);
    ProverSettings settings;
    settings.memory_limit = memory_limit;
    settings.root_only = true;
    bounds->prover_ = std::make_unique<Prover>(
        bounds->table_, Candidate{order, regret(bounds->table_, order, budget)}, settings);
    bounds->prover_->run(unlimited_work, budget);
    return budget.control().interrupted() ? nullptr : std::move(bounds);
}

void RootBounds::close_choices(Choices &choices, Budget &budget) const {
    const Certificate certificate(prover_->root_relaxation(), budget);
    const Cost least = prover_->best().regret;
    for (Item y = 0; y < table_.size() && !budget.control().interrupted(); ++y) {
        for (Item x = 0; x < y; ++x) {
            choices.close_above(items_[x], items_[y], certificate.bounds_if({x, y}), least);
        }
        budget.spend(20 * static_cast<Work>(y));
    }
}

Cost RootBounds::bound(const ItemSet &items, Budget &budget) const {
    const ItemSet within =
        ItemSet::where(table_.size(), [&](Item item) { return items.contains(items_[item]); });
    return Certificate(prover_->root_relaxation(), budget, &within).bound();
}

} // namespace kcf
