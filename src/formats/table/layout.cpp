#include "formats/table/layout.hpp"

#include "formats/look_alikes.hpp"
#include "formats/option_use.hpp"
#include "support/text.hpp"

#include <cmath>

namespace kcf {
namespace {

bool is_grid(Format format) {
    return format == Format::scores || format == Format::ranks || format == Format::names;
}

bool has_ranking_columns(const Layout &layout) {
    return is_grid(layout.format) && layout.axis == Axis::columns;
}

// One name or number, as against pairs or a number for each ranking.
bool names_one_thing(const Table &table, std::string_view weights) {
    const std::vector<ListPart> parts = list_parts(table.protected_list(weights));
    return parts.size() == 1 &&
           (!contains(parts[0].text, "=") || !table.find("weights", parts[0]).empty());
}

int row_of_weights(const Table &table, const Layout &layout) {
    const std::string wanted = list_parts(table.options().weights).front().text;
    std::string storage;
    for (int row = 0; row < table.row_count() && layout.format != Format::names; ++row) {
        if (same_word(table.label(row, layout.labels, storage), wanted)) {
            return row;
        }
    }
    throw table.intake().error(0, "each column is a ranking here, so `weights` takes NAME=WEIGHT "
                                  "pairs, a number for each column, or the label of a row; no row "
                                  "is called " +
                                      quoted(wanted));
}

// Ties the names in an option's list to the table's columns. A lone ranking's may be another
// source's, so only a table of several refuses a name that it lacks.
void find_columns(const Table &table, const Layout &layout, const char *option,
                  RankingValues &values) {
    const bool several = has_ranking_columns(layout) && layout.data.size() > 1;
    for (RankingValues::Named &entry : values.named()) {
        const bool weighs = std::string_view(option) == "weights";
        if (layout.axis == Axis::rows || (weighs && !several && parse_whole(entry.name))) {
            continue;
        }
        const Columns found = table.find(option, {entry.name, entry.in_quotes});
        const auto stray = std::find_if(found.begin(), found.end(),
                                        [&](int column) { return !holds(layout.data, column); });
        if (stray == found.end()) {
            entry.columns = found;
        } else if (has_ranking_columns(layout) && !entry.is_source) {
            throw table.intake().error(0, std::string("`") + option + "` names " +
                                              quoted(table.name(*stray)) +
                                              ", which is not a ranking");
        }
        if (found.empty() && several && !weighs && !entry.is_source) {
            throw table.no_column(option, entry.name);
        }
    }
}

void set_up_weights(const Table &table, Layout &layout) {
    Intake &intake = table.intake();
    const std::string &list = table.options().weights;
    if (list.empty() || layout.weight_column >= 0) {
        return;
    }
    if (has_ranking_columns(layout) && names_one_thing(table, list) && !parse_ratio(list)) {
        layout.weight_row = row_of_weights(table, layout);
        return;
    }
    RankingValues weights = intake.values_of_weights();
    find_columns(table, layout, "weights", weights);
    if (has_ranking_columns(layout) && layout.data.size() > 1 && weights.named().empty()) {
        layout.column_weights = weights.take_series(intake.log());
        if (layout.column_weights.size() != layout.data.size()) {
            throw intake.error(0,
                               "`weights` needs a weight for each of the " +
                                   counted(count_of(layout.data), "column") +
                                   " that are rankings here, or NAME=WEIGHT pairs",
                               Fault::option);
        }
    }
    intake.weigh_by(std::move(weights));
}

// A row is left out if `na` spells its label, or if it has neither a label nor a value.
bool is_left_out(const Table &table, const Layout &layout, int row, std::string &storage) {
    const Columns &columns = layout.axis == Axis::rows ? layout.names : layout.labels;
    if (columns.empty() || layout.format == Format::names || layout.format == Format::pairs) {
        return false;
    }
    const std::string_view label = table.label(row, columns, storage);
    const auto is_gap = [&](int column) { return std::isnan(layout.numbers.at(row, column)); };
    if (label.empty()) {
        return layout.axis == Axis::columns &&
               (table.gaps().is_named_missing("NA") ||
                std::all_of(layout.data.begin(), layout.data.end(), is_gap));
    }
    return !table.options().na.empty() && table.gaps().is_named_missing(label) && !is_number(label);
}

std::vector<int> rows_in_use(const Table &table, const Layout &layout) {
    std::vector<int> rows;
    rows.reserve(table.row_count());
    std::string storage;
    for (int row = 0; row < table.row_count(); ++row) {
        if (row != layout.weight_row && !is_left_out(table, layout, row, storage)) {
            rows.push_back(row);
        }
    }
    const int left_out = table.row_count() - count_of(rows) - (layout.weight_row < 0 ? 0 : 1);
    if (rows.empty()) {
        throw table.intake().error(0, "no row of data is left");
    }
    if (left_out > 0) {
        table.intake().note(0, "left out for a missing label: " + counted(left_out, "row"));
    }
    return rows;
}

// Groups come in the order in which they first appear.
RowGroups grouped(const Table &table, const Layout &layout, const std::vector<int> &rows) {
    Labels problems;
    Labels names;
    std::map<std::pair<Item, Item>, int> group_of_key;
    std::vector<int> group_of(rows.size());
    std::string storage;
    const auto id_in = [&](Labels &known, const Columns &columns, int row) {
        return columns.empty() ? 0 : table.at(row, columns.front(), [&] {
            return known.intern(table.label(row, columns, storage));
        });
    };
    RowGroups groups{std::vector<int>(rows.size()), {0}};
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const std::pair key{id_in(problems, layout.by, rows[at]),
                            id_in(names, layout.names, rows[at])};
        group_of[at] = group_of_key.try_emplace(key, count_of(group_of_key)).first->second;
        groups.starts.resize(group_of_key.size() + 1);
        ++groups.starts[group_of[at]];
    }
    std::partial_sum(groups.starts.begin(), groups.starts.end(), groups.starts.begin());
    for (std::size_t at = rows.size(); at-- > 0;) {
        groups.rows[--groups.starts[group_of[at]]] = rows[at];
    }
    note_look_alikes(problems, 0, "problems", table.intake());
    note_look_alikes(names, 0, "rankings", table.intake());
    return groups;
}

void set_directions(const Table &table, Layout &layout) {
    Intake &intake = table.intake();
    const auto parsed = [&](const char *option, const std::string &list) {
        RankingValues flags =
            RankingValues::flags(option, table.protected_list(list), intake.source(), intake.log());
        find_columns(table, layout, option, flags);
        return flags;
    };
    const RankingValues lower = parsed("lower_is_better", table.options().lower_is_better);
    const RankingValues higher = parsed("higher_is_better", table.options().higher_is_better);
    const auto conflict = [&] {
        return intake.error(0, "`lower_is_better` and `higher_is_better` name the same ranking",
                            Fault::option);
    };
    if (lower.all() && higher.all()) {
        throw conflict();
    }
    layout.stated.assign(layout.ranking_count(), lower.all() || higher.all());
    layout.lower.assign(layout.ranking_count(),
                        lower.all() || (layout.lower_by_default && !higher.all()));
    std::map<std::string, int> counts; // by problem
    std::string storage;
    for (int ranking = 0; ranking < layout.ranking_count() && !(lower.empty() && higher.empty());
         ++ranking) {
        const std::string problem(table.label(layout.rows_of(ranking)[0], layout.by, storage));
        const int index = counts.try_emplace(problem, intake.rankings_in(problem)).first->second++;
        const std::string_view name = layout.name_of(table, ranking, storage);
        const auto down = lower.of(name, layout.column_of(ranking), index);
        const auto up = higher.of(name, layout.column_of(ranking), index);
        if (down && up && down->value == up->value) {
            throw conflict();
        }
        if (down || up) {
            layout.stated[ranking] = true;
            layout.lower[ranking] = down ? down->value == 1 : up->value == 0;
        }
    }
}

} // namespace

