// The scores and ranks layouts: a number for each item and ranking.
#include "formats/option_use.hpp"
#include "formats/table/headings.hpp"
#include "formats/table/table_readers.hpp"
#include "formats/table/table_values.hpp"
#include "formats/words.hpp"
#include "support/text.hpp"

namespace kcf {
namespace {

constexpr const char *label_advice =
    "set `label` to 1 if it holds labels, or to none if it is data";

bool mostly_words(const std::vector<std::string_view> &cells) {
    return 2 * std::count_if(cells.begin(), cells.end(), is_number) < count_of(cells);
}

bool first_column_looks_like_ids(const Table &table) {
    std::vector<std::string_view> others;
    for (int column = 1; column < table.width(); ++column) {
        const std::vector<std::string_view> cells = table.sample(column);
        others.insert(others.end(), cells.begin(), cells.end());
    }
    return look_like_ids(table.sample(0), others);
}

bool first_column_is_data(const Table &table) {
    const std::string &chosen = table.options().columns;
    return !chosen.empty() && holds(table.select("columns", chosen), 0);
}

// Numbers first, and last a column with a heading such as model or voter.
bool labels_come_last(const Table &table, bool (*is_named)(std::string_view)) {
    const int last = table.width() - 1;
    return table.options().columns.empty() && is_named(table.heading(last)) &&
           !names_ids(table.heading(0)) && all_numbers(table.sample(0)) &&
           mostly_words(table.sample(last));
}

// Whether each row, first cell included, holds the numbers from 1 to the table's width.
bool rows_are_rankings(const Table &table) {
    for (int row = 0; row < std::min(table.row_count(), sampled_rows); ++row) {
        std::vector<bool> seen(table.width());
        for (int column = 0; column < table.width(); ++column) {
            const long long rank = parse_whole(table.cell(row, column)).value_or(0);
            if (rank < 1 || rank > table.width() || seen[rank - 1]) {
                return false;
            }
            seen[rank - 1] = true;
        }
    }
    return true;
}

// Items have their labels in the first column, unless that holds what can only be data.
Columns item_label_columns(const Table &table) {
    const std::vector<std::string_view> cells = table.sample(0);
    const std::string_view heading = table.heading(0);
    if (first_column_is_data(table)) {
        return {};
    }
    if (labels_come_last(table, names_items)) {
        return {table.width() - 1};
    }
    const bool plain_heading = !heading.empty() && !names_items(heading) && !names_ids(heading);
    if (plain_heading && table.options().columns.empty() && all_whole(cells) &&
        (!all_distinct(cells) || rows_are_rankings(table))) {
        throw table.error(
            0, 0,
            std::string(
                "if each row is a ranking, set `items_in` to columns; if not, for this column ") +
                label_advice);
    }
    if (!all_numbers(cells) || !table.options().columns.empty() || names_items(heading) ||
        names_ids(heading) || (table.has_header() && (heading.empty() || all_whole(cells)))) {
        return {0};
    }
    if (!table.has_header() && first_column_looks_like_ids(table)) {
        throw table.error(0, 0, std::string("this column may hold ids or data; ") + label_advice);
    }
    table.intake().note(0, "the first column holds numbers, so it is taken as data and the items "
                           "are numbered by row; if it holds labels, set `label` to 1");
    return {};
}

// Rankings need no names, so the first column holds them only if it shows it.
Columns ranking_label_columns(const Table &table) {
    const std::vector<std::string_view> cells = table.sample(0);
    const std::string_view heading = table.heading(0);
    if (first_column_is_data(table)) {
        return {};
    }
    if (labels_come_last(table, names_rankings)) {
        return {table.width() - 1};
    }
    if (mostly_words(cells) || names_rankings(heading) || names_ids(heading) ||
        (table.has_header() && heading.empty())) {
        return {0};
    }
    const bool long_count = count_up(cells) && count_of(cells) > table.width();
    if (table.options().columns.empty() && (long_count || first_column_looks_like_ids(table))) {
        throw table.error(0, 0, std::string("this column may hold ids or data; ") + label_advice);
    }
    return {};
}

// Makes each label an item, and refuses one that stands twice in the table.
class ItemRegister {
public:
    explicit ItemRegister(const Table &table) : table_(table) {}

