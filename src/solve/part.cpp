#include "solve/part.hpp"

#include "heuristic/buckets.hpp"
#include "reduce/twins.hpp"
#include "solve/subset_proof.hpp"
#include "solve/window_search.hpp"
#include "support/tuning.hpp"

#include <utility>

namespace kcf {
namespace {

using namespace tuning::part;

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

Part::Part(const std::vector<Item> &items, CostTable table, Candidate ranking, Budget &budget)
    : members_(each_alone(items)), table_(std::move(table)), random_(0), best_(std::move(ranking)),
      wants_proof_(false) {
    proof_.emplace(table_, settings_, wishes_).certify(best_, budget);
}

Part::Part(const std::vector<Item> &items, CostTable table, ProverSettings settings, Budget &budget,
           ProofWishes wishes)
    : members_(each_alone(items)), table_(std::move(table)), settings_(std::move(settings)),
      wishes_(wishes), random_(settings_.seed, items.front()) {
    if (!settings_.simplex_only && !wishes_.recording && !fits_subsets(table_)) {
        merge_twins(budget);
    }
    if (proof_.emplace(table_, settings_, wishes_).solve_if_tiny(best_, budget)) {
        bound_ = proof_->kernel().bound();
        return;
    }
    LocalSearch local(table_, budget);
    best_ = polish(table_, local, by_total_lead(table_, budget), budget, 0);
    proof_->certify(best_, budget);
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
    proof_.emplace(table_, settings_, wishes_).certify(best_, budget);
}

void Part::prepare_proof(Budget &budget) {
    if (!wants_proof_ || proven() || budget.exhausted()) {
        return;
    }
    if (!proof_->has_begun()) {
        const PartProof::Outlook outlook = proof_->outlook(best_.order, budget);
        if (outlook == PartProof::Outlook::good) {
            renumber(budget);
        }
        proof_->begin(best_, outlook, budget);
    }
    proof_->pack(best_, budget);
    bound_ = proof_->kernel().bound();
}

bool Part::prove(Work quota, Budget &budget) {
    proof_->run(quota, budget);
    return proof_->kernel().proven();
}

void Part::search(SearchSpan span, Budget &budget) {
    searched_ = search_any_size(table_, best_, span, random_, budget);
}

Part::Gains Part::exchange(Budget &budget) {
    Gains gains;
    const Cost gap = best_.regret - bound_;
    proof_->collect(best_, budget);
    bound_ = proof_->kernel().bound();
    gains.proof = static_cast<double>(gap - (best_.regret - bound_));
    const Candidate searched = std::exchange(searched_, {});
    if (!searched.order.empty() && !proven()) {
        const Cost before = best_.regret;
        proof_->combine(best_, searched, budget);
        gains.search = static_cast<double>(before - best_.regret);
    }
    return gains;
}

std::vector<Item> Part::leaders() const {
    std::vector<Item> items;
    items.reserve(members_.size());
    for (const std::vector<Item> &set : members_) {
        items.push_back(set.front());
    }
    return items;
}

void Part::offer(const BucketOrder &whole, Budget &budget) {
    proof_->combine(best_, LocalSearch(table_, budget).descend(projected(whole, leaders()), budget),
                    budget);
}

vipr::Part Part::recorded() const {
    return {&proof_->kernel(), leaders(), best_.order};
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
