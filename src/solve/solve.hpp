// From an instance to a consensus, by any method.
#pragma once

#include "exact/tree/effort.hpp"
#include "model/instance.hpp"
#include "support/budget.hpp"

namespace kcf {

enum class Method {
    automatic,
    exact,
    search,
    ilp,
    parcons,
    bioconsert,
    kwiksort,
    copeland,
    borda,
    medrank,
    pickaperm
};

// Whether the method is a rule whose ranking is its definition, and no search.
inline bool is_classical(Method method) {
    return method >= Method::kwiksort;
}

struct SolveOptions {
    Method method = Method::automatic;
    std::uint64_t seed = 1;

    // Unset: default_work_limit for `automatic` and `search` without a time limit, else none.
    std::optional<Work> work_limit;
    double memory_limit = 2.0 * (1U << 30U); // bytes

    bool use_components = true;    // Theorem 4, for `ilp`
    bool use_strict_median = true; // Proposition 2, for `ilp`
    bool use_lp_solve = true;      // for stalled nodes; `ilp` always does
    int parcons_size = 80;         // the largest component that `parcons` solves exactly
    double medrank_share = 0.5;

    int tiers = 0;      // the most buckets; 0 is any number
    bool proof = false; // write the proof out

    // An earlier consensus: each item's bucket from 0, or -1 for an item that it lacks.
    BucketOrder start;

    // For the choice among equally good rankings, and their ranges.
    bool rank_ranges = true;
    int top = 0; // how many places matter, if the user said
};

constexpr Work default_work_limit = 10 * work_per_second;

Work work_limit_for(const SolveOptions &options, const Control &control);

// What reading the rankings and scoring one consensus count for.
Work reading_work(const Instance &instance);

struct Solution {
    BucketOrder consensus;
    Cost score = 0;
    Cost lower_bound = 0;
    StopReason stop_reason = StopReason::finished;
    std::vector<int> block;         // each item's frontier block from 0; empty if not looked for
    std::vector<bool> block_proven; // by block: nothing within it is better; may be empty
    bool fallback = false;          // the method was stopped early, and the ranking is Borda's
    bool beats_first_guess = false; // the method only improved on it, so needs no such check
    std::string proof;
    Effort effort;
    std::vector<std::string> notes;

    bool proven() const { return lower_bound == score; }
};

// A ranking with its score from the rankings themselves, and no bound.
Solution scored(const Instance &instance, BucketOrder order, Control &control);

// Puts `order` in the solution's place if it scores less, and says whether it did.
bool take_if_better(const Instance &instance, BucketOrder order, Solution &solution,
                    Control &control);

// Always gives a ranking and a valid bound, even when interrupted. Throws when the method needs
// more than the memory limit, or `ilp` more than lp_solve can take.
Solution solve(const Instance &instance, const SolveOptions &options, Control &control);

} // namespace kcf
