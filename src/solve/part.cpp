#include "solve/part.hpp"

#include "exact/proof/subsets.hpp"
#include "heuristic/buckets.hpp"
#include "reduce/twins.hpp"
#include "solve/window_search.hpp"

#include <utility>

namespace kcf {
namespace {

// Merging copies the table into wider cells, which a few twins do not repay.
constexpr double least_twin_share = 0.05;

std::vector<std::vector<Item>> each_alone(const std::vector<Item> &items) {
    std::vector<std::vector<Item>> sets;
    sets.reserve(items.size());
    for (const Item item : items) {
        sets.push_back({item});
    }
    return sets;
}

BucketOrder by_total_lead(const CostTable &table, Budget &budget) {
    std::vector<Cost> keys(table.size());
    table.visit([&](auto cell) {
        for (Item x = 0; x < table.size(); ++x) {
            const auto *leads = table.lead_row<decltype(cell)>(x);
            keys[x] =
                -vectorised(budget.vector_path(), [leads, stride = table.stride()]() KCF_KERNEL {
                    Cost sum = 0;
                    for (int y = 0; y < stride; ++y) {
                        sum += leads[y];
                    }
                    return sum;
                });
            budget.spend(table.stride() / 8);
        }
    });
    return order_by_key(keys);
}

} // namespace

Part::Part(const std::vector<Item> &items, CostTable table, Candidate ranking)
    : members_(each_alone(items)), table_(std::move(table)), random_(0), best_(std::move(ranking)),
      wants_proof_(false) {}

Part::Part(const std::vector<Item> &items, CostTable table, ProverSettings settings, Budget &budget)
    : members_(each_alone(items)), table_(std::move(table)), settings_(std::move(settings)),
      random_(settings_.seed, items.front()) {
    if (!settings_.simplex_only && !fits_subsets(table_)) {
        merge_twins(budget);
    }
    if (!settings_.simplex_only && fits_subsets(table_)) {
        best_ = solve_by_subsets(table_, budget);
        bound_ = best_.regret;
        return;
    }
    LocalSearch local(table_, budget);
    best_ = polish(table_, local, by_total_lead(table_, budget), budget, 0);
}

void Part::merge_twins(Budget &budget) {
    std::vector<std::vector<Item>> twins = find_twins(table_, budget);
    if (count_of(twins) > (1 - least_twin_share) * table_.size()) {
        return;
    }
    std::optional<CostTable> merged = table_.merged(twins, settings_.memory_limit / 2, budget);
    if (merged) {
        table_ = std::move(*merged);
        for (std::vector<Item> &set : twins) {
            std::transform(set.begin(), set.end(), set.begin(),
                           [&](Item at) { return members_[at][0]; });
        }
        members_ = std::move(twins);
    }
}

// Numbers the items in the order of the best ranking, so that the pairs in doubt lie close
// together.
void Part::renumber(Budget &budget) {
    const std::vector<Item> order = items_in_order(best_.order);
    std::optional<CostTable> table = table_.restricted(order, budget);
    if (!table) {
        return;
    }
    table_ = std::move(*table);
    std::vector<std::vector<Item>> members;
    members.reserve(order.size());
    for (const Item at : order) {
        members.push_back(std::move(members_[at]));
    }
    members_ = std::move(members);
    std::sort(best_.order.begin(), best_.order.end());
}

void Part::prepare_proof(Budget &budget) {
    if (!wants_proof_ || prover_ || proven() || out_of_memory_ || budget.exhausted()) {
        return;
    }
    out_of_memory_ = !Prover::fits(table_, best_.order, settings_.memory_limit, budget);
    if (!out_of_memory_) {
        renumber(budget);
        prover_ = std::make_unique<Prover>(table_, best_, settings_);
    }
}

void Part::prove(Work quota, Budget &budget) {
    if (prover_) {
        prover_->run(quota, budget);
    }
}

void Part::search(SearchSpan span, Budget &budget) {
    searched_ = search_any_size(table_, best_, span, random_, budget);
}

void Part::take(const Candidate &candidate, Budget &budget) {
    if (prover_) {
        prover_->offer(candidate, budget);
        best_ = prover_->best();
    } else {
        best_ = best_of_both(table_, best_, candidate, budget);
    }
}

Part::Gains Part::exchange(Budget &budget) {
    Gains gains;
    if (prover_) {
        const auto gap = static_cast<double>(best_.regret - bound_);
        best_ = prover_->best();
        bound_ = prover_->bound();
        effort_ = prover_->effort();
        out_of_memory_ = prover_->out_of_memory();
        gains.proof = gap - static_cast<double>(best_.regret - bound_);
    }
    if (!searched_.order.empty()) {
        const Cost before = best_.regret;
        take(std::exchange(searched_, {}), budget);
        gains.search = static_cast<double>(before - best_.regret);
    }
    if (proven() || out_of_memory_) {
        prover_.reset();
    }
    return gains;
}

void Part::offer(const BucketOrder &whole, Budget &budget) {
    std::vector<Item> leaders;
    leaders.reserve(members_.size());
    for (const std::vector<Item> &set : members_) {
        leaders.push_back(set.front());
    }
    take(LocalSearch(table_, budget).descend(projected(whole, leaders), budget), budget);
}

Bucket Part::place(Bucket first_bucket, BucketOrder &whole) const {
    Bucket next = first_bucket;
    for (const Item at : items_in_order(best_.order)) {
        for (const Item item : members_[at]) {
            whole[item] = table_.strict() ? next : first_bucket + best_.order[at];
            next = whole[item] + 1;
        }
    }
    return next;
}

} // namespace kcf
