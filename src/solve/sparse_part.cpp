#include "solve/sparse_part.hpp"

#include "exact/relax/sparse_packing.hpp"
#include "exact/tree/sparse_problem.hpp"
#include "heuristic/sparse_annealing.hpp"
#include "heuristic/sparse_orders.hpp"
#include "solve/sparse_search.hpp"
#include "support/trace.hpp"
#include "support/tuning.hpp"

#include <utility>

namespace kcf {

using namespace tuning::sparse_part;

SparsePart::SparsePart(SparseCosts costs, const BucketOrder &guess, ProverSettings settings,
                       Work allowance, Budget &budget)
    : costs_(std::move(costs)), settings_(std::move(settings)), proof_(costs_),
      allowance_(allowance), random_(settings_.seed, costs_.size()) {
    take(costs_.strict() ? without_ties(guess) : guess, budget);
    if (regret() >= forbidden) {
        take(greedy_order(costs_, guess, budget), budget);
    }
    if (!costs_.strict()) {
        take(BucketOrder(size(), 0), budget);
    }
    if (proven() || budget.control().interrupted()) {
        return;
    }
    if (size() <= most_tiny_items) {
        make_dense(budget);
        take_from_dense(budget);
        return;
    }
    const Work before = budget.spent();
    const double planned = std::min(most_planned_work, static_cast<double>(allowance));
    const double work =
        std::min(first_sweeps * Annealer::work_per_sweep(costs_), first_search_share * planned);
    take(kcf::search(costs_, best_, {static_cast<Work>(work), 0}, random_, budget).order, budget);
    trace_step(budget, before, "first annealing", [&] {
        return std::to_string(size()) + " items, regret " + std::to_string(regret());
    });
    pack(static_cast<Work>(packing_share * planned), budget);
}

// Of equal rankings the later is kept, so that a search goes on from where it was.
void SparsePart::take(BucketOrder order, Budget &budget) {
    const Cost found = proof_.offer(order, budget);
    if (found <= best_.regret) {
        best_ = {std::move(order), found};
    }
}

void SparsePart::pack(Work work, Budget &budget) {
    Budget own = budget.slice(work);
    if (proven() || own.exhausted()) {
        return;
    }
    const std::vector<PackedCycle> cycles = pack_cycles(costs_, best_.order, own);
    certify(cycles, proof_, own);
    bound_ = proof_.bound();
    effort_.rows += count_of(cycles);
    budget.spend(own.spent());
    trace_step(own, 0, "cycle packing", [&] {
        return std::to_string(cycles.size()) + " cycles, bound " + std::to_string(bound_);
    });
}

void SparsePart::make_dense(Budget &budget) {
    dense_ = std::make_unique<Part>(all_items(size()), costs_.table(budget), settings_, budget);
    if (!dense_->proven()) {
        dense_->offer(best_.order, budget);
    }
}

// The table's regrets differ from these by a constant, so it is the gap that carries over.
void SparsePart::take_from_dense(Budget &budget) {
    BucketOrder order(size());
    dense_->place(0, order);
    const Cost found = proof_.offer(order, budget);
    take(std::move(order), budget);
    bound_ = std::max(bound_, found - std::max<Cost>(0, dense_->regret() - dense_->bound()));
    effort_ = dense_->effort();
    out_of_memory_ = dense_->out_of_memory();
    if (proven()) {
        dense_.reset();
    }
}

void SparsePart::take_from_prover(Budget &budget) {
    take(prover_->best().order, budget);
    bound_ = std::max(bound_, prover_->bound());
    effort_ = prover_->effort();
    out_of_memory_ = prover_->out_of_memory();
    if (proven() || out_of_memory_) {
        prover_.reset();
    }
}

bool SparsePart::fits_table(int most_items) const {
    return size() <= most_items && 2 * Prover::bytes_needed(size()) <= settings_.memory_limit;
}

void SparsePart::choose_prover(Budget &budget) {
    if (fits_table(most_dense_items)) {
        make_dense(budget);
    } else if (least_proof_work * costs_.link_count() <= static_cast<double>(allowance_)) {
        out_of_memory_ = SparseProblem::bytes_needed(costs_) > settings_.memory_limit;
        if (!out_of_memory_) {
            prover_ = std::make_unique<Prover>(std::make_unique<SparseProblem>(costs_, best_.order),
                                               proof_, best_, settings_);
        }
    }
}

void SparsePart::prepare_proof(Budget &budget) {
    if (!dense_ && !prover_ && !out_of_memory_ && !budget.exhausted()) {
        choose_prover(budget);
    }
    if (dense_) {
        dense_->prepare_proof(budget);
    }
}

bool SparsePart::prove(Work quota, Budget &budget) {
    if (prover_) {
        prover_->run(quota, budget);
        return prover_->proven();
    }
    return dense_ && dense_->prove(quota, budget);
}

void SparsePart::search(SearchSpan span, Budget &budget) {
    if (fits_table(most_population_items)) {
        if (!dense_) { // then no proof runs beside the search
            make_dense(budget);
        }
        const double now = budget.control().seconds();
        const SearchSpan half{span.work / 2, span.end_time > 0 ? (now + span.end_time) / 2 : 0};
        dense_->search(half, budget);
        span.work -= half.work;
    }
    const Work before = budget.spent();
    Candidate found = kcf::search(costs_, best_, span, random_, budget);
    trace_step(budget, before, "annealing",
               [&] { return "regret " + std::to_string(found.regret); });
    searched_ = std::move(found.order);
}

ScheduledPart::Gains SparsePart::exchange(Budget &budget) {
    Gains gains;
    const Cost gap = regret() - bound_;
    if (prover_) {
        take_from_prover(budget);
    } else if (dense_) {
        dense_->exchange(budget);
        take_from_dense(budget);
    }
    gains.proof = static_cast<double>(gap - (regret() - bound_));
    BucketOrder searched = std::exchange(searched_, {});
    if (!searched.empty() && !proven()) {
        const Cost before = regret();
        take(std::move(searched), budget);
        gains.search = static_cast<double>(before - regret());
        if (prover_) {
            prover_->offer(best_, budget);
        } else if (dense_ && regret() < before) {
            dense_->offer(best_.order, budget);
        }
    }
    return gains;
}

} // namespace kcf
