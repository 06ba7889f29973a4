#include "solve/part.hpp"

#include "exact/subsets.hpp"
#include "heuristic/buckets.hpp"

#include <utility>

namespace kcf {
namespace {

BucketOrder by_total_lead(const CostTable &table, Budget &budget) {
    std::vector<Cost> keys(table.size());
    table.visit([&](auto cell) {
        for (Item x = 0; x < table.size() && budget.spend(table.size() / 2); ++x) {
            const auto *leads = table.lead_row<decltype(cell)>(x);
            keys[x] = -std::accumulate(leads, leads + table.size(), Cost{0});
        }
    });
    return order_by_key(keys);
}

} // namespace

Part::Part(std::vector<Item> items, CostTable table, ProverSettings settings, Budget &budget)
    : items_(std::move(items)), table_(std::move(table)), settings_(std::move(settings)),
      random_(settings_.seed, items_.front()) {
    if (fits_subsets(table_) && !settings_.simplex_only) {
        best_ = solve_by_subsets(table_, budget);
        bound_ = best_.regret;
        return;
    }
    LocalSearch local(table_);
    best_ = polish(table_, local, by_total_lead(table_, budget), budget, 1);
}

void Part::prove(Work quota, Budget &budget) {
    if (!prover_) {
        out_of_memory_ = Prover::bytes_needed(table_.size()) > settings_.memory_limit;
        if (out_of_memory_ || proven() || budget.exhausted()) {
            return;
        }
        prover_ = std::make_unique<Prover>(table_, best_, settings_, budget);
    }
    prover_->run(quota, budget);
}

void Part::search(SearchSpan span, Budget &budget) {
    searched_ = kcf::search(table_, best_, span, random_, budget);
}

void Part::take(const Candidate &candidate, Budget &budget) {
    if (prover_) {
        prover_->offer(candidate, budget);
        best_ = prover_->best();
    } else {
        best_ = best_of_both(table_, best_, candidate, budget);
    }
}

void Part::exchange(Budget &budget) {
    if (!searched_.order.empty()) {
        take(std::exchange(searched_, {}), budget);
    }
    if (prover_) {
        best_ = prover_->best();
        bound_ = prover_->bound();
        effort_ = prover_->effort();
        out_of_memory_ = prover_->out_of_memory();
    }
    if (proven()) {
        prover_.reset();
    }
}

void Part::offer(const BucketOrder &whole, Budget &budget) {
    std::vector<Bucket> keys(items_.size());
    std::transform(items_.begin(), items_.end(), keys.begin(),
                   [&](Item item) { return whole[item]; });
    take(LocalSearch(table_).descend(order_by_key(keys), budget), budget);
}

Bucket Part::place(Bucket first_bucket, BucketOrder &whole) const {
    for (int at = 0; at < count_of(items_); ++at) {
        whole[items_[at]] = first_bucket + best_.order[at];
    }
    return first_bucket + bucket_count(best_.order);
}

} // namespace kcf
