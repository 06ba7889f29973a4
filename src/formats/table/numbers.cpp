#include "formats/table/numbers.hpp"

#include "model/limits.hpp"
#include "support/text.hpp"

#include <cmath>

namespace kcf {
namespace {

// Beside 850, 1.200 may have a point between thousands.
bool mixes_points_with_whole_numbers(const Table &table, int column) {
    const CellTexts cells = table.sample(column);
    const auto has_point = [](std::string_view text) { return contains(text, "."); };
    const auto is_large = [](std::string_view text) { return parse_whole(text).value_or(0) > 1; };
    return std::any_of(cells.begin(), cells.end(), has_point) &&
           std::any_of(cells.begin(), cells.end(), is_large);
}

DecimalMark find_mark(const Table &table, const Columns &columns) {
    const auto any_cell = [&](const auto &test) {
        for (int row = 0; row < table.row_count(); ++row) {
            for (const int column : columns) {
                if (test(table.cell(row, column))) {
                    return true;
                }
            }
        }
        return false;
    };
    const auto needed = [&](DecimalMark mark, DecimalMark other) {
        return any_cell([&](std::string_view text) {
            return std::any_of(text.begin(), text.end(),
                               [](char byte) { return byte == '.' || byte == ','; }) &&
                   read_number(text, mark) && !read_number(text, other) &&
                   !table.gaps().is_gap(text);
        });
    };
    const bool point = needed(DecimalMark::point, DecimalMark::comma);
    const auto occurs = [&](char mark) {
        return any_cell([&](std::string_view text) {
            return std::find(text.begin(), text.end(), mark) != text.end();
        });
    };
    if (!occurs(',')) {
        const auto mixes = [&](int column) {
            return mixes_points_with_whole_numbers(table, column);
        };
        return !point && occurs('.') && std::any_of(columns.begin(), columns.end(), mixes)
                   ? DecimalMark::recognise
                   : DecimalMark::point;
    }
    if (point == needed(DecimalMark::comma, DecimalMark::point)) {
        return DecimalMark::recognise;
    }
    return point ? DecimalMark::point : DecimalMark::comma;
}

std::string advice_on(const Table &table, int row, int column, bool places) {
    const CellTexts cells = table.sample(column);
    const bool among_numbers = std::any_of(cells.begin(), cells.end(), is_number);
    std::string advice =
        table.options().format == Format::trec
            ? "; a TREC run has the columns query, Q0, document, rank, score and tag"
        : among_numbers ? "; add it to `na` if it means missing, or choose the data with `columns`"
                        : "; choose the data with `columns` and the labels with `label`, or add it "
                          "to `na` if it means missing";
    if (places && std::none_of(cells.begin(), cells.end(), has_digit)) {
        advice.replace(0, 1,
                       "; if it is a place, write it with its number first, as in 1st or 1., since "
                       "only English words for places are known; else");
    }
    return advice + (row == 0 && !table.has_header() ? "; if this row is the header, set "
                                                       "`header` to yes"
                                                     : "");
}

} // namespace

DecimalMark decimal_mark(const Table &table, const Columns &columns) {
    const DecimalMark given = table.options().decimal;
    return given == DecimalMark::recognise ? find_mark(table, columns) : given;
}

CellNumber number_in(const Table &table, int row, int column, DecimalMark mark, bool places) {
    const std::string_view text = table.cell(row, column);
    const bool settled = mark != DecimalMark::recognise;
    const auto first = read_number(text, settled ? mark : DecimalMark::point);
    const auto second = settled ? first : read_number(text, DecimalMark::comma);
    if (first && second && first->value != second->value) {
        throw table.error(row, column,
                          quoted(text) + " may be " + format_number(first->value) + " or " +
                              format_number(second->value) + "; set `decimal` to point or comma");
    }
    if (first || second) {
        return first ? *first : *second;
    }
    const int place = places ? place_named(text) : 0;
    if (place == 0 || place > std::max(table.width(), table.row_count())) {
        throw table.error(row, column,
                          quoted(text) +
                              (is_too_large(text)
                                   ? " is out of range: numbers end near 1e308"
                                   : " is not a number" + advice_on(table, row, column, places)));
    }
    return {static_cast<double>(place), false};
}

Numbers::Numbers(const Table &table, const Columns &columns, bool places)
    : values_(table.width()), owned_(table.width()) {
    const Gaps &gaps = table.gaps();
    Columns texts;
    for (const int column : columns) {
        const double *given = table.numbers(column);
        std::vector<double> &owned = owned_[column];
        if (given == nullptr) {
            texts.push_back(column);
            owned.assign(table.row_count(), NAN);
        } else if (gaps.has_numbers()) {
            owned.assign(given, given + table.row_count());
            std::replace_if(
                owned.begin(), owned.end(), [&](double value) { return gaps.is_gap(value); }, NAN);
        }
        values_[column] = owned.empty() ? given : owned.data();
    }
    const DecimalMark mark = decimal_mark(table, texts);
    for (int row = 0; row < table.row_count(); ++row) {
        for (const int column : texts) {
            const std::string_view text = table.cell(row, column);
            if (const int small = gaps.has_numbers() ? -1 : small_whole(text); small >= 0) {
                owned_[column][row] = small;
            } else if (!gaps.is_gap(text)) {
                const CellNumber number = number_in(table, row, column, mark, places);
                owned_[column][row] = number.value;
                has_percent_ = has_percent_ || number.percent;
            }
        }
    }
}

double Numbers::weight(const Table &table, int row, int column) const {
    const double value = at(row, column);
    if (value >= 0 && value <= max_weight) {
        return has_percent_ && ends_with(table.cell(row, column), "%") ? value / 100 : value;
    }
    const std::string_view text = table.cell(row, column);
    throw table.error(row, column,
                      "a weight is a number from 0 to " + format_number(max_weight) + ", not " +
                          (text.empty() ? "a blank" : quoted(text)));
}

} // namespace kcf
