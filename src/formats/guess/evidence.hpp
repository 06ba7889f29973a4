// Tests of cells and numbers that need no language.
#pragma once

#include "formats/table/table.hpp"

#include <functional>
#include <set>

namespace kcf {

template <class Values, class Test>
int count_in(const Values &values, const Test &test) {
    return static_cast<int>(std::count_if(values.begin(), values.end(), test));
}

template <class Values, class Test>
bool all_in(const Values &values, const Test &test) {
    return std::all_of(values.begin(), values.end(), test);
}

template <class Values, class Test>
Values those_in(Values values, const Test &test) {
    values.erase(std::remove_if(values.begin(), values.end(), std::not_fn(test)), values.end());
    return values;
}

template <class Values>
int distinct_in(const Values &values) {
    return count_of(std::set(values.begin(), values.end()));
}

// What the first rows show of a column.
struct ColumnEvidence {
    ColumnEvidence(const Table &table, int column);

    std::string_view heading;
    CellTexts cells; // without the gaps
    bool whole;      // all are whole numbers
    bool distinct;
    bool unnamed; // as R and pandas leave their row names
};

bool is_whole(std::string_view cell);
bool holds_words(const Table &table, int column);      // mostly
std::vector<double> values_of(const CellTexts &cells); // 0 for any other text

// Whether the cells are 1, 2, 3 and so on, or the same from 0.
bool count_up(const CellTexts &cells);

// Whether they are distinct whole numbers that the others do not resemble, as years or gene ids
// are beside scores.
bool look_like_ids(const CellTexts &cells, const CellTexts &others);

// For each column, whether its cells stand in no other. Choices move between columns; voters,
// dates and counts do not.
std::vector<bool> columns_apart(const Table &table);

// 2 if the values are 1 to k in some order; 1 if they are ranks with some ties; else 0.
int rank_likeness(std::vector<double> values);

} // namespace kcf