Columns Layout::taken() const {
    Columns all = by;
    all.insert(all.end(), names.begin(), names.end());
    all.insert(all.end(), labels.begin(), labels.end());
    all.push_back(weight_column);
    return all;
}

std::vector<double> Layout::values_of(int ranking) const {
    std::vector<double> values;
    for_each_value(ranking, [&](double value) { values.push_back(value); });
    return values;
}

std::string_view Layout::name_of(const Table &table, int ranking, std::string &storage) const {
    if (!has_ranking_columns(*this)) {
        return table.label(rows_of(ranking)[0], names, storage);
    }
    const std::string_view source = table.intake().source();
    return data.size() == 1 && !source.empty() ? source : table.heading(column_of(ranking));
}

Layout start_layout(const Table &table) {
    const InputOptions &options = table.options();
    Layout layout;
    layout.format = options.format;
    layout.axis = is_grid(layout.format)           ? ranking_axis(options)
                  : layout.format == Format::pairs ? Axis::rows
                                                   : Axis::columns;
    layout.lower_by_default = layout.format == Format::ranks;
    layout.by = table.select("by", options.by);
    const bool by_row = !has_ranking_columns(layout) && layout.format != Format::trec &&
                        layout.format != Format::matrix;
    if (by_row && names_one_thing(table, options.weights)) {
        layout.weight_column = table.select_one("weights", options.weights);
    }
    return layout;
}

void complete_layout(Table &table, Layout &layout) {
    const bool has_outcome = layout.format == Format::pairs && layout.data.size() == 1;
    Columns numeric = layout.format == Format::names || has_outcome ? Columns() : layout.data;
    numeric.insert(numeric.end(), layout.weight_column < 0 ? 0 : 1, layout.weight_column);
    if (layout.format != Format::names) {
        Columns needed = layout.taken();
        needed.insert(needed.end(), layout.data.begin(), layout.data.end());
        table.require_cells(needed);
    }
    layout.numbers = Numbers(table, numeric,
                             layout.format == Format::ranks || layout.format == Format::long_table);
    set_up_weights(table, layout);
    std::vector<int> rows = rows_in_use(table, layout);
    if (layout.axis == Axis::rows) {
        layout.groups = {std::move(rows), {}};
    } else {
        layout.groups = grouped(table, layout, rows);
    }
    if (layout.format == Format::names || layout.format == Format::pairs) {
        return;
    }
    const InputOptions &options = table.options();
    if (!layout.data.empty()) {
        set_directions(table, layout);
    } else if (options.cutoff ||
               !(options.lower_is_better + options.higher_is_better + options.unlisted).empty()) {
        throw table.intake().error(
            0,
            "`columns` must name a column of values for a direction, a cut-off or unlisted cells",
            Fault::option);
    }
}

} // namespace kcf
