// What each part of a table means. The options and formats/guess work it out, and may ask;
// read_table() then follows it and guesses nothing; describe() tells it to the user.
#pragma once

#include "formats/table/numbers.hpp"

#include <cmath>

namespace kcf {

// A table's rows in groups, each in the table's order.
struct RowGroups {
    std::vector<int> rows;
    std::vector<int> starts; // of each group, and the end; empty if each row is a group

    int size() const { return starts.empty() ? count_of(rows) : count_of(starts) - 1; }
    Span<int> operator[](int group) const {
        return starts.empty() ? Span<int>(&rows[group], 1)
                              : Span<int>(&rows[starts[group]], starts[group + 1] - starts[group]);
    }
};

// How one column of a table of pairs tells who won.
struct Outcomes {
    enum class Kind { winner_label, result, side }; // such as Ada; 2-1; left
    Kind kind = Kind::winner_label;
    std::vector<std::string> first_wins;
    std::vector<std::string> second_wins;
    std::vector<std::string> draws;
};

// A ranking is a group of rows with either all data columns (its axis is rows, and each row is a
// group) or one of them (its axis is columns). So the long layout is one data column, with the rows
// grouped by the columns that name the rankings.
struct Layout {
    Format format = Format::scores;
    Axis axis = Axis::columns;

    Columns by;     // name each row's problem
    Columns names;  // name each row's ranking
    Columns labels; // name each row's item; in pairs, the two sides
    Columns data;   // in pairs: none, the outcome, or the two scores
    int weight_column = -1;
    int weight_row = -1;

    RowGroups groups;
    Numbers numbers;                    // of the data and the weights
    std::vector<double> column_weights; // by data column, if they were listed
    bool lower_by_default = false;
    std::vector<bool> lower;        // by ranking: whether a smaller value is better
    std::vector<bool> stated;       // by ranking: whether an option says so
    std::vector<std::string> items; // by data column, where the header has the labels
    char packing = 0;               // in names: what parts the places of a ranking in one cell
    Outcomes outcomes;

    int rankings_in_group() const { return axis == Axis::rows ? 1 : std::max(1, count_of(data)); }
    int ranking_count() const { return groups.size() * rankings_in_group(); }
    Span<int> rows_of(int ranking) const { return groups[ranking / rankings_in_group()]; }
    Span<int> columns_of(int ranking) const {
        return axis == Axis::rows || data.empty() ? data
                                                  : Span<int>(&data[ranking % data.size()], 1);
    }

    // Its one column, or -1.
    int column_of(int ranking) const {
        return axis == Axis::rows || data.empty() ? -1 : columns_of(ranking)[0];
    }

    // The columns that have a role other than data.
    Columns taken() const;

    // A ranking's numbers, without its gaps.
    std::vector<double> values_of(int ranking) const;

    template <class Take>
    void for_each_value(int ranking, const Take &take) const {
        const Span<int> columns = columns_of(ranking);
        for (const int row : rows_of(ranking)) {
            for (const int column : columns) {
                if (const double value = numbers.at(row, column); !std::isnan(value)) {
                    take(value);
                }
            }
        }
    }

    std::string_view name_of(const Table &table, int ranking, std::string &storage) const;
};

// The steps that follow from the options alone.

// The format, the axis, and the columns of `by` and `weights`.
Layout start_layout(const Table &table);

// Once the columns have their roles: reads the numbers, groups the rows, and sets up the
// weights and directions.
void complete_layout(Table &table, Layout &layout);

std::string describe(const Table &table, const Layout &layout);

} // namespace kcf