    // `where` is the line or column number that the word `kind` goes with.
    Item add(std::string_view label, const char *kind, int where, const char *advice) {
        if (label.empty()) {
            throw Error(Fault::input, std::string("the label is blank; ") + advice);
        }
        const Item item = table_.intake().profile().add_item(label);
        first_seen_.resize(table_.intake().profile().item_count());
        if (first_seen_[item] == 0) {
            first_seen_[item] = where;
        } else if (table_.options().duplicates == Duplicates::error) {
            throw Error(Fault::input, "the label " + quoted(label) + " is already in " + kind +
                                          " " + std::to_string(first_seen_[item]) + "; " + advice +
                                          ", or set `duplicates` to first to keep its best place "
                                          "in each ranking");
        }
        return item;
    }

private:
    const Table &table_;
    std::vector<int> first_seen_;
};

std::vector<bool> lower_by_column(const Table &table, const Columns &rankings) {
    const InputOptions &options = table.options();
    const bool all =
        options.format == Format::ranks || same_word(trimmed(options.lower_is_better), "all");
    const Columns named = all || options.lower_is_better.empty()
                              ? Columns()
                              : table.select("lower_is_better", options.lower_is_better);
    for (const int column : named) {
        if (!holds(rankings, column)) {
            throw table.intake().error(0, "`lower_is_better` names " + quoted(table.name(column)) +
                                              ", which is not a ranking");
        }
    }
    std::vector<bool> lower;
    for (const int column : rankings) {
        lower.push_back(all || holds(named, column));
        if (!lower.back() && names_ranks(table.heading(column))) {
            throw table.intake().error(table.header_line(),
                                       "the column " + quoted(table.name(column)) +
                                           " would be read as higher is better; name it in "
                                           "`lower_is_better`, or leave it out with `columns`");
        }
    }
    return lower;
}

int row_of_weights(const Table &table, const Columns &label) {
    for (int row = 0; row < table.row_count(); ++row) {
        if (same_word(table.label(row, label), trimmed(table.options().weights))) {
            return row;
        }
    }
    throw table.intake().error(0, "each column is a ranking here, so `weights` takes NAME=WEIGHT "
                                  "pairs, a number for each column, or the label of a row; no row "
                                  "is called " +
                                      quoted(table.options().weights));
}

void read_rankings_in_columns(Table &table) {
    const std::optional<Columns> given = table.given_label();
    const Columns label = given ? *given : item_label_columns(table);
    const Columns rankings = table.data_columns(label);
    table.choose_headings(rankings);
    table.require_cells(rankings);
    const NumberReader numbers(table, rankings);
    const std::optional<std::vector<double>> weights = listed_weights(table, rankings);
    const int weight_row = weights ? -1 : row_of_weights(table, label);

    // A column of text among the data says more than the odd labels that come with it.
    for (const int column : rankings) {
        if (!table.gaps().is_gap(table.cell(0, column))) {
            numbers.number(0, column);
        }
    }

    ItemRegister known(table);
    std::vector<Item> items(table.row_count());
    for (int row = 0, number = 0; row < table.row_count(); ++row) {
        if (row != weight_row) {
            items[row] = table.at(row, label.empty() ? -1 : label.front(), [&] {
                return known.add(label.empty() ? std::to_string(++number) : table.label(row, label),
                                 "line", table.line(row),
                                 "set `label` to columns that tell the rows apart, or to none");
            });
        }
    }
    const std::vector<bool> lower = lower_by_column(table, rankings);
    ScoredRanking ranking(table, numbers);
    for (int at = 0; at < count_of(rankings); ++at) {
        const int column = rankings[at];
        for (int row = 0; row < table.row_count(); ++row) {
            if (row != weight_row) {
                ranking.add(items[row], row, column);
            }
        }
        ranking.close(table.heading(column), -1, lower[at],
                      weights ? (*weights)[at] : numbers.weight(weight_row, column));
    }
}

std::vector<Item> items_in_header(const Table &table, const Columns &columns) {
    ItemRegister known(table);
    std::vector<Item> items;
    for (const int column : columns) {
        try {
            items.push_back(known.add(table.name(column), "column", column + 1,
                                      "choose among them with `columns`"));
        } catch (const Error &error) {
            throw Error(error.fault(), table.intake().place(table.header_line()) + ", column " +
                                           std::to_string(column + 1) + ": " + error.what());
        }
    }
    return items;
}

void read_rankings_in_rows(Table &table) {
    const InputOptions &options = table.options();
    const int weights = options.weights.empty() ? -1 : table.select_one("weights", options.weights);
    const std::optional<Columns> given = table.given_label();
    const Columns label = given ? *given : weights == 0 ? Columns() : ranking_label_columns(table);
    Columns taken = label;
    taken.push_back(weights);
    const Columns columns = table.data_columns(taken);
    table.choose_headings(columns);
    table.require_cells(columns);
    Columns numeric = columns;
    numeric.insert(numeric.end(), weights < 0 ? 0 : 1, weights);
    const NumberReader numbers(table, numeric);

    const std::vector<Item> items = items_in_header(table, columns);
    std::vector<std::string> names(table.row_count());
    for (int row = 0; row < table.row_count(); ++row) {
        names[row] = table.label(row, label);
    }
    const std::vector<bool> lower = lower_by_name(table, names);
    ScoredRanking ranking(table, numbers);
    for (int row = 0; row < table.row_count(); ++row) {
        for (int at = 0; at < count_of(columns); ++at) {
            ranking.add(items[at], row, columns[at]);
        }
        ranking.close(names[row], row, options.format == Format::ranks || lower[row],
                      weights < 0 ? 1 : numbers.weight(row, weights));
    }
}

} // namespace

void read_score_table(Table &table) {
    if (ranking_axis(table.options()) == Axis::columns) {
        read_rankings_in_columns(table);
    } else {
        read_rankings_in_rows(table);
    }
}

} // namespace kcf
