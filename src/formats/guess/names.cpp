// The roles of the columns in a table of names: which hold choices, and in what order.
#include "formats/guess/guess.hpp"

namespace kcf {
namespace {

using namespace vocabulary;

bool names_the_rows(const Table &table, Axis axis, int column) {
    const auto [heading, cells, whole, distinct, unnamed] = ColumnEvidence(table, column);
    const bool apart = columns_apart(table)[column];
    if (axis == Axis::columns) {
        return count_up(cells) && (unnamed || apart || is(heading, ranks));
    }
    if (unnamed || identifies(heading, rankings)) {
        return apart || (distinct && whole);
    }
    if (apart && distinct && !is_choice(heading) &&
        count_of(cells) > (table.has_header() ? 2 : 3)) {
        throw table.error(
            0, column,
            "this column may name the rankings or hold their first choices; set `label` to " +
                std::to_string(column + 1) + " for the one, or to none for the other");
    }
    return false;
}

// Headings such as choice 1, choice 10, choice 2 give the order, wherever their columns stand.
void order_by_heading(const Table &table, Columns &columns) {
    const auto place = [&](int column) {
        return place_named("choice " + std::string(table.heading(column)));
    };
    const auto earlier = [&](int one, int other) { return place(one) < place(other); };
    if (!all_in(columns, place) || std::is_sorted(columns.begin(), columns.end(), earlier)) {
        return;
    }
    if (!all_in(columns, [&](int column) { return is_choice(table.heading(column)); })) {
        throw table.error(
            -1, -1,
            "the headings' numbers are out of order; list the choices in `columns`, best first");
    }
    std::stable_sort(columns.begin(), columns.end(), earlier);
}

// A lone column may hold whole rankings, such as Oak;Elm;Ash; if their parts change places.
char packing_of(const CellTexts &cells) {
    for (const char mark : {';', '>', '|', ','}) {
        std::map<std::string_view, int> place_of;
        for (const std::string_view cell : cells) {
            const CellTexts parts = pieces_of(cell, {&mark, 1});
            for (int place = 0; place < count_of(parts); ++place) {
                if (place_of.try_emplace(parts[place], place).first->second != place ||
                    (place > 0 && mark != ',')) {
                    return mark;
                }
            }
        }
    }
    return 0;
}

} // namespace

void guess_names(Table &table, Layout &layout) {
    const InputOptions &options = table.options();
    const bool chosen = !options.columns.empty();
    const Columns free = table.data_columns(layout.taken());
    Columns &named = layout.axis == Axis::rows ? layout.names : layout.labels;
    named = table.given_label().value_or(Columns());
    if (options.label.empty() && !chosen && free.size() > 1 &&
        names_the_rows(table, layout.axis, free[0])) {
        named = {free[0]};
    }
    layout.data = table.data_columns(layout.taken());
    if (layout.axis == Axis::rows && !chosen) {
        order_by_heading(table, layout.data);
    }
    if (layout.axis == Axis::rows && layout.data.size() == 1 && options.tie_mark.empty()) {
        layout.packing = packing_of(table.sample(layout.data[0]));
    }
}

} // namespace kcf
