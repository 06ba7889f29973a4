// One component, with all that is known about it: a ranking, a bound, and the state of its proof.
#pragma once

#include "exact/prover.hpp"
#include "heuristic/search.hpp"

#include <memory>

namespace kcf {

class Part {
public:
    // `table` is that of `items`. Finds a first ranking, and solves a tiny table at once unless
    // every proof is to go through the linear solver.
    Part(std::vector<Item> items, CostTable table, ProverSettings settings, Budget &budget);
    Part(const Part &) = delete;
    Part &operator=(const Part &) = delete;
    ~Part() = default;

    // These two may run at the same time. Call exchange() after them.
    void prove(Work quota, Budget &budget);
    void search(SearchSpan span, Budget &budget);
    void exchange(Budget &budget);

    // Takes whatever is better in a ranking of all the instance's items.
    void offer(const BucketOrder &whole, Budget &budget);

    // Writes the part's items to a ranking of all items, and returns the next free bucket.
    Bucket place(Bucket first_bucket, BucketOrder &whole) const;

    const std::vector<Item> &items() const { return items_; }
    Cost regret() const { return best_.regret; }
    Cost bound() const { return bound_; }
    bool proven() const { return bound_ >= best_.regret; }
    bool out_of_memory() const { return out_of_memory_; }
    const Effort &effort() const { return effort_; }

private:
    void renumber(Budget &budget);
    void take(const Candidate &candidate, Budget &budget);

    std::vector<Item> items_; // in the order of the first ranking, which keeps neighbours close
    std::vector<std::vector<Item>> members_;
    CostTable table_;
    ProverSettings settings_;
    Random random_;
    Candidate best_;
    Candidate searched_;
    Cost bound_ = 0;
    bool out_of_memory_ = false;
    Effort effort_;
    std::unique_ptr<Prover> prover_;
};

} // namespace kcf
