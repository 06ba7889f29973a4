// The roles of the columns in a table of pairs, and what its outcomes mean.
#include "formats/guess/guess.hpp"
#include "formats/table/read_table.hpp"
#include "support/text.hpp"

namespace kcf {
namespace {

using namespace vocabulary;
using Texts = std::vector<std::string>;

constexpr std::size_t most_searched_columns = 30;

bool spells_one_of(std::string_view word, const Texts &texts) {
    return count_in(texts, [&](const std::string &text) { return same_word(text, word); }) > 0;
}

Texts texts_of(std::string_view list) {
    Texts texts;
    for (const ListPart &part : list_parts(list)) {
        texts.push_back(part.text);
    }
    return texts;
}

int shared_labels(const Table &table, const Columns &pair) {
    const CellTexts first = table.sample(pair[0]);
    const CellTexts second = table.sample(pair[1]);
    const std::set<std::string_view> labels(second.begin(), second.end());
    return count_in(std::set(first.begin(), first.end()),
                    [&](std::string_view cell) { return labels.count(cell) > 0; });
}

// The sides share their labels, though seldom within a row. Words come before numbers.
Columns find_sides(const Table &table, const Columns &columns) {
    const std::vector<int> rows = table.first_rows();
    std::pair<std::tuple<bool, bool, int>, Columns> best;
    for (std::size_t second = 1; second < std::min(columns.size(), most_searched_columns);
         ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            const Columns pair{columns[first], columns[second]};
            const int same = count_in(rows, [&](int row) {
                return table.cell(row, pair[0]) == table.cell(row, pair[1]);
            });
            const std::tuple fit{20 * same < count_of(rows),
                                 holds_words(table, pair[0]) && holds_words(table, pair[1]),
                                 shared_labels(table, pair)};
            best = best.second.empty() || fit > best.first ? std::pair(fit, pair) : best;
        }
    }
    return best.second;
}

// 1 if the word stands for the first side's heading, as "a" does for model_a and H for HomeTeam;
// -1 for the second's; 0 for both or neither.
int side_by_heading(const Table &table, const Columns &sides, std::string_view word) {
    const auto fit = [&](int column) {
        const std::string_view heading = table.heading(column);
        return same_word(heading, word)                                              ? 3
               : mentions(heading, lower_case(word))                                 ? 2
               : !is_number(word) && same_word(heading.substr(0, word.size()), word) ? 1
                                                                                     : 0;
    };
    return fit(sides[0]) > fit(sides[1]) ? 1 : fit(sides[0]) < fit(sides[1]) ? -1 : 0;
}

// Words for the sides as the file has them, or for how the first of them did.
int side_by_place(const Table &table, const Columns &sides, std::string_view word, bool halves) {
    const bool unheaded = !table.has_header();
    const bool first = is_one_of(word, {"left", "first", "1", "1.0", "win", "won", "w"}) ||
                       (unheaded && is_one_of(word, {"home", "h", "white"}));
    const bool second = is_one_of(word, {"right", "second", "loss", "lost", "l"}) ||
                        value_of(word) == (halves ? 0 : 2) ||
                        (unheaded && is_one_of(word, {"away", "black"}));
    return (first ? 1 : second ? -1 : 0) * (sides[0] < sides[1] ? 1 : -1);
}

// Tries each kind of outcome on the column's cells. Returns those that the best kind leaves over.
Texts explain_outcomes(const Table &table, Layout &layout) {
    Outcomes &outcomes = layout.outcomes;
    std::set<std::string_view> words;
    std::set<std::string_view> beside_others; // words in a row of which they are no label
    int by_label = 0;
    int by_result = 0;
    for (int row = 0; row < table.row_count() && words.size() < sampled_rows; ++row) {
        const std::string_view cell = table.cell(row, layout.data[0]);
        if (cell == table.cell(row, layout.labels[0]) ||
            cell == table.cell(row, layout.labels[1])) {
            ++by_label;
        } else if (row < sampled_rows) {
            beside_others.insert(cell);
        }
        by_result += row < sampled_rows && margin_of(cell) ? 1 : 0;
        words.insert(cell);
    }
    const Texts given = texts_of(table.options().outcomes);
    const Texts draws = texts_of(table.options().draw);
    const bool halves =
        count_in(words, [](std::string_view word) { return value_of(word) == 0.5; }) > 0;
    outcomes = {};
    Texts others;
    for (const std::string_view word : words) {
        const bool usual = given.empty() ? side_by_heading(table, layout.labels, word) == 0
                                         : !spells_one_of(word, given);
        if (spells_one_of(word, draws) ||
            (usual &&
             (is_one_of(word, {"x", "d", "t", "="}) ||
              mentions(word, "tie tied draw drawn equal both neither") || value_of(word) == 0.5))) {
            outcomes.draws.emplace_back(word);
        } else if (!table.gaps().is_missing(word)) {
            others.emplace_back(word);
        }
    }
    // A team called A, or 1, does not make labels of two words for the sides.
    const bool few =
        by_label > 0 && others.size() <= 2 && count_in(others, [&](const std::string &word) {
                                                  return beside_others.count(word) > 0;
                                              }) > 0;
    if (given.empty() && !few && by_label + by_result > 0) {
        outcomes.kind =
            by_label >= by_result ? Outcomes::Kind::winner_label : Outcomes::Kind::result;
        const auto unexplained = [&](int row) { return !outcome_of(table, layout, row); };
        return 2 * count_in(table.first_rows(), unexplained) <= count_of(table.first_rows())
                   ? Texts()
                   : others;
    }
    outcomes.kind = Outcomes::Kind::side;
    const bool by_heading = count_in(others, [&](const std::string &word) {
                                return side_by_heading(table, layout.labels, word) == 0;
                            }) < count_of(others) - (others.size() > 1 ? 1 : 0);
    const bool lone_number = others.size() == 1 && is_number(others[0]) && outcomes.draws.empty();
    const bool may_count =
        all_in(others, is_number) && outcomes.draws.empty() &&
        (lone_number || !mentions(table.heading(layout.data[0]), "winner outcome result"));
    Texts unknown;
    for (const std::string &word : others) {
        const int side = !given.empty() ? (same_word(word, given[0])   ? 1
                                           : same_word(word, given[1]) ? -1
                                                                       : 0)
                         : may_count    ? 0
                         : by_heading   ? side_by_heading(table, layout.labels, word)
                                        : side_by_place(table, layout.labels, word, halves);
        (side > 0   ? outcomes.first_wins
         : side < 0 ? outcomes.second_wins
                    : unknown)
            .push_back(word);
    }
    return unknown;
}

// Two sides' scores cover the same range, as a year and a round do not, and come in no order, as
// ids do.
bool are_scores(const Table &table, const Columns &columns) {
    std::vector<std::vector<double>> sides(2);
    for (const int side : {0, 1}) {
        std::vector<double> &values = sides[side] = values_of(table.sample(columns[side]));
        if (values.empty() || (values.size() > 6 && std::is_sorted(values.begin(), values.end()))) {
            return false;
        }
        std::sort(values.begin(), values.end());
    }
    return sides[0].front() <= sides[1].back() && sides[1].front() <= sides[0].back();
}

Error columns_needed(const Table &table) {
    return table.intake().error(
        0, "name the columns of the pairs in `columns`: winner and loser; two items and the "
           "outcome; or two items and their two scores. Name a column of counts in `weights`");
}

// Whether a column reads as outcomes. Seasons such as 2023-24 do too, but one side always wins.
bool holds_outcomes(const Table &table, Layout &layout, int column) {
    layout.data = {column};
    std::set<bool> winners;
    if (!explain_outcomes(table, layout).empty()) {
        return false;
    }
    for (const int row : table.first_rows()) {
        if (const double margin = outcome_of(table, layout, row).value_or(0); margin != 0) {
            winners.insert(margin > 0);
        }
    }
    return winners.size() > (layout.outcomes.kind == Outcomes::Kind::result ? 1 : 0);
}

// Beside the sides stands one column of outcomes, or two of scores. If there are both, they agree
// or the outcomes name the sides: a host country is a label too, but no winner.
Columns find_result(const Table &table, Layout &layout, Columns rest) {
    rest.resize(std::min(rest.size(), most_searched_columns));
    Columns outcomes = those_in(rest, [&](int at) { return holds_outcomes(table, layout, at); });
    Columns numeric = those_in(rest, [&](int column) { return !holds_words(table, column); });
    const bool has_scores = numeric.size() == 2 && (are_scores(table, numeric) ||
                                                    (rest.size() == 2 && table.row_count() < 4));
    if (has_scores && (outcomes.empty() || holds(numeric, outcomes[0]))) {
        return numeric;
    }
    const auto agrees = [&](int row) {
        const auto score = [&](int side) {
            return value_of(table.cell(row, numeric[side])).value_or(0);
        };
        return outcome_of(table, layout, row).value_or(0) * (score(0) - score(1)) >= 0;
    };
    if (outcomes.size() != 1 ||
        (has_scores && holds_outcomes(table, layout, outcomes[0]) &&
         layout.outcomes.kind != Outcomes::Kind::side && !all_in(table.first_rows(), agrees))) {
        throw columns_needed(table);
    }
    return outcomes;
}

void find_sides_and_result(const Table &table, Layout &layout) {
    Columns columns = table.data_columns(layout.taken());
    const bool chosen = !table.options().columns.empty();
    if (!chosen && ColumnEvidence(table, columns[0]).unnamed) {
        columns.erase(columns.begin());
    }
    if (columns.size() < 2 || (chosen && columns.size() > 4)) {
        throw columns_needed(table);
    }
    layout.labels = chosen && holds_words(table, columns[0]) == holds_words(table, columns[1])
                        ? Columns{columns[0], columns[1]}
                        : find_sides(table, columns);
    if (!chosen && columns.size() <= 4 && !holds_words(table, layout.labels[0])) {
        layout.labels = {columns[0], columns[1]};
    }
    columns = those_in(columns, [&](int column) { return !holds(layout.labels, column); });
    const int loser = chosen ? 0 : side_by_heading(table, layout.labels, "loser");
    if (loser == 0) {
        if (!chosen && !columns.empty() && table.row_count() > 5 &&
            shared_labels(table, layout.labels) == 0) {
            throw columns_needed(table);
        }
        layout.data = chosen || columns.size() < 2 ? columns : find_result(table, layout, columns);
        return;
    }
    if (loser > 0) {
        std::swap(layout.labels[0], layout.labels[1]);
    }
    if (layout.weight_column < 0 && columns.size() == 1 && !holds_words(table, columns[0])) {
        throw table.error(-1, columns[0],
                          "name this column in `weights` if it counts each row; else set `columns` "
                          "to the winner and the loser");
    }
}

} // namespace

