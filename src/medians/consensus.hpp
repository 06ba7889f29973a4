// A solution, with the fair choice among the rankings that are as good, and each item's range of
// ranks among them.
#pragma once

#include "medians/findings.hpp"
#include "solve/solve.hpp"

namespace kcf {

struct Consensus {
    Solution solution;
    std::optional<Findings> findings; // unless the options leave the ranges out
    std::vector<bool> is_proven;      // by item: whether the witnesses are medians around it

    bool is_exact(Item item) const {
        return is_proven[item] && findings->seen[item] == findings->limit[item];
    }
};

struct Witnessing {
    // For an instance that is rounded: see with_fingerprints(). Without it, nothing moves.
    std::optional<Instance> fingerprinted;
    WitnessHook on_witness;
};

Consensus find_consensus(const Instance &instance, const SolveOptions &options, Control &control,
                         const Witnessing &witnessing = {});

// The frontier blocks in order, each with its items in the order of the consensus. All the items
// are one block if the solution has none.
std::vector<std::vector<Item>> blocks_of(const Solution &solution);

// What a limit set by the user leaves once a solve has spent so much, with a little to spare.
Work work_left_for(const SolveOptions &options, Work spent);

// Settings for a part of a call that has a time limit of its own, and ends too if the call is
// cancelled from now on.
ControlSettings settings_within(Control &call, double seconds);

} // namespace kcf
