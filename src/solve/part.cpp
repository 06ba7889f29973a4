#include "solve/part.hpp"

#include "exact/subsets.hpp"
#include "exact/twins.hpp"
#include "heuristic/buckets.hpp"
#include "support/tune.hpp"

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
    std::vector<std::vector<Item>> twins = find_twins(table_, budget);
    if (P("TWIN", 1) && count_of(twins) < table_.size() && !settings_.simplex_only) {
        table_ = merge_twins(table_, twins, budget);
        for (auto &set : twins) { for (Item &item : set) item = items_[item]; }
        members_ = twins;
    } else {
        for (Item item : items_) members_.push_back({item});
    }
    if (P("DOM", 0) && table_.strict()) {
        int n = table_.size(); CostTable t = CostTable::zeros(n, 30000, true); int c = 0;
        for (int x = 0; x < n; ++x) for (int y = 0; y < n; ++y) { Cost l = table_.lead(x, y); if (l <= 0) continue; double d = 0; double wx = members_[x].size(), wy = members_[y].size();
            for (int z = 0; z < n && d < l / wx / wy; ++z) if (z != x && z != y) d += std::max(0., table_.lead(y, z) / wy - table_.lead(x, z) / wx);
            c += d < l / wx / wy; t.set(x, y, d < l / wx / wy ? l + 50 : l, 0); }
        table_ = std::move(t);
    }
    if (fits_subsets(table_) && !settings_.simplex_only) {
        best_ = solve_by_subsets(table_, budget);
        bound_ = best_.regret;
        return;
    }
    LocalSearch local(table_, budget);
    best_ = polish(table_, local, by_total_lead(table_, budget), budget, 1);
}

void Part::renumber(Budget &budget) {
    std::vector<Item> order = items_in_order(best_.order);
    table_ = table_.restricted(order);
    budget.spend(static_cast<Work>(table_.size()) * table_.size());
    std::vector<std::vector<Item>> members;
    for (const Item at : order) {
        members.push_back(std::move(members_[at]));
    }
    members_ = std::move(members);
    std::sort(best_.order.begin(), best_.order.end());
}

void Part::prove(Work quota, Budget &budget) {
    if (!prover_) {
        out_of_memory_ = Prover::bytes_needed(table_.size()) > settings_.memory_limit;
        if (out_of_memory_ || proven() || budget.exhausted()) {
            return;
        }
        renumber(budget);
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
    std::vector<Bucket> keys;
    for (const std::vector<Item> &set : members_) keys.push_back(whole[set[0]]);
    take(LocalSearch(table_, budget).descend(order_by_key(keys), budget), budget);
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
