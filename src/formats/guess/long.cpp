// The roles of the columns in a long table, and in a TREC run, which is one.
#include "formats/guess/evidence.hpp"
#include "formats/guess/guess.hpp"
#include "formats/guess/vocabulary.hpp"

namespace kcf {
namespace {

using namespace vocabulary;

// Fills an empty role with the only column that passes the test.
template <class Test>
void assign(Columns &role, Columns &columns, const Test &test) {
    if (role.empty() && count_in(columns, test) == 1) {
        const auto found = std::find_if(columns.begin(), columns.end(), test);
        role = {*found};
        columns.erase(found);
    }
}

// A ranking gives each rank once. So the column that names rankings repeats no pair with it.
bool repeats_values(const Table &table, int column, int value) {
    std::set<std::pair<std::string_view, std::string_view>> seen;
    return !all_in(all_items(std::min(table.row_count(), sampled_rows)), [&](int row) {
        return seen.emplace(table.cell(row, column), table.cell(row, value)).second;
    });
}

// Headings such as voter, gene and score decide; the other columns come as ranking, item, value.
void find_roles(const Table &table, Layout &layout) {
    const InputOptions &options = table.options();
    layout.labels = table.given_label().value_or(Columns());
    layout.names = table.select("ranking_label", options.ranking_label);
    Columns columns = table.data_columns(layout.taken(), true);
    const auto headed = [&](std::string_view list) {
        return [&table, list](int column) { return is(table.heading(column), list); };
    };
    if (options.columns.empty()) {
        Columns index;
        assign(index, columns, [&](int column) {
            return column == 0 && is_unnamed(table, 0) && all_in(table.sample(0), is_whole);
        });
        assign(layout.data, columns,
               [&](int column) { return headed(scores)(column) || headed(ranks)(column); });
        assign(layout.data, columns, [&](int column) {
            return !holds_words(table, column) &&
                   count_in(columns, [&](int other) { return holds_words(table, other); }) == 2;
        });
        assign(layout.names, columns, [&](int column) {
            return headed(rankings)(column) &&
                   (column != columns.back() || !layout.data.empty() || holds_words(table, column));
        });
        assign(layout.labels, columns, headed(items));
    } else if (!layout.names.empty() && columns.size() == (layout.labels.empty() ? 3U : 2U)) {
        layout.names.push_back(columns.front());
        columns.erase(columns.begin());
    }
    const bool by_place = layout.names.empty() && layout.labels.empty() && options.columns.empty();
    const bool all_named = !layout.names.empty() && !layout.labels.empty() && !layout.data.empty();
    for (Columns *role : {&layout.names, &layout.labels, &layout.data}) {
        assign(*role, columns, [&](int column) { return column == columns.front(); });
    }
    const bool swapped =
        by_place && !layout.labels.empty() && !layout.data.empty() && table.row_count() > 3 &&
        all_in(table.sample(layout.data[0]),
               [&](std::string_view cell) {
                   return 2 * parse_whole(cell).value_or(table.row_count()) <= table.row_count();
               }) &&
        repeats_values(table, layout.names[0], layout.data[0]) &&
        !repeats_values(table, layout.labels[0], layout.data[0]);
    if (layout.labels.empty() || layout.names.empty() || (!columns.empty() && !all_named) ||
        swapped) {
        throw table.intake().error(0, "the long layout has a column each for the ranking, the item "
                                      "and the value; name them in that order in `columns`");
    }
}

} // namespace

void guess_long(Table &table, Layout &layout) {
    table.choose_headings(all_items(table.width()));
    if (layout.format == Format::long_table) {
        find_roles(table, layout);
    } else if (table.width() == 6) {
        layout.by = {0};
        layout.labels = {2};
        layout.data = {distinct_in(table.sample(4)) == 1 && distinct_in(table.sample(3)) > 1 ? 3
                                                                                             : 4};
        layout.names = {5};
    } else {
        throw table.error(0, -1,
                          "a TREC run has six columns: query, Q0, document, rank, score and tag; "
                          "for others, set `input` to long and name the query in `by`");
    }
    layout.lower_by_default =
        layout.format == Format::trec
            ? layout.data[0] == 3
            : !layout.data.empty() && is(table.heading(layout.data[0]), ranks);
}

} // namespace kcf
