// Turns what solvers return, in an instance's ids and integers, into fields in the user's terms.
#pragma once

#include "api/computation.hpp"

namespace kcf {

// A solution's claims, for the user's own numbers even where the instance rounded them.
struct Outcome {
    double score;
    double lower_bound;
    bool optimal;
    StopReason stop_reason;
};
Outcome outcome_of(const Computation &call, const Instance &instance, const Solution &solution);

// Each item's rank, by the profile's ids.
std::vector<double> ranks_of(const Instance &instance, const BucketOrder &order);

// Adds `rank` and `order`.
void add_ranking_fields(Fields &fields, const Instance &instance, const BucketOrder &order);

// Adds a field that numbers each item's block or component from 1; NaN if `parts` is empty.
void add_part_field(Fields &fields, const char *name, const Instance &instance,
                    const std::vector<int> &parts);

// Adds `block`, with only those frontiers that hold for the numbers as given.
void add_block_field(Computation &call, const Instance &instance, std::vector<int> block);

// Adds the fields and notes of kcf_solve().
Outcome add_solution_fields(Computation &call, const Instance &instance, const Solution &solution);

} // namespace kcf
