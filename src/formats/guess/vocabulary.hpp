// The usual English headings. They count in the plural too, and with "id" or "name" after them.
#pragma once

#include <string_view>

namespace kcf::vocabulary {

constexpr std::string_view items =
    "item label name gene symbol protein model system method algorithm candidate alternative "
    "option team player product student country";
constexpr std::string_view rankings =
    "ranking list voter ballot judge rater reviewer expert respondent participant subject user "
    "study source task benchmark dataset metric criterion";
constexpr std::string_view sides = "winner loser source target from to home away left right";
constexpr std::string_view ranks = "rank position place";
constexpr std::string_view maybe_ranks =
    "rank ranking position pos place order choice preference priority";
constexpr std::string_view scores = "score value rating point result";
constexpr std::string_view p_values = "p q pval pvalue qval qvalue padj fdr evalue";
constexpr std::string_view costs = "time second latency error err loss cost price distance";
constexpr std::string_view counts = "count weight freq frequency vote";
constexpr std::string_view totals = "total sum mean average avg";
constexpr std::string_view no_choice = "skipped skip blank empty none null nil abstain invalid";

bool is(std::string_view heading, std::string_view list);
bool mentions(std::string_view heading, std::string_view list);   // in any of its words
bool is_id(std::string_view heading);                             // id, RespondentID, ballot_id
bool identifies(std::string_view heading, std::string_view list); // is() or is_id()
bool is_choice(std::string_view heading);                         // rank1, 2nd choice, third

} // namespace kcf::vocabulary
