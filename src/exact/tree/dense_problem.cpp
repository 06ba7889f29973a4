#include "exact/tree/dense_problem.hpp"

#include "exact/cuts/cycles.hpp"
#include "exact/cuts/local_cuts.hpp"
#include "exact/cuts/odd_cycle_cuts.hpp"
#include "exact/cuts/stars.hpp"
#include "exact/cuts/triangles.hpp"
#include "heuristic/buckets.hpp"
#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::dense_problem;

template <class Visitor>
void for_each_paid_pair(const CostTable &table, const BucketOrder &order, Budget &budget,
                        const Visitor &visit) {
    table.visit([&](auto cell) {
        using Cell = decltype(cell);
        for (Item y = 0; y < table.size() && !budget.control().interrupted(); ++y) {
            const Cell *leads = table.lead_row<Cell>(y);
            const Cell *ties = table.strict() ? leads : table.tie_row<Cell>(y);
            for (Item x = 0; x < y; ++x) {
                const Cell tied_or_before = order[x] == order[y] ? ties[x] : Cell{0};
                const Cell chosen = order[x] < order[y] ? leads[x] : tied_or_before;
                if (chosen > std::min(std::min(leads[x], ties[x]), Cell{0})) {
                    visit(x, y);
                }
            }
            budget.spend(2 * Work{y});
        }
    });
}

class DenseWorkspace : public Workspace {
public:
    DenseWorkspace(const CostTable &table, const BucketOrder &reference, Budget &budget)
        : table_(&table), matrix_(table, reference, budget), search_(table, budget),
          triangles_(matrix_), cycles_(matrix_), stars_(matrix_), local_cuts_(matrix_) {}

    void follow(const Relaxation &relaxation, Span<float> values, Budget &budget) override {
        matrix_.update(relaxation, values, budget);
    }
    void leave(const Relaxation &relaxation) override { matrix_.reset(relaxation); }

    std::vector<Separator *> separators() override {
        std::vector<Separator *> all{&triangles_, &odd_cycles_};
        if (matrix_.sparse()) {
            all.front() = &cycles_;
        } else {
            all.push_back(&local_cuts_);
        }
        if (!table_->strict()) {
            all.push_back(&stars_);
        }
        return all;
    }

    Candidate rounded(const Relaxation & /*relaxation*/, Budget &budget) override {
        const std::vector<Item> items = matrix_.rounded_order(budget);
        Candidate found =
            search_.descend(best_buckets(*table_, items, budget), budget, rounding_drifts);
        // The best buckets may break a requirement, and values that are a ranking must be found.
        if (!table_->strict() && !table_->requirements().empty()) {
            found = best_of_both(*table_, found,
                                 search_.descend(matrix_.rounded_buckets(items), budget), budget);
        }
        return found;
    }

private:
    const CostTable *table_;
    ValueMatrix matrix_;
    LocalSearch search_;
    TriangleSeparator triangles_;
    CycleSeparator cycles_;
    StarSeparator stars_;
    LocalCutSeparator local_cuts_;
    OddCycleSeparator odd_cycles_;
};

} // namespace

double DenseProblem::bytes_needed(int item_count) {
    // The index of pairs and the search for cycles take 2 bytes for each ordered pair.
    return ValueMatrix::bytes_needed(item_count) + 4.0 * item_count * item_count;
}

double DenseProblem::count_paid_pairs(const CostTable &table, const BucketOrder &order,
                                      Budget &budget) {
    Cost count = 0;
    for_each_paid_pair(table, order, budget, [&](Item /*x*/, Item /*y*/) { ++count; });
    return static_cast<double>(count);
}

void DenseProblem::add_paid_pairs(Relaxation &relaxation, Budget &budget) const {
    for_each_paid_pair(*table_, reference_, budget, [&](Item x, Item y) {
        relaxation.literal(x, y);
        budget.spend(30);
    });
}

std::unique_ptr<Workspace> DenseProblem::make_workspace(Budget &budget) const {
    return std::make_unique<DenseWorkspace>(*table_, reference_, budget);
}

Candidate DenseProblem::combined(const Candidate &one, const Candidate &other,
                                 Budget &budget) const {
    return best_of_both(*table_, one, other, budget);
}

} // namespace kcf
