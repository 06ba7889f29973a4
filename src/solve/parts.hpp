// An instance as independent parts (Theorem 4), each with its own cost table.
#pragma once

#include "solve/part.hpp"
#include "solve/solve.hpp"

#include "model/cost_rows.hpp"

namespace kcf {

class Parts {
public:
    // The memory that the components' tables need, and their proofs before any row.
    static double table_bytes(const CostRows &rows,
                              const std::vector<std::vector<Item>> &components);
    static double proof_bytes(const std::vector<std::vector<Item>> &components);

    // Builds the tables and a first ranking, unless the call is interrupted.
    Parts(const Instance &instance, const CostRows &rows, std::vector<std::vector<Item>> components,
          const SolveOptions &options, Budget &budget);

    bool is_complete() const { return complete_; }

    // The parts that are not proven, largest first.
    std::vector<Part *> open_parts() const;

    // A component that an interruption left without a table is ordered as in `guess`.
    BucketOrder consensus(const BucketOrder &guess = {}) const;
    Cost regret() const;
    Cost bound() const; // on the regret
    Effort effort() const;
    std::vector<vipr::Part> recorded() const; // with SolveOptions::proof

    // For each frontier block, whether all its parts are proven. `block` is by item, or empty.
    std::vector<bool> proven_blocks(const std::vector<int> &block) const;

    // Shows the present score and bound in progress reports.
    void publish(Control &control);

private:
    const Instance *instance_;
    std::vector<std::vector<Item>> components_;
    std::vector<std::unique_ptr<Part>> parts_; // by component; none for a single item
    bool complete_ = false;
    std::optional<Cost> cheapest_pairs_; // the score less the regret
};

} // namespace kcf
