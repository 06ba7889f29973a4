// The long layout: a row for each ranking, item and value.
#include "formats/look_alikes.hpp"
#include "formats/table/headings.hpp"
#include "formats/table/table_readers.hpp"
#include "formats/table/table_values.hpp"
#include "formats/words.hpp"
#include "support/text.hpp"

namespace kcf {
namespace {

struct Roles {
    int ranking = -1;
    Columns item;
    int value = -1; // without one, a ranking's rows come best first
    int weight = -1;
};

// Takes the only column whose heading passes the test.
template <class Test>
int take_by_heading(const Table &table, Columns &columns, const Test &test) {
    const auto passes = [&](int column) { return test(table.heading(column)); };
    if (std::count_if(columns.begin(), columns.end(), passes) != 1) {
        return -1;
    }
    const auto found = std::find_if(columns.begin(), columns.end(), passes);
    const int column = *found;
    columns.erase(found);
    return column;
}

int take_first(Columns &columns) {
    const int column = columns.empty() ? -1 : columns.front();
    columns.erase(columns.begin(), columns.begin() + (columns.empty() ? 0 : 1));
    return column;
}

// Headings such as voter, gene and score decide; the other columns come as ranking, item, value.
Roles find_roles(const Table &table) {
    const InputOptions &options = table.options();
    Roles roles;
    roles.weight = options.weights.empty() ? -1 : table.select_one("weights", options.weights);
    roles.item = table.given_label().value_or(Columns());
    Columns taken = roles.item;
    taken.push_back(roles.weight);
    Columns columns = table.data_columns(taken);
    int item = roles.item.empty() ? -1 : roles.item.front();
    if (options.columns.empty()) {
        roles.value = take_by_heading(table, columns, [](std::string_view heading) {
            return names_scores(heading) || names_ranks(heading);
        });
        roles.ranking = take_by_heading(table, columns, names_rankings);
        item = item >= 0 ? item : take_by_heading(table, columns, names_items);
    }
    const bool all_named = roles.ranking >= 0 && item >= 0 && roles.value >= 0;
    for (int *role : {&roles.ranking, &item, &roles.value}) {
        *role = *role >= 0 ? *role : take_first(columns);
    }
    if (roles.ranking < 0 || item < 0 || (!columns.empty() && !all_named)) {
        throw table.intake().error(0, "the long layout has a column each for the ranking, the item "
                                      "and the value; name them in that order in `columns`");
    }
    roles.item.resize(std::max<std::size_t>(roles.item.size(), 1), item);
    if (options.columns.empty() && (!all_named || !columns.empty())) {
        table.intake().note(
            0, "rankings are taken from column " + quoted(table.name(roles.ranking)) +
                   ", items from " + quoted(table.name(item)) + " and their order from " +
                   (roles.value < 0 ? "that of the rows" : quoted(table.name(roles.value))) +
                   "; `columns` chooses others");
    }
    return roles;
}

// The rows of each ranking, in the order in which the rankings first appear.
struct Grouping {
    std::vector<std::string> names;
    std::vector<std::vector<int>> rows;
};

Grouping group_rows(const Table &table, int column) {
    Labels names;
    Grouping grouping;
    for (int row = 0; row < table.row_count(); ++row) {
        const int ranking =
            table.at(row, column, [&] { return names.intern(table.cell(row, column)); });
        if (ranking == count_of(grouping.rows)) {
            grouping.names.emplace_back(names[ranking]);
            grouping.rows.emplace_back();
        }
        grouping.rows[ranking].push_back(row);
    }
    note_look_alikes(names, 0, "rankings", table.intake());
    return grouping;
}

std::vector<bool> find_directions(const Table &table, const Roles &roles,
                                  const std::vector<std::string> &names) {
    const std::string_view given = trimmed(table.options().lower_is_better);
    if (roles.value < 0) {
        if (!given.empty() || !table.options().unlisted.empty()) {
            throw table.intake().error(
                0, "`lower_is_better` and `unlisted` need a column of values", Fault::option);
        }
        return {};
    }
    const std::string_view heading = table.heading(roles.value);
    const bool names_column = !given.empty() &&
                              std::find(names.begin(), names.end(), given) == names.end() &&
                              (same_word(given, heading) || parse_whole(given) == roles.value + 1);
    std::vector<bool> lower(names.size(), true);
    return names_column || names_ranks(heading) ? lower : lower_by_name(table, names);
}

double weight_of(const Table &table, const NumberReader &numbers, const std::vector<int> &rows,
                 int column) {
    const double weight = column < 0 ? 1 : numbers.weight(rows.front(), column);
    for (const int row : rows) {
        if (column >= 0 && numbers.weight(row, column) != weight) {
            throw table.error(row, column,
                              "this ranking has the weight " + format_number(weight) + " on line " +
                                  std::to_string(table.line(rows.front())));
        }
    }
    return weight;
}

} // namespace

void read_long_table(Table &table) {
    table.choose_headings(all_items(table.width()));
    const Roles roles = find_roles(table);
    table.require_cells({roles.ranking, roles.item.front(), roles.value});
    Columns numeric{roles.value, roles.weight};
    numeric.erase(std::remove(numeric.begin(), numeric.end(), -1), numeric.end());
    const NumberReader numbers(table, numeric);
    const Grouping grouping = group_rows(table, roles.ranking);
    const std::vector<bool> lower = find_directions(table, roles, grouping.names);

    Intake &intake = table.intake();
    ScoredRanking ranking(table, numbers);
    std::vector<int> last_row; // by item
    for (int index = 0; index < count_of(grouping.rows); ++index) {
        const std::vector<int> &rows = grouping.rows[index];
        for (const int row : rows) {
            const std::string label = table.label(row, roles.item);
            const Item item =
                table.at(row, roles.item.front(), [&] { return intake.profile().add_item(label); });
            last_row.resize(intake.profile().item_count(), -1);
            if (last_row[item] >= 0 && intake.options().duplicates == Duplicates::error &&
                table.cell(last_row[item], roles.ranking) == grouping.names[index]) {
                throw table.error(row, roles.item.front(),
                                  "the ranking " + quoted(grouping.names[index]) + " already has " +
                                      quoted(label) + " on line " +
                                      std::to_string(table.line(last_row[item])) +
                                      "; set `duplicates` to first to keep its best place");
            }
            last_row[item] = row;
            if (roles.value >= 0) {
                ranking.add(item, row, roles.value);
            } else {
                intake.push(item, row);
            }
        }
        const double weight = weight_of(table, numbers, rows, roles.weight);
        if (roles.value >= 0) {
            ranking.close(grouping.names[index], rows.front(), lower[index], weight);
        } else {
            const int added = intake.close(table.line(rows.front()), weight);
            intake.profile().set_name(added, grouping.names[index]);
        }
    }
}

} // namespace kcf
