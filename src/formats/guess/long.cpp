// The roles of the columns in a long table, and in a TREC run, which is one.
#include "formats/guess/guess.hpp"

namespace kcf {
namespace {

using namespace vocabulary;

// Fills an empty role with the only column that passes the test.
template <class Test>
void assign(Columns &role, Columns &columns, const Test &test) {
    if (const Columns found = those_in(columns, test); role.empty() && found.size() == 1) {
        role = found;
        columns.erase(std::find(columns.begin(), columns.end(), found[0]));
    }
}

// A ranking gives each rank once. So the column that names rankings repeats no pair with it.
bool are_swapped(const Table &table, const Layout &layout) {
    const auto gives_each_once = [&](int column) {
        std::set<std::pair<std::string_view, std::string_view>> seen;
        return all_in(table.first_rows(), [&](int row) {
            return seen.emplace(table.cell(row, column), table.cell(row, layout.data[0])).second;
        });
    };
    const auto is_rank = [&](std::string_view cell) {
        return parse_whole(cell).value_or(table.row_count()) <= table.row_count() / 2;
    };
    return table.row_count() > 3 && all_in(table.sample(layout.data[0]), is_rank) &&
           !gives_each_once(layout.names[0]) && gives_each_once(layout.labels[0]);
}

// Headings such as voter, gene and score decide; the other columns come as ranking, item, value.
void find_roles(const Table &table, Layout &layout) {
    const InputOptions &options = table.options();
    layout.labels = table.given_label().value_or(Columns());
    layout.names = table.select("ranking_label", options.ranking_label);
    Columns columns = table.data_columns(layout.taken(), true);
    const auto headed = [&](int column, auto list) { return is(table.heading(column), list); };
    const auto worded = [&](int column) { return holds_words(table, column); };
    if (options.columns.empty()) {
        if (const ColumnEvidence first(table, 0); first.unnamed && first.whole) {
            columns = those_in(columns, [](int column) { return column > 0; });
        }
        assign(layout.data, columns,
               [&](int at) { return headed(at, scores) || headed(at, ranks); });
        if (count_in(columns, worded) == 2) {
            assign(layout.data, columns, std::not_fn(worded));
        }
        assign(layout.names, columns, [&](int at) {
            return headed(at, rankings) &&
                   (at != columns.back() || !layout.data.empty() || worded(at));
        });
        assign(layout.labels, columns, [&](int at) { return headed(at, items); });
    } else if (!layout.names.empty() && columns.size() == (layout.labels.empty() ? 3U : 2U)) {
        layout.names.push_back(columns.front());
        columns.erase(columns.begin());
    }
    const bool by_place = layout.names.empty() && layout.labels.empty() && options.columns.empty();
    const bool all_named = !layout.names.empty() && !layout.labels.empty() && !layout.data.empty();
    for (Columns *role : {&layout.names, &layout.labels, &layout.data}) {
        assign(*role, columns, [&](int column) { return column == columns.front(); });
    }
    if (layout.labels.empty() || layout.names.empty() || (!columns.empty() && !all_named) ||
        (by_place && !layout.data.empty() && are_swapped(table, layout))) {
        throw table.intake().error(0, "the long layout has a column each for the ranking, the item "
                                      "and the value; name them in that order in `columns`");
    }
}

} // namespace

void guess_long(Table &table, Layout &layout) {
    table.choose_headings(all_items(table.width()));
    if (layout.format == Format::long_table) {
        find_roles(table, layout);
        layout.lower_by_default = !layout.data.empty() && is(table.heading(layout.data[0]), ranks);
    } else if (table.width() == 6) {
        layout.by = {0};
        layout.labels = {2};
        layout.lower_by_default =
            distinct_in(table.sample(4)) == 1 && distinct_in(table.sample(3)) > 1;
        layout.data = {layout.lower_by_default ? 3 : 4}; // the rank, if all scores are equal
        layout.names = {5};
    } else {
        throw table.error(0, -1,
                          "a TREC run has six columns: query, Q0, document, rank, score and tag; "
                          "for others, set `input` to long and name the query in `by`");
    }
}

} // namespace kcf
