// A solution's proof as the text of a VIPR file; docs/proofs.md describes it.
#pragma once

#include "exact/proof/vipr/writer.hpp"
#include "model/labels.hpp"
#include "solve/solve.hpp"

namespace kcf {

// Sets the proof, or adds a note on why there is none. The parts name their items by instance id,
// and the solution's consensus is made of their orders.
void write_proof(const Instance &instance, std::vector<vipr::Part> parts, double memory_limit,
                 Solution &solution);

// The proof, under comments that give the label of each of its items.
std::string with_labels(const std::string &proof, const Labels &labels);

} // namespace kcf
