#include "solve/subset_proof.hpp"

#include "exact/proof/subsets.hpp"
#include "support/tuning.hpp"

#include <cmath>

namespace kcf {

using namespace tuning::subset_proof;

Work subset_work(const CostTable &table, double memory_limit) {
    const int size = table.size();
    if (size > (table.strict() ? most_strict_subset_items : most_tied_subset_items) ||
        std::ldexp(table.strict() ? 8 : 24, size) > memory_limit) {
        return unlimited_work;
    }
    Work steps = table.strict() ? (Work{size} << size) / 2 : 1;
    for (int item = 0; item < size && !table.strict(); ++item) {
        steps *= 3;
    }
    return steps / 2;
}

Candidate solve_by_subsets(const CostTable &table, Budget &budget) {
    kernel::Proof proof(table);
    kernel::solve_by_subsets(proof, budget);
    if (!proof.proven()) {
        kernel::refuse("the subset programme did not end");
    }
    return {proof.best(), proof.best_regret()};
}

} // namespace kcf
