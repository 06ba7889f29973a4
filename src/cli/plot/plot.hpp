// The figures of --plot, as SVG.
#pragma once

#include "problem.hpp"

namespace cli {

// The consensus beside each input ranking or, for very many, beside how often each place is given.
std::string consensus_plot(const Problem &problem);

// Ranks and ranges on an axis, with the intervals of the resamples if there are any.
std::string interval_plot(const Problem &problem);

} // namespace cli
