// The layouts whose cells make comparisons: pairs and matrix.
#include "formats/scores.hpp"
#include "formats/table/read_table.hpp"
#include "model/limits.hpp"
#include "support/text.hpp"

#include <cmath>

namespace kcf {
namespace {

bool spells(const std::vector<std::string> &spellings, std::string_view text) {
    return std::any_of(spellings.begin(), spellings.end(),
                       [&](const std::string &spelling) { return same_word(spelling, text); });
}

// NaN for a game without a result.
double margin_in(const Table &table, const Layout &layout, int row) {
    const double sign = !layout.lower.empty() && layout.lower.front() ? -1 : 1;
    if (layout.data.size() == 2) {
        const auto score = [&](int side) {
            const double value = layout.numbers.at(row, layout.data[side]);
            const std::optional<int> digits = table.options().digits;
            return digits ? round_score(value, *digits) : value;
        };
        return score(0) == score(1) ? 0 : sign * (score(0) - score(1));
    }
    if (layout.data.empty()) {
        return 1;
    }
    if (const std::optional<double> margin = outcome_of(table, layout, row)) {
        return sign * *margin;
    }
    const std::string_view text = table.cell(row, layout.data.front());
    if (!table.gaps().is_missing(text)) {
        throw table.error(
            row, layout.data.front(),
            quoted(text) + " names neither side as the winner; add it to `draw` if it is one, to "
                           "`outcomes` if it stands for a side, or to `na` to leave such rows out");
    }
    return NAN;
}

// Counts the rows that are left out for one cause, for a note.
struct LeftOut {
    int count = 0;
    int first_line = 0;

    void add(int line) { first_line = count++ == 0 ? line : first_line; }
    void note(Intake &intake, const char *cause) const {
        if (count > 0) {
            intake.note(first_line, "left out " + std::string(cause) + ": " +
                                        counted(count, "row") +
                                        (count > 1 ? " from this one" : ""));
        }
    }
};

void read_results(const Table &table, const Layout &layout, const std::vector<Item> &items) {
    for (int row = 0; row < table.row_count(); ++row) {
        for (int at = 0; at < count_of(items); ++at) {
            const int column = layout.data[at];
            if (at == row || table.gaps().is_missing(table.cell(row, column))) {
                continue;
            }
            for (const std::string_view game : pieces_of(table.cell(row, column), ",;")) {
                const std::optional<double> margin = margin_of(game);
                if (!margin) {
                    throw table.error(row, column,
                                      quoted(game) + " is not a score such as 2-1; add it to `na` "
                                                     "if the game was not played");
                }
                table.intake().compare(items[row], items[at], *margin, {table.line(row)});
            }
        }
    }
}

void read_weights(const Table &table, const Layout &layout, std::vector<Item> items) {
    const std::size_t size = items.size();
    Columns texts;
    std::copy_if(layout.data.begin(), layout.data.end(), std::back_inserter(texts),
                 [&](int column) { return table.numbers(column) == nullptr; });
    const DecimalMark mark = decimal_mark(table, texts);
    std::vector<double> weights(size * size);
    for (int row = 0; row < table.row_count(); ++row) {
        for (int at = 0; at < count_of(items); ++at) {
            const int column = layout.data[at];
            const double *given = table.numbers(column);
            if (at == row ||
                (given == nullptr ? table.gaps().is_gap(table.cell(row, column))
                                  : std::isnan(given[row]) || table.gaps().is_gap(given[row]))) {
                continue;
            }
            const double weight =
                given == nullptr ? number_in(table, row, column, mark, false).value : given[row];
            if (weight < 0 || weight > max_weight) {
                throw table.error(
                    row, column,
                    "a cell is the weight of its row over its column, from 0 to " +
                        format_number(max_weight) + ", not " + quoted(table.cell(row, column)) +
                        (weight < 0 ? "; in a matrix of margins, put 0 for each negative one"
                                    : ""));
            }
            weights[row * size + at] = weight;
        }
    }
    table.intake().add_matrix(std::move(items), weights.data());
}

} // namespace

std::optional<double> outcome_of(const Table &table, const Layout &layout, int row) {
    const std::string_view text = table.cell(row, layout.data.front());
    const Outcomes &outcomes = layout.outcomes;
    const bool by_label = outcomes.kind == Outcomes::Kind::winner_label;
    if (by_label ? text == table.cell(row, layout.labels[0]) : spells(outcomes.first_wins, text)) {
        return 1;
    }
    if (by_label ? text == table.cell(row, layout.labels[1]) : spells(outcomes.second_wins, text)) {
        return -1;
    }
    if (spells(outcomes.draws, text)) {
        return 0;
    }
    return outcomes.kind == Outcomes::Kind::result ? margin_of(text) : std::nullopt;
}

void read_pairs(const Table &table, const Layout &layout) {
    Intake &intake = table.intake();
    LeftOut undecided;
    LeftOut alone;
    intake.expect_comparisons(layout.by.empty() ? layout.groups.rows.size() : 0);
    for (const int row : layout.groups.rows) {
        const std::string_view first = table.cell(row, layout.labels[0]);
        const std::string_view second = table.cell(row, layout.labels[1]);
        const Gaps &gaps = table.gaps();
        const bool bye = gaps.is_named_missing(first) || gaps.is_named_missing(second);
        const auto is_blank = [&](std::string_view label) {
            return label.empty() || (label == "NA" && table.options().na.empty());
        };
        const bool blank = is_blank(first) || is_blank(second);
        if (blank && !bye && !gaps.is_named_missing("NA")) {
            throw table.error(row, layout.labels[is_blank(first) ? 0 : 1],
                              "the label is missing; add NA to `na` to leave such rows out, or set "
                              "it to - if NA is an item");
        }
        const double margin = bye || blank ? NAN : margin_in(table, layout, row);
        if (std::isnan(margin) || first == second) {
            (std::isnan(margin) ? undecided : alone).add(table.line(row));
            continue;
        }
        const double weight =
            layout.weight_column < 0 ? 1 : layout.numbers.weight(table, row, layout.weight_column);
        enter_problem(table, layout, row);
        table.at(row, -1, [&] {
            const Item first_item = intake.item(first);
            intake.compare(first_item, intake.item(second), margin, {table.line(row), weight});
        });
    }
    if (undecided.count + alone.count == count_of(layout.groups.rows)) {
        throw intake.error(0, "no row has two items and a result");
    }
    undecided.note(intake, "for lack of a result");
    alone.note(intake, "for comparing an item with itself");
}

void read_matrix(const Table &table, const Layout &layout) {
    Intake &intake = table.intake();
    std::vector<Item> items;
    std::vector<bool> seen;
    for (int row = 0; row < table.row_count(); ++row) {
        items.push_back(table.at(row, -1, [&] { return intake.item(layout.items[row]); }));
        seen.resize(intake.labels().size());
        if (seen[items.back()]) {
            throw table.error(row, -1, "the label " + quoted(layout.items[row]) + " is repeated");
        }
        seen[items.back()] = true;
    }
    if (layout.outcomes.kind == Outcomes::Kind::result) {
        read_results(table, layout, items);
    } else {
        read_weights(table, layout, std::move(items));
    }
}

} // namespace kcf
