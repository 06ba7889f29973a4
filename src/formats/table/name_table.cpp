// The names layout: cells are labels, best first, along a row or down a column.
#include "formats/option_use.hpp"
#include "formats/table/headings.hpp"
#include "formats/table/table_readers.hpp"
#include "formats/table/table_values.hpp"
#include "support/text.hpp"

#include <set>

namespace kcf {
namespace {

// Fewer rows than these may well rank different items first, and nowhere else.
constexpr int rows_that_show_ids = 4;

bool stands_apart(const Table &table, int column) {
    const std::vector<std::string_view> cells = table.sample(column);
    const std::set<std::string_view> own(cells.begin(), cells.end());
    for (int other = 0; other < table.width(); ++other) {
        for (const std::string_view cell :
             other == column ? std::vector<std::string_view>() : table.sample(other)) {
            if (own.count(cell) != 0) {
                return false;
            }
        }
    }
    return true;
}

// A column of voters, counts or places beside the labels must not become items.
Columns default_label(const Table &table, Axis axis, int weights) {
    const std::string_view heading = table.heading(0);
    if (!table.options().columns.empty() || table.width() == 1 || weights == 0) {
        return {};
    }
    const std::vector<std::string_view> cells = table.sample(0);
    const bool unnamed = table.has_header() && heading.empty();
    if (axis == Axis::columns) {
        const bool places = unnamed || names_ranks(heading) || stands_apart(table, 0);
        return count_up(cells) && places ? Columns{0} : Columns();
    }
    if (unnamed || names_rankings(heading) || names_ids(heading)) {
        return {0};
    }
    if (!names_a_choice(heading) && count_of(cells) >= rows_that_show_ids && all_distinct(cells) &&
        stands_apart(table, 0)) {
        throw table.error(0, 0,
                          "this column may name the rankings or hold their first choices; set "
                          "`label` to 1 for the one, or to none for the other");
    }
    return {};
}

void refuse_stray_columns(const Table &table, const Columns &columns, Axis axis) {
    const auto is_choice = [&](int column) { return names_a_choice(table.heading(column)); };
    const auto numeric = [&](int column) { return all_numbers(table.sample(column)); };
    if (!table.options().columns.empty() || axis == Axis::columns) {
        return;
    }
    const bool any_choice = std::any_of(columns.begin(), columns.end(), is_choice);
    const bool any_words = !std::all_of(columns.begin(), columns.end(), numeric);
    for (const int column : columns) {
        const bool odd = (any_words && numeric(column)) || any_choice;
        if (odd && !is_choice(column) && !table.sample(column).empty() &&
            stands_apart(table, column)) {
            throw table.error(0, column,
                              "this column does not seem to hold choices; name it in `weights` or "
                              "`label`, or pick the choices with `columns`");
        }
    }
}

// Headings such as choice 1, choice 10, choice 2 give the order, wherever their columns stand.
Columns in_order_of_choice(const Table &table, Columns columns) {
    const auto place = [&](int column) { return place_of_choice(table.heading(column)); };
    if (table.options().columns.empty() && std::all_of(columns.begin(), columns.end(), place)) {
        std::stable_sort(columns.begin(), columns.end(),
                         [&](int one, int other) { return place(one) < place(other); });
    }
    return columns;
}

class NameRanking {
public:
    explicit NameRanking(const Table &table) : table_(table), intake_(table.intake()) {}

    void add(int row, int column) {
        const std::string_view label = table_.cell(row, column);
        if (table_.gaps().is_missing(label)) {
            return;
        }
        const Item item = table_.at(row, column, [&] { return intake_.profile().add_item(label); });
        last_ranking_.resize(intake_.profile().item_count(), -1);
        const int ranking = intake_.profile().ranking_count();
        if (last_ranking_[item] == ranking && intake_.options().duplicates == Duplicates::error) {
            throw table_.error(row, column,
                               quoted(label) + " is repeated in its ranking; set `duplicates` to "
                                               "first to keep its best place, or add it to `na` "
                                               "if it is no item");
        }
        last_ranking_[item] = ranking;
        intake_.push(item, place_++);
    }

    void close(std::string_view name, int line, double weight) {
        try {
            const int ranking = intake_.close(line, weight);
            if (!name.empty()) {
                intake_.profile().set_name(ranking, name);
            }
        } catch (const Error &error) {
            throw intake_.error(line, error.what(), error.fault());
        }
    }

private:
    const Table &table_;
    Intake &intake_;
    std::vector<int> last_ranking_;
    double place_ = 0;
};

void read_rows(const Table &table, const Columns &columns, const Columns &label, int weights) {
    const NumberReader numbers(table, Columns(weights < 0 ? 0 : 1, weights));
    NameRanking ranking(table);
    for (int row = 0; row < table.row_count(); ++row) {
        for (const int column : columns) {
            ranking.add(row, column);
        }
        ranking.close(table.label(row, label), table.line(row),
                      weights < 0 ? 1 : numbers.weight(row, weights));
    }
}

void read_columns(const Table &table, const Columns &columns) {
    const std::optional<std::vector<double>> weights = listed_weights(table, columns);
    if (!weights) {
        throw table.intake().error(0,
                                   "each column is a ranking here, so `weights` takes NAME=WEIGHT "
                                   "pairs or a number for each column",
                                   Fault::option);
    }
    NameRanking ranking(table);
    for (int at = 0; at < count_of(columns); ++at) {
        for (int row = 0; row < table.row_count(); ++row) {
            ranking.add(row, columns[at]);
        }
        ranking.close(table.heading(columns[at]), 0, (*weights)[at]);
    }
}

} // namespace

void read_name_table(Table &table) {
    const InputOptions &options = table.options();
    const Axis axis = ranking_axis(options);
    const bool weighted_rows = axis == Axis::rows && !options.weights.empty();
    const int weights = weighted_rows ? table.select_one("weights", options.weights) : -1;
    const std::optional<Columns> given = table.given_label();
    const Columns label = given ? *given : default_label(table, axis, weights);
    Columns taken = label;
    taken.push_back(weights);
    const Columns columns = table.data_columns(taken);
    refuse_stray_columns(table, columns, axis);
    if (axis == Axis::rows) {
        read_rows(table, in_order_of_choice(table, columns), label, weights);
    } else {
        read_columns(table, columns);
    }
}

} // namespace kcf
