// What the usual words of a table's header and footer say about a column or a row.
#pragma once

#include <string_view>

namespace kcf {

bool names_items(std::string_view heading);    // gene, model, candidate
bool names_rankings(std::string_view heading); // voter, study, task
bool names_ids(std::string_view heading);      // id, RespondentID, ballot_id
bool names_ranks(std::string_view heading);    // rank, position
bool names_scores(std::string_view heading);   // score, value
bool names_a_choice(std::string_view heading); // rank1, 2nd choice, third
bool names_a_summary(std::string_view label);  // total, mean

// 2 for rank2, 2nd choice and second; 0 if the heading gives no place.
int place_of_choice(std::string_view heading);

} // namespace kcf
