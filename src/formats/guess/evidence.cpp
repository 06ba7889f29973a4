#include "formats/guess/evidence.hpp"

#include <cmath>

namespace kcf {

ColumnEvidence::ColumnEvidence(const Table &table, int column)
    : heading(table.heading(column)), cells(table.sample(column)), whole(all_in(cells, is_whole)),
      distinct(distinct_in(cells) == count_of(cells)),
      unnamed(table.has_header() && (heading.empty() || starts_with(heading, "Unnamed: "))) {}

bool is_whole(std::string_view cell) {
    return parse_whole(cell).has_value();
}

bool holds_words(const Table &table, int column) {
    const CellTexts cells = table.numbers(column) == nullptr ? table.sample(column) : CellTexts();
    return 2 * count_in(cells, is_number) < count_of(cells);
}

std::vector<double> values_of(const CellTexts &cells) {
    std::vector<double> values(cells.size());
    std::transform(cells.begin(), cells.end(), values.begin(),
                   [](std::string_view cell) { return value_of(cell).value_or(0); });
    return values;
}

bool count_up(const CellTexts &cells) {
    long long next = !cells.empty() && cells.front() == "0" ? 0 : 1;
    return cells.size() > 1 &&
           all_in(cells, [&](std::string_view cell) { return parse_whole(cell) == next++; });
}

bool look_like_ids(const CellTexts &cells, const CellTexts &others) {
    double largest = 0;
    int fractions = 0;
    for (const double value : values_of(others)) {
        largest = std::max(largest, std::abs(value));
        fractions += value == std::floor(value) ? 0 : 1;
    }
    const auto is_large = [&](std::string_view cell) { return value_of(cell) > 10 * largest; };
    return cells.size() > 1 && all_in(cells, is_whole) && distinct_in(cells) == count_of(cells) &&
           largest > 0 && (count_in(cells, is_large) > 0 || 2 * fractions > count_of(others));
}

std::vector<bool> columns_apart(const Table &table) {
    std::vector<bool> apart(table.width(), true);
    std::map<std::string_view, int> column_of;
    for (const int row : table.first_rows()) {
        for (int column = 0; column < table.extent(row); ++column) {
            const int other = column_of.try_emplace(table.cell(row, column), column).first->second;
            if (other != column && !table.gaps().is_gap(table.cell(row, column))) {
                apart[column] = apart[other] = false;
            }
        }
    }
    return apart;
}

// A tie may take the first of its places, their mean or the last.
int rank_likeness(std::vector<double> values) {
    if (!all_in(values, [&](double value) { return value >= 1 && value <= count_of(values); })) {
        return 0;
    }
    std::sort(values.begin(), values.end());
    int buckets = 0;
    for (int first = 0, end = 0; first < count_of(values); first = end, ++buckets) {
        for (; end < count_of(values) && values[end] == values[first]; ++end) {
        }
        if (values[first] != first + 1 && 2 * values[first] != first + 1 + end &&
            values[first] != end) {
            return 0;
        }
    }
    return buckets < 2 || 2 * buckets <= count_of(values) ? 0 : buckets == count_of(values) ? 2 : 1;
}

} // namespace kcf
