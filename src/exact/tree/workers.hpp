// Works on several nodes at once. What becomes of a task depends only on its node and its seed, so
// the threads change nothing but the time.
#pragma once

#include "exact/tree/bounding.hpp"

#include <memory>

namespace kcf {

// A node of the search tree: the rankings that respect its fixed variables.
struct Node {
    std::shared_ptr<const RelaxationState> state;
    NodeBound bound;
};

// A node to load, with one more variable fixed if any. The node is replaced by what became of it;
// after an interruption, that may still be the whole of the old node.
struct Task {
    Node node;
    std::optional<Variable> variable{};
    bool value = false;
};

class Workers {
public:
    static constexpr int most = 8;

    // The root outlives this.
    explicit Workers(const Bounding &root) : root_(&root), workers_(most) {}

    // Runs work(worker, budget) for each task, with at most `count` workers. Returns the best
    // ranking that any of them held.
    using Job = std::function<void(Bounding &, Budget &)>;
    Candidate run(std::vector<Task> &tasks, const Job &job, int count, std::uint64_t seed,
                  const Candidate &best, Effort &effort, Budget &budget);

private:
    const Bounding *root_;
    std::vector<std::unique_ptr<Bounding>> workers_; // made when first needed
};

} // namespace kcf
