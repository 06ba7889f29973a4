// The roles of the columns in a table of scores or ranks.
#include "formats/guess/guess.hpp"

namespace kcf {
namespace {

using namespace vocabulary;

bool holds_ids(const Table &table, const Columns &free, int column) {
    const Columns others = those_in(free, [&](int other) { return other != column; });
    return look_like_ids(table.sample(column), table.sample(others));
}

Error ids_or_data(const Table &table, int column, const std::string &otherwise) {
    return table.error(0, column,
                       "this column may hold ids or data; set `label` to " +
                           std::to_string(column + 1) + " if it holds labels, or to " + otherwise);
}

// The labels are in the first column of words or ids. Numbers that merely count the rows give way
// to a later column. `spare` are the columns that `columns` did not choose.
Columns item_labels(const Table &table, const Columns &spare, bool chosen) {
    const int first = spare.front();
    const auto [heading, cells, whole, distinct, unnamed] = ColumnEvidence(table, first);
    const bool headed = identifies(heading, items);
    const bool is_index = whole && (unnamed || count_up(cells) || is(heading, ranks));
    if (!all_in(cells, is_number) || (whole && !is_index && headed)) {
        return {first};
    }
    const Columns words = those_in(spare, [&](int column) { return holds_words(table, column); });
    if (!words.empty() && (is_index || !whole || (chosen ? !distinct : words[0] == spare.back()))) {
        return {words[0]};
    }
    const Columns later(spare.begin() + 1, spare.end());
    if (is_index && !headed && !later.empty() &&
        (is_id(table.heading(later[0])) ||
         holds_ids(table, chosen ? all_items(table.width()) : later, later[0]))) {
        throw ids_or_data(table, later[0], std::to_string(first + 1) + " if the first does");
    }
    const auto is_ranking = [&](int row) {
        return table.extent(row) == table.width() &&
               rank_likeness(values_of(table.cells(row))) == 2;
    };
    if (whole && !chosen && !heading.empty() && !headed &&
        (!distinct || all_in(table.first_rows(), is_ranking))) {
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
    const auto [heading, cells, whole, distinct, unnamed] = ColumnEvidence(table, first);
    const bool of_ranks = table.options().format == Format::ranks;
    const int numbers = count_in(cells, [&](std::string_view cell) {
        return is_number(cell) || (of_ranks && place_named(cell) > 0);
    });
    if (identifies(heading, rankings) || unnamed ||
        (numbers == 0 && !cells.empty() && (chosen || distinct || distinct_in(cells) > 1))) {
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
bool strip_question(std::vector<std::string> &labels, std::string_view open, std::string_view end) {
    const std::string lead = labels[0].substr(0, labels[0].find(open)).append(open);
    const std::size_t around = lead.size() + end.size();
    const bool shared = all_in(labels, [&](const std::string &label) {
        return label.size() > around && starts_with(label, lead) && ends_with(label, end);
    });
    for (std::string &label : labels) {
        label = shared ? label.substr(lead.size(), label.size() - around) : label;
    }
    return shared;
}

} // namespace

void guess_grid(Table &table, Layout &layout) {
    const bool along_rows = layout.axis == Axis::rows;
    const Columns chosen = table.select("columns", table.options().columns);
    const Columns spare = those_in(all_items(table.width()), [&](int column) {
        return !holds(chosen, column) && !holds(layout.taken(), column) && !table.is_empty(column);
    });
    Columns &named = along_rows ? layout.names : layout.labels;
    named = table.given_label().value_or(Columns());
    if (table.options().label.empty() && !spare.empty()) {
        named = (along_rows ? ranking_names : item_labels)(table, spare, !chosen.empty());
    }
    const auto [heading, cells, whole, distinct, unnamed] = ColumnEvidence(table, 0);
    const bool from_0 = count_up(cells) && cells[0] == "0" && cells.size() > 2 && !named.empty();
    Columns taken = layout.taken();
    if (chosen.empty() && table.has_header() && ((unnamed && whole) || from_0)) {
        taken.push_back(0); // the index that pandas or R wrote
    }
    layout.data = table.data_columns(taken);
    table.choose_headings(layout.data);
    layout.items = table.names(along_rows ? layout.data : Columns());
    while (layout.items.size() > 1 &&
           (strip_question(layout.items, " [", "]") || strip_question(layout.items, " - ", ""))) {
    }
}

} // namespace kcf
