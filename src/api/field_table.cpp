#include "api/field_table.hpp"

#include "kcf.h"

#include <array>

namespace kcf {
namespace {

// docs/results.md says what each field means.
constexpr std::array field_rows{
    // Every result
    FieldRow{"label", "label", "item", "Item"},
    FieldRow{"scheme", "word", "one"},
    FieldRow{"scheme_text", "text", "one"},
    FieldRow{"before", "number", "list"},
    FieldRow{"tied", "number", "list"},
    FieldRow{"reading", "text", "list"},
    FieldRow{"by", "text", "one"},
    FieldRow{"summary", "text", "list"},
    FieldRow{"shown", "text", "list"},
    FieldRow{"note", "text", "list"},
    FieldRow{"seconds", "number", "one"},
    FieldRow{"version", "text", "one"},

    // A consensus
    FieldRow{"score", "number", "one"},
    FieldRow{"lower_bound", "number", "one"},
    FieldRow{"optimal", "flag", "one"},
    FieldRow{"stop_reason", "word", "one"},
    FieldRow{"fallback", "flag", "one"},
    FieldRow{"rank", "integer", "item", "Rank"},
    FieldRow{"order", "item", "list"},
    FieldRow{"rank_range", "integer", "item_pair", "Range"},
    FieldRow{"rank_limit", "integer", "item_pair", "Limit"},
    FieldRow{"rank_range_exact", "flag", "one"},
    FieldRow{"range_exact", "flag", "item", "Exact"},
    FieldRow{"top", "integer", "one"},
    FieldRow{"agreement", "number", "one"},
    FieldRow{"block", "integer", "item", "Block"},
    FieldRow{"group", "integer", "item", "Group"},
    FieldRow{"support", "number", "item", "Support"},
    FieldRow{"method", "word", "one"},
    FieldRow{"seed", "integer", "one"},

    // Requirements, tiers, the start and the proof
    FieldRow{"requirement_cost", "number", "one"},
    FieldRow{"requirement_cost_exact", "flag", "one"},
    FieldRow{"tiers", "integer", "one"},
    FieldRow{"start_rank", "integer", "item", "Was"},
    FieldRow{"moved", "label", "list"},
    FieldRow{"proof", "text", "one"},

    // How the search went
    FieldRow{"components", "integer", "one"},
    FieldRow{"largest_component", "integer", "one"},
    FieldRow{"rows", "integer", "one"},
    FieldRow{"cuts", "integer", "one"},
    FieldRow{"nodes", "integer", "one"},
    FieldRow{"lp_solve_nodes", "integer", "one"},
    FieldRow{"work", "number", "one"},

    // kcf_score() and kcf_partition()
    FieldRow{"distance", "number", "ranking", "Distance"},
    FieldRow{"agreements", "number", "ranking", "Agreement"},
    FieldRow{"agreements_shrunk", "number", "ranking", "Shrunk"},
    FieldRow{"weight", "number", "ranking", "Weight"},
    FieldRow{"ranking_name", "text", "ranking", "Ranking"},
    FieldRow{"component", "integer", "item", "Component"},

    // kcf_medians()
    FieldRow{"count", "number", "one"},
    FieldRow{"count_text", "text", "one"},
    FieldRow{"count_exact", "flag", "one"},
    FieldRow{"listed", "integer", "one"},
    FieldRow{"complete", "flag", "one"},
    FieldRow{"medians", "integer", "item_rows"},

    // kcf_describe_scheme() and kcf_compare_schemes()
    FieldRow{"axioms", "flag", "one"},
    FieldRow{"strict_median", "flag", "one"},
    FieldRow{"hardness", "text", "one"},
    FieldRow{"preset", "text", "list"},
    FieldRow{"preset_equivalent", "text", "list"},
    FieldRow{"preset_tie_penalty", "number", "one"},
    FieldRow{"condorcet_winner", "label", "list"},
    FieldRow{"smith_set", "label", "list"},
    FieldRow{"equivalent", "text", "one"},
    FieldRow{"reason", "text", "one"},

    // kcf_explain()
    FieldRow{"pair", "label", "list"},
    FieldRow{"counts", "number", "list"},
    FieldRow{"costs", "number", "list"},
    FieldRow{"relation", "word", "one"},
    FieldRow{"extra_score", "number", "one"},
    FieldRow{"extra_lower_bound", "number", "one"},
    FieldRow{"extra_optimal", "flag", "one"},
    FieldRow{"other_rank", "integer", "item", "Otherwise"},

    // kcf_stability()
    FieldRow{"resampling", "text", "one"},
    FieldRow{"resamples", "integer", "one"},
    FieldRow{"resamples_proven", "integer", "one"},
    FieldRow{"level", "number", "one"},
    FieldRow{"rank_low", "number", "item", "Low"},
    FieldRow{"rank_median", "number", "item", "Median"},
    FieldRow{"rank_high", "number", "item", "High"},
    FieldRow{"top_share", "number", "item", "In top"},
    FieldRow{"noise_p", "number", "one"},
};

} // namespace

const FieldRow *find_field_row(std::string_view name) {
    for (const FieldRow &row : field_rows) {
        if (name == row.name) {
            return &row;
        }
    }
    return nullptr;
}

} // namespace kcf

const char *kcf_describe_field(const char *field, const char *part) {
    const kcf::FieldRow *row = field == nullptr ? nullptr : kcf::find_field_row(field);
    if (row == nullptr || part == nullptr) {
        return nullptr;
    }
    const std::string_view wanted = part;
    if (wanted == "type") {
        return row->type;
    }
    if (wanted == "shape") {
        return row->shape;
    }
    return wanted == "heading" ? row->heading : nullptr;
}
