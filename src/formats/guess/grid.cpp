// The roles of the columns in a table of scores or ranks.
#include "formats/guess/evidence.hpp"
#include "formats/guess/guess.hpp"
#include "formats/guess/vocabulary.hpp"

namespace kcf {
namespace {

using namespace vocabulary;

bool holds_ids(const Table &table, const Columns &free, int column) {
    CellTexts others;
    for (int at = 0; at < count_of(free) && others.size() < 100 * std::size_t{sampled_rows}; ++at) {
        const CellTexts cells = free[at] == column ? CellTexts() : table.sample(free[at]);
        others.insert(others.end(), cells.begin(), cells.end());
    }
    return look_like_ids(table.sample(column), others);
}

Error ids_or_data(const Table &table, int column, const std::string &otherwise) {
    return table.error(0, column,
                       "this column may hold ids or data; set `label` to " +
                           std::to_string(column + 1) + " if it holds labels, or to " + otherwise);
}

// The labels are in the first column of words or ids. Numbers that merely count the rows give way
// to a later column. `spare` are the columns that `columns` did not choose.
Columns item_labels(const Table &table, Columns spare, bool chosen) {
    const int first = spare.front();
    const std::string_view heading = table.heading(first);
    const CellTexts cells = table.sample(first);
    const bool whole = all_in(cells, is_whole);
    const bool is_index =
        whole && (is_unnamed(table, first) || count_up(cells) || is(heading, ranks));
    if (!all_in(cells, is_number) ||
        (whole && !is_index && (is(heading, items) || is_id(heading)))) {
        return {first};
    }
    const auto words = std::find_if(spare.begin(), spare.end(),
                                    [&](int column) { return holds_words(table, column); });
    const bool repeats = distinct_in(cells) < count_of(cells);
    if (words != spare.end() &&
        (is_index || !whole || (chosen ? repeats : *words == spare.back()))) {
        return {*words};
    }
    spare.erase(spare.begin());
    if (is_index && !is(heading, items) && !is_id(heading) && !spare.empty() &&
        (holds_ids(table, chosen ? all_items(table.width()) : spare, spare.front()) ||
         is_id(table.heading(spare.front())))) {
        throw ids_or_data(table, spare.front(), std::to_string(first + 1) + " if the first does");
    }
    const auto is_ranking = [&](int row) {
        std::vector<double> values;
        values.reserve(table.width());
        for (int column = 0; column < table.width(); ++column) {
            values.push_back(value_of(table.cell(row, column)).value_or(0));
        }
        return rank_likeness(values) == 2;
    };
    if (whole && !chosen && !heading.empty() && !is(heading, items) && !is_id(heading) &&
        (repeats || all_in(all_items(std::min(table.row_count(), sampled_rows)), is_ranking))) {
        throw table.error(0, first,
                          "if each row is a ranking, set `items_in` to columns; if not, set "
                          "`label` to the column that names the items, or to none");
    }
    if (table.has_header() ? whole || is(heading, items) || heading.empty() : chosen && whole) {
        return {first};
    }
    if (holds_ids(table, spare, first)) {
        throw ids_or_data(table, first, "none if it is data");
    }
    return {};
}

// Rankings need no names, so a column holds them only if it shows it.
Columns ranking_names(const Table &table, const Columns &spare, bool chosen) {
    const int first = spare.front();
    const CellTexts cells = table.sample(first);
    const std::string_view heading = table.heading(first);
    const bool of_ranks = table.options().format == Format::ranks;
    const int numbers = count_in(cells, [&](std::string_view cell) {
        return is_number(cell) || (of_ranks && place_named(cell) > 0);
    });
    if (is(heading, rankings) || is_id(heading) || is_unnamed(table, first) ||
        (numbers == 0 && !cells.empty() &&
         (chosen || cells.size() == 1 || distinct_in(cells) > 1))) {
        return {first};
    }
    if (is(table.heading(spare.back()), rankings) && holds_words(table, spare.back())) {
        return {spare.back()};
    }
    if (!chosen &&
        ((count_up(cells) && count_of(cells) > table.width()) || holds_ids(table, spare, first))) {
        throw ids_or_data(table, first, "none if it is data");
    }
    return {};
}

// Survey tools put the question before each item: "Trees [Oak]", "Rank the trees - Oak".
std::vector<std::string> items_in_header(const Table &table, const Columns &columns) {
    std::vector<std::string> labels;
    for (const int column : columns) {
        labels.push_back(table.name(column));
    }
    for (const std::string_view mark : {" [", " - "}) {
        const std::size_t closing = mark == " [" ? 1 : 0;
        for (std::size_t at = 0;
             labels.size() > 1 && (at = labels[0].find(mark)) != std::string::npos;) {
            const std::string lead = labels[0].substr(0, at + mark.size());
            if (!all_in(labels, [&](const std::string &label) {
                    return starts_with(label, lead) && label.size() > lead.size() + closing &&
                           (closing == 0 || label.back() == ']');
                })) {
                break;
            }
            for (std::string &label : labels) {
                label = label.substr(lead.size(), label.size() - lead.size() - closing);
            }
        }
    }
    return labels;
}

} // namespace

void guess_grid(Table &table, Layout &layout) {
    const InputOptions &options = table.options();
    const bool along_rows = layout.axis == Axis::rows;
    const Columns chosen = table.select("columns", options.columns);
    Columns spare;
    for (int column = 0; column < table.width(); ++column) {
        spare.insert(
            spare.end(),
            holds(chosen, column) || holds(layout.taken(), column) || table.is_empty(column) ? 0
                                                                                             : 1,
            column);
    }
    Columns &named = along_rows ? layout.names : layout.labels;
    if (const std::optional<Columns> given = table.given_label(); given || spare.empty()) {
        named = given.value_or(Columns());
    } else {
        named = along_rows ? ranking_names(table, spare, !chosen.empty())
                           : item_labels(table, spare, !chosen.empty());
    }
    Columns taken = layout.taken();
    const CellTexts first = chosen.empty() && table.has_header() ? table.sample(0) : CellTexts{""};
    const bool has_index =
        (is_unnamed(table, 0) && all_in(first, is_whole)) ||
        (count_up(first) && first[0] == "0" && first.size() > 2 && !named.empty());
    taken.insert(taken.end(), has_index ? 1 : 0, 0);
    layout.data = table.data_columns(taken);
    table.choose_headings(layout.data);
    layout.items = along_rows ? items_in_header(table, layout.data) : std::vector<std::string>();
}

} // namespace kcf
