// Columns that hold no items or no choices, and tables that lie the other way.
#include "formats/doubt/doubt.hpp"
#include "formats/guess/guess.hpp"
#include "support/text.hpp"

#include <cmath>

namespace kcf {
namespace {

using namespace vocabulary;

// The mean rank_likeness() of the first rows, or columns, with one column left out.
double likeness(const Table &table, const Layout &layout, Axis axis, int without = -1) {
    const int rows = std::min(table.row_count(), sampled_rows);
    std::vector<std::vector<double>> lines(axis == Axis::rows ? rows : layout.data.size());
    for (int row = 0; row < rows; ++row) {
        for (int at = 0; at < count_of(layout.data); ++at) {
            if (const double value = layout.numbers.at(row, layout.data[at]);
                value > 0 && layout.data[at] != without) {
                lines[axis == Axis::rows ? row : at].push_back(value);
            }
        }
    }
    const int sum =
        std::accumulate(lines.begin(), lines.end(), 0,
                        [](int so_far, const auto &line) { return so_far + rank_likeness(line); });
    return sum / std::max(1.0, static_cast<double>(count_in(
                                   lines, [](const auto &line) { return line.size() > 1; })));
}

// Among k items, ranks end at k. A column that alone goes beyond, or without which each row is a
// ranking, is no item; and ranks that end at k + 1 mean that one is missing.
void question_items(const Table &table, const Layout &layout) {
    const int size = count_of(layout.data);
    Columns beyond;
    double largest = 0;
    for (const int column : layout.data) {
        double most = 0;
        for (int row = 0; row < table.row_count(); ++row) {
            most = std::fmax(most, layout.numbers.at(row, column));
        }
        beyond.insert(beyond.end(), most > size ? 1 : 0, column);
        largest = std::max(largest, most);
    }
    const bool ranked = layout.format == Format::ranks;
    if (ranked && largest == size + 1 && table.options().label.empty() && !layout.names.empty() &&
        !identifies(table.heading(layout.names[0]), rankings)) {
        throw table.error(0, layout.names[0],
                          quoted(table.cell(0, layout.names[0])) +
                              " is no rank, yet the ranks reach " + format_number(largest) +
                              " among " + counted(size, "other column") +
                              "; set `label` to this column if it names the rankings");
    }
    for (const int column : layout.data) {
        const bool outer = column == layout.data.front() || column == layout.data.back();
        if (size > 2 &&
            (is(table.heading(column), counts) || (ranked && beyond == Columns{column}) ||
             (ranked && outer && table.row_count() > 2 &&
              likeness(table, layout, Axis::rows, column) == 2 &&
              likeness(table, layout, Axis::rows) < 1))) {
            throw table.error(
                -1, column,
                "this column does not seem to be an item; name it in `weights` if it counts each "
                "row, or in `label` if it names them; else choose the items with `columns`");
        }
    }
}

void question_axis(const Table &table, const Layout &layout) {
    const double across = likeness(table, layout, Axis::rows);
    const double down = across < 1 ? 0 : likeness(table, layout, Axis::columns);
    const bool of_voters = !layout.labels.empty() && is(table.heading(layout.labels[0]), rankings);
    if (across >= 1 && (across > down || (across == down && of_voters))) {
        throw table.intake().error(
            0, "each row holds the ranks from 1, as a ranking does; set `items_in` to columns if a "
               "row is a ranking, or to rows if it is an item");
    }
}

// An outcome spells a heading, or repeats one of two other cells of its row.
bool holds_outcomes(const Table &table, const Columns &columns, int column) {
    const std::vector<int> rows = table.first_rows();
    return rows.size() > 1 && !is_choice(table.heading(column)) &&
           2 * count_in(rows, [&](int row) {
               const std::string_view cell = table.cell(row, column);
               return !table.gaps().is_gap(cell) &&
                      1 == count_in(columns, [&](int other) {
                          return other != column &&
                                 (cell == table.heading(other) ||
                                  (column == columns.back() && cell == table.cell(row, other)));
                      });
           }) > count_of(rows);
}

void question_choices(const Table &table, const Columns &columns, bool along_rows) {
    const std::vector<bool> apart = columns_apart(table);
    const auto numbered = [&](int column) {
        return has_digit(table.heading(column)) || is_choice(table.heading(column));
    };
    const bool series = along_rows && count_in(columns, numbered) > 1;
    const bool some_move = count_in(columns, [&](int column) { return !apart[column]; }) > 0;
    const int with_digits =
        count_in(columns, [&](int column) { return all_in(table.sample(column), has_digit); });
    const int with_words =
        count_in(columns, [&](int column) { return holds_words(table, column); });
    for (const int column : columns) {
        if (along_rows && columns.size() > 2 && columns.size() < 20 &&
            holds_outcomes(table, columns, column)) {
            throw table.error(-1, column,
                              "this column seems to say which of two items won; set `input` to "
                              "pairs, or pick the choices with `columns`");
        }
    }
    for (const int column : columns) {
        const CellTexts cells =
            apart[column] && !(series && numbered(column)) && !is_choice(table.heading(column))
                ? table.sample(column)
                : CellTexts();
        const bool headed = table.has_header() && along_rows;
        const bool of_own_kind =
            (with_words > 0 && all_in(cells, is_number)) ||
            all_in(cells, [](std::string_view cell) { return contains(cell, ";"); }) ||
            (headed && ((with_digits < count_of(columns) && all_in(cells, has_digit)) ||
                        (some_move && cells.size() > 3 && distinct_in(cells) > 1)));
        if (!cells.empty() && columns.size() > 1 && (series || of_own_kind)) {
            throw table.error(0, column,
                              "this column does not seem to hold choices; pick those with "
                              "`columns`, or name it in `weights` or `label`");
        }
    }
}

} // namespace

void question_columns(const Table &table, const Layout &layout) {
    const InputOptions &options = table.options();
    const bool of_numbers = layout.format == Format::scores || layout.format == Format::ranks;
    if (options.columns.empty() && layout.format == Format::names) {
        question_choices(table, layout.data, layout.axis == Axis::rows);
    } else if (options.columns.empty() && of_numbers && layout.axis == Axis::rows) {
        question_items(table, layout);
    }
    if (of_numbers && !options.items_in && !options.rankings_in && table.row_count() > 1 &&
        layout.by.empty()) {
        question_axis(table, layout);
    }
}

} // namespace kcf
