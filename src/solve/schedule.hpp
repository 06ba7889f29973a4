// Shares a budget among the open parts, and between each part's proof and its search.
#pragma once

#include "solve/scheduled_part.hpp"

namespace kcf {

struct Agenda {
    std::vector<ScheduledPart *> parts; // largest first
    std::function<void()> publish;      // shows their state in progress reports
};

// A step that is of use only if there is no proof, so it waits for as long as its work allows.
struct LastResort {
    std::function<void()> run;
    Work work = 0;
};

// Works in rounds of doubling length until all is proven or the budget is out. In each round the
// proof and the search run side by side, and the search's share, up to `most_search_share`, grows
// while the proof is not paying.
void prove_and_search(const Agenda &agenda, double most_search_share, Budget &budget,
                      LastResort last_resort = {});

// Gives the whole budget to the search.
void search_only(const Agenda &agenda, Budget &budget);

} // namespace kcf
