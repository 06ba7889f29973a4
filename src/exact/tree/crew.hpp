// Works on several nodes at once. What becomes of a task depends only on its node and its seed, so
// the threads change nothing but the time.
#pragma once

#include "exact/tree/worker.hpp"

namespace kcf {

// The node is replaced by what became of it; after an interruption, that may be the node itself.
struct Task {
    Node node;
    void (*job)(Worker &, Budget &);
    int shares = 1;        // of the budget that is left
    Work work = 0;         // that it took
    bool improved = false; // it found a better ranking
};

class Crew {
public:
    static constexpr int most = 8;

    // All three outlive this.
    Crew(const Problem &problem, kernel::Proof &proof, const ProverSettings &settings)
        : problem_(&problem), proof_(&proof), settings_(&settings), workers_(most) {}

    // Uses at most `count` workers, and returns the best ranking that any of them held.
    Candidate run(std::vector<Task> &tasks, int count, std::uint64_t seed, const Candidate &best,
                  Budget &budget);

    // Of all tasks so far.
    Effort effort;
    Ledger ledger;

private:
    const Problem *problem_;
    kernel::Proof *proof_;
    const ProverSettings *settings_;
    std::vector<std::unique_ptr<Worker>> workers_; // made when first needed
};

} // namespace kcf
