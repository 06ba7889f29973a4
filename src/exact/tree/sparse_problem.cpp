#include "exact/tree/sparse_problem.hpp"

#include "exact/cuts/odd_cycle_cuts.hpp"
#include "exact/cuts/sparse_paths.hpp"
#include "heuristic/sparse_annealing.hpp"
#include "reduce/sparse_partition.hpp"
#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::sparse_problem;

constexpr double bytes_per_link = 60;
constexpr double relaxation_bytes_per_link = 150;

// Each arc weighs the square of the share of it that the values keep.
BucketOrder by_kept_arcs(const SparseValues &values, Budget &budget) {
    const SparseCosts &costs = values.costs();
    std::vector<ComparedPair> arcs;
    for (Item x = 0; x < costs.size(); ++x) {
        costs.for_each_link(x, [&](Link link, Item y) {
            if (costs.regret(link).after > 0) {
                const Cost kept = values.before(link) / (SparseValues::full / 32);
                arcs.push_back({x, y, kept * kept, 0, costs.forced(link)});
            }
        });
    }
    return greedy_order(SparseCosts(costs.size(), arcs, true, budget), values.reference(), budget);
}

// With ties, each direction that the values all but rule out is an arc the other way, and the items
// on a cycle of such arcs are tied.
BucketOrder by_components(const SparseValues &values, Budget &budget) {
    constexpr SparseValues::Length slight = SparseValues::full / 20;
    const SparseCosts &costs = values.costs();
    std::vector<ComparedPair> arcs;
    costs.for_each_pair([&](Item x, Item y, Link link) {
        const Cost before = values.length(0, link) < slight ? 1 : 0;
        const Cost after = values.length(1, link) < slight ? 1 : 0;
        arcs.push_back({x, y, after - before, -before});
    });
    return groups_of(find_components(SparseCosts(costs.size(), arcs, false, budget), budget),
                     costs.size());
}

class SparseWorkspace : public Workspace {
public:
    SparseWorkspace(const SparseCosts &costs, const BucketOrder &reference, Budget &budget)
        : costs_(&costs), cooling_(costs), values_(costs, reference, budget), paths_(values_) {}

    void follow(const Relaxation &relaxation, Span<float> values, Budget &budget) override {
        values_.update(relaxation, values, budget);
    }
    void leave(const Relaxation &relaxation) override { values_.reset(relaxation); }
    std::vector<Separator *> separators() override { return {&paths_, &odd_cycles_}; }

    // Whole values that break no row give a ranking of no more than their own regret.
    Candidate rounded(const Relaxation &relaxation, Budget &budget) override {
        Candidate greedy{costs_->strict() ? by_kept_arcs(values_, budget)
                                          : by_components(values_, budget)};
        greedy.regret = regret(*costs_, greedy.order, budget);
        if (greedy.regret >= forbidden) {
            return {values_.reference(), regret(*costs_, values_.reference(), budget)};
        }
        Random random(greedy.regret, relaxation.variable_count());
        Annealer annealer(*costs_, greedy.order, budget);
        for (int sweep = 0; sweep < rounding_sweeps; ++sweep) {
            annealer.sweep(cooling_.at(0.8 + 0.3 * sweep / rounding_sweeps), random, budget);
        }
        Candidate annealed{annealer.order(budget)};
        annealed.regret = regret(*costs_, annealed.order, budget);
        return std::min(annealed, greedy, has_less_regret);
    }

private:
    const SparseCosts *costs_;
    Cooling cooling_;
    SparseValues values_;
    PathSeparator paths_;
    OddCycleSeparator odd_cycles_;
};

} // namespace

double SparseProblem::bytes_needed(const SparseCosts &costs) {
    return (bytes_per_link + relaxation_bytes_per_link) * costs.link_count();
}

double SparseProblem::bytes_per_worker() const {
    return bytes_per_link * costs_->link_count();
}

void SparseProblem::add_paid_pairs(Relaxation &relaxation, Budget &budget) const {
    costs_->for_each_pair([&](Item x, Item y, Link link) {
        if (costs_->paid(link, reference_[x], reference_[y]) > 0) {
            relaxation.literal(x, y);
            budget.spend(200);
        }
    });
    budget.spend(4 * static_cast<Work>(costs_->link_count()));
}

std::unique_ptr<Workspace> SparseProblem::make_workspace(Budget &budget) const {
    return std::make_unique<SparseWorkspace>(*costs_, reference_, budget);
}

} // namespace kcf
