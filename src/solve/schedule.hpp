// Shares a budget among the open parts, and between each part's proof and its search.
#pragma once

#include "solve/scheduled_part.hpp"

namespace kcf {

struct Agenda {
    std::vector<ScheduledPart *> parts; // largest first
    std::function<void()> publish;      // shows their state in progress reports
};

// Works in rounds of doubling length until all is proven or the budget is out. In each round the
// proof and the search run side by side, and the search's share, up to `most_search_share`, grows
// while the proof is not paying. `when_hard` runs once, if the first round leaves a part open.
void prove_and_search(const Agenda &agenda, double most_search_share, Budget &budget,
                      const std::function<void()> &when_hard = {});

// Gives the whole budget to the search.
void search_only(const Agenda &agenda, Budget &budget);

} // namespace kcf
