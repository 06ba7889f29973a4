#include "solve/part_proof.hpp"

#include "exact/proof/subsets.hpp"
#include "heuristic/buckets.hpp"
#include "solve/subset_proof.hpp"
#include "support/trace.hpp"
#include "support/tuning.hpp"

#include <utility>

namespace kcf {
namespace {

using namespace tuning::part_proof;

// The work that is left. A second is taken for half of what it should hold.
double horizon(const Budget &budget) {
    return std::min(static_cast<double>(budget.left()),
                    budget.control().time_limit() * work_per_second / 2);
}

} // namespace

PartProof::PartProof(const CostTable &table, ProverSettings settings, ProofWishes wishes)
    : table_(&table), settings_(std::move(settings)), insistent_(wishes.insistent),
      proof_(table, wishes.recording) {}

PartProof::Outlook PartProof::outlook(const BucketOrder &order, Budget &budget) const {
    const double affordable = std::max(least_packed_pairs, horizon(budget) / work_per_paid_pair);
    if (!insistent_ && 0.5 * table_->size() * table_->size() > affordable &&
        estimate_paid_pairs(*table_, order, budget) > affordable) {
        return Outlook::short_of_work;
    }
    return Prover::fits(*table_, order, settings_.memory_limit, budget) ? Outlook::good
                                                                        : Outlook::short_of_memory;
}

void PartProof::certify(Candidate &candidate, Budget &budget) {
    if (candidate.order != certified_.order) {
        certified_ = {candidate.order, proof_.offer(candidate.order, budget)};
    }
    if (certified_.regret == forbidden) {
        kernel::refuse("a ranking is not allowed");
    }
    candidate.regret = certified_.regret;
}

bool PartProof::solve_if_tiny(Candidate &best, Budget &budget) {
    if (!may_use_subsets() || !fits_subsets(*table_)) {
        return false;
    }
    kernel::solve_by_subsets(proof_, budget);
    best = {proof_.best(), proof_.best_regret()};
    return true;
}

void PartProof::begin(const Candidate &best, Outlook outlook, Budget &budget) {
    begun_ = true;
    out_of_memory_ = outlook == Outlook::short_of_memory;
    if (may_use_subsets()) {
        subset_work_ = subset_work(*table_, settings_.memory_limit);
    }
    if (outlook == Outlook::good && static_cast<double>(subset_work_) > quick_subset_work) {
        prover_ = std::make_unique<Prover>(*table_, proof_, best, settings_);
    }
    if (!can_run() || 0.5 * table_->size() * table_->size() > least_packed_pairs) {
        plan_packing(best, budget);
    }
}

// Starts with the best pass that is soon done, so that no quicker one is wasted.
void PartProof::plan_packing(const Candidate &best, Budget &budget) {
    const double paid = estimate_paid_pairs(*table_, best.order, budget);
    if (prover_ && paid < least_packed_pairs) {
        return;
    }
    packing_allowance_ = static_cast<Work>(packing_share * horizon(budget));
    patience_ = packing_allowance_;
    passes_ = packing_passes(*table_, paid, settings_.memory_limit, proof_.recording());
    std::reverse(passes_.begin(), passes_.end());
    // The first sweep gains the most, so it may take twice the allowance if nothing else gives a
    // bound.
    const auto is_soon_done = [&](const PackingPass &pass) {
        const Work allowed = packing_allowance_ * (!prover_ && pass.sweeps == 1 ? 2 : 1);
        return pass.sweeps <= (prover_ ? 1 : 2) && pass.work <= allowed &&
               static_cast<double>(pass.work) <= first_packing_work;
    };
    while (passes_.size() > 1 && is_soon_done(passes_[passes_.size() - 2])) {
        passes_.pop_back();
    }
}

void PartProof::pack(const Candidate &best, Budget &budget) {
    const bool is_rivalled = prover_ && packed_bound_ > 0;
    if (passes_.empty() ||
        (is_rivalled && (proof_.bound() > packed_bound_ ||
                         prover_work_ < work_before_repacking * passes_.back().work))) {
        return;
    }
    const PackingPass pass = passes_.back();
    passes_.pop_back();
    const Work before = budget.spent();
    const Cost gap = best.regret - proof_.bound();
    Random random(settings_.seed, passes_.size());
    // Where nothing else gives a bound, the first packing comes before any more search.
    const Work least = packed_bound_ == 0 && !prover_ ? pass.work : 0;
    Budget own = budget.slice(std::max(2 * packing_allowance_, least));
    kcf::pack(*table_, best.order, pass, proof_, random, own);
    budget.spend(own.spent());
    trace_step(budget, before, "packing", [&] {
        return std::to_string(table_->size()) + " items, " +
               (pass.plane == 1 ? "whole" : "in pieces") + ", " + std::to_string(pass.sweeps) +
               " sweeps: bound " + std::to_string(proof_.bound()) + " on a regret of " +
               std::to_string(best.regret);
    });

    packing_allowance_ -= own.spent();
    packed_bound_ = proof_.bound();
    const Cost closed = gap - (best.regret - proof_.bound());
    const bool paid = static_cast<double>(closed) > paying_packing_share * static_cast<double>(gap);
    // The first estimate may be far out, so the next is set by this pass.
    const double error = static_cast<double>(own.spent()) / static_cast<double>(pass.work + 1);
    if (!paid || (!passes_.empty() && error * static_cast<double>(passes_.back().work) >
                                          static_cast<double>(packing_allowance_))) {
        passes_.clear();
    }
}

// With a packing in hand, a first bound is not worth most of the work.
bool PartProof::awaits_first_bound() const {
    return prover_ && !prover_->has_first_bound() && prover_work_ < patience_;
}

void PartProof::run(Work quota, Budget &budget) {
    if (subset_work_ == unlimited_work) {
        run_prover(quota, budget);
        return;
    }
    const auto trial = static_cast<Work>(share_before_subsets * static_cast<double>(subset_work_));
    if (prover_work_ < trial) {
        Budget own = budget.slice(trial - prover_work_);
        run_prover(quota, own);
        budget.spend(own.spent());
    }
    if (proof_.proven() || (prover_ && prover_work_ < trial)) {
        return;
    }
    if (prover_ && subset_work_ >= budget.left()) {
        run_prover(quota, budget);
    } else {
        run_subsets(budget);
    }
}

void PartProof::run_prover(Work quota, Budget &budget) {
    if (prover_) {
        const Work before = budget.spent();
        prover_->run(quota, budget);
        prover_work_ += budget.spent() - before;
        kernel::refuse_if(prover_->proven() && !proof_.proven(), "a search ends without a proof");
    }
}

void PartProof::run_subsets(Budget &budget) {
    const Work before = budget.spent();
    kernel::solve_by_subsets(proof_, budget);
    solved_by_subsets_ = proof_.proven();
    trace_step(budget, before, "subsets", [&] {
        return std::to_string(table_->size()) + " items, " +
               (proof_.proven() ? "proven" : "stopped");
    });
}

void PartProof::collect(Candidate &best, Budget &budget) {
    if (prover_) {
        effort_ = prover_->effort();
        out_of_memory_ = prover_->out_of_memory();
        Candidate found = prover_->best();
        certify(found, budget);
        best = found.regret <= best.regret ? std::move(found) : best;
    }
    if (solved_by_subsets_ && proof_.best_regret() < best.regret) {
        best = {proof_.best(), proof_.best_regret()};
    }
    if (proof_.bound() >= best.regret || out_of_memory_) {
        prover_.reset();
    }
}

void PartProof::combine(Candidate &best, const Candidate &other, Budget &budget) {
    if (prover_) {
        prover_->offer(other, budget);
    }
    Candidate both = prover_ ? prover_->best() : best_of_both(*table_, best, other, budget);
    certify(both, budget);
    if (both.regret <= best.regret) {
        best = std::move(both);
    }
}

} // namespace kcf