void guess_pairs(Table &table, Layout &layout) {
    const InputOptions &options = table.options();
    if (!options.outcomes.empty() && texts_of(options.outcomes).size() != 2) {
        throw Error(Fault::option,
                    "`outcomes` takes two texts: for a win of the first item, and of the second");
    }
    find_sides_and_result(table, layout);
    const Texts unknown = layout.data.size() == 1 ? explain_outcomes(table, layout) : Texts();
    if (!unknown.empty()) {
        const bool sides_known =
            !layout.outcomes.first_wins.empty() && !layout.outcomes.second_wins.empty();
        throw table.error(
            -1, layout.data[0],
            "kcf cannot tell who wins at " + quoted_list(unknown) + "; " +
                (sides_known ? "add it to `draw` if it is one, or to `na` to leave such rows out"
                             : "set `outcomes` to the texts for a win of the first item and of the "
                               "second, and `draw` to those for a draw; or name the column in "
                               "`weights` if it counts wins of the first"));
    }
    const bool scored = layout.data.size() == 2 ||
                        (layout.data.size() == 1 && layout.outcomes.kind == Outcomes::Kind::result);
    if (!options.lower_is_better.empty() &&
        (!scored || !same_word(options.lower_is_better, "all"))) {
        throw Error(Fault::option,
                    "for pairs, `lower_is_better` takes all, and needs the sides' scores");
    }
    layout.lower = {!options.lower_is_better.empty()};
}

} // namespace kcf
