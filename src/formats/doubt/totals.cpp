// Rows and columns that only sum up the others.
#include "formats/doubt/doubt.hpp"
#include "formats/guess/guess.hpp"
#include "support/text.hpp"

#include <cmath>

namespace kcf {
namespace {

using namespace vocabulary;
using Values = std::vector<double>;

// Roughly how likely it is that `total` is the sum or the mean of the values by chance, as far as
// its digits go. Above 1 if it is neither.
double chance_of_summary(Values values, double total) {
    constexpr double neither = 2;
    double unit = 1;
    while (unit > 1e-6 && std::abs(total - unit * std::round(total / unit)) > unit * 1e-4) {
        unit /= 10;
    }
    const int count = count_of(values);
    const double sum = std::accumulate(values.begin(), values.end(), 0.0);
    const double range = *std::max_element(values.begin(), values.end()) -
                         *std::min_element(values.begin(), values.end());
    values.push_back(total);
    if (rank_likeness(std::move(values)) > 0) {
        return neither;
    }
    if (std::abs(sum - total) <= (unit < 1 ? 1.01 * unit : 0.1)) {
        return unit / std::max(std::abs(total), unit) / (count > 2 ? 10 : 1);
    }
    // Among a few whole numbers, such as marks, one is often the rounded mean.
    const double miss = std::abs(sum / count - total);
    const bool exact = miss < 1e-9;
    if (!exact && (miss > 0.51 * unit || (unit == 1 && range <= 20))) {
        return neither;
    }
    return count < 3 || range == 0 ? 1 : std::min(1.0, unit / range * (exact ? 1.0 / count : 2));
}

// Whether line `last` is the sum or the mean of the lines from `first` up to it, in each of `size`
// places, and that is unlikely to be chance.
template <class At>
bool sums_up(int first, int last, int size, const At &at, double most_chance = 0.01) {
    double chance = 1;
    const int others = std::abs(last - first);
    for (int place = 0; place < size && others > 1; ++place) {
        const double total = at(last, place);
        Values values;
        for (int line = first; line != last && std::isfinite(total);
             line += first < last ? 1 : -1) {
            values.insert(values.end(), std::isnan(at(line, place)) ? 0 : 1, at(line, place));
        }
        if (values.empty()) {
            continue;
        }
        const double place_chance = chance_of_summary(std::move(values), total);
        if (place_chance > 1) {
            return false;
        }
        chance *= place_chance;
    }
    return chance < most_chance;
}

// A cross-table may have a last row and a last column of totals, and so still be square.
void question_margins(const Table &table, const Layout &layout) {
    const int last = table.row_count() - 1;
    const auto at = [&](int row, int place) {
        return row == place && row < last
                   ? 0
                   : value_of(table.cell(row, layout.data[place])).value_or(0);
    };
    const auto across = [&](int place, int row) { return at(row, place); };
    if (!table.options().footer && last < 100 && table.has_header() &&
        sums_up(0, last, last, at, 1) && sums_up(0, last, last, across, 1)) {
        throw table.error(last, -1,
                          "this row and its column sum up the others; set `footer` to 1 and choose "
                          "the other columns with `columns`, or set it to 0 to keep them");
    }
}

} // namespace

void question_totals(const Table &table, const Layout &layout) {
    const std::vector<int> &rows = layout.groups.rows;
    const int height = count_of(rows);
    const int width = count_of(layout.data);
    const auto by_row = [&](int row, int at) {
        return layout.numbers.at(rows[row], layout.data[at]);
    };
    const auto by_column = [&](int at, int row) { return by_row(row, at); };
    if (layout.format == Format::matrix) {
        return question_margins(table, layout);
    }
    if ((layout.format != Format::scores && layout.format != Format::ranks) || !layout.by.empty()) {
        return;
    }
    for (int footer = std::min(3, height); footer > 0 && !table.options().footer; --footer) {
        if (sums_up(0, height - footer, width, by_row)) {
            throw table.error(
                rows[height - footer], -1,
                "this row is the sum or the mean of those above it; set `footer` to " +
                    std::to_string(table.row_count() - rows[height - footer]) +
                    " to leave out the rows from here, or to 0 to keep them");
        }
    }
    if (height > 3 && !table.options().footer && sums_up(height - 1, 0, width, by_row)) {
        throw table.error(rows[0], -1,
                          "this row is the sum or the mean of those below it; add its label to "
                          "`na` to leave it out, or set `footer` to 0 to keep it");
    }
    for (const int at : {0, width - 1}) {
        if (layout.format == Format::scores && table.options().columns.empty() &&
            sums_up(width - 1 - at, at, height, by_column)) {
            const std::string cause =
                table.mention({layout.data[at]}) +
                " is the sum or the mean of the others; `columns` chooses which count";
            if (layout.axis == Axis::rows) {
                throw table.intake().error(0, cause);
            }
            table.intake().note(0, cause);
        }
    }
}

void question_last_row(const Table &table) {
    const int last = table.row_count() - 1;
    const std::string_view text = table.cell(last, 0);
    const bool remark = table.options().format != Format::names && table.width() > 1 &&
                        table.extent(last) == 1 && table.follows_gap(last) && !is_number(text);
    if (!table.options().footer && last > 0 &&
        (remark || is(text, totals) || same_word(text, "grand total"))) {
        throw table.error(last, -1,
                          "the last row, " + quoted(text) +
                              ", looks like a total or a remark; set `footer` to the number of "
                              "rows to leave out, or to 0 to keep it");
    }
}

} // namespace kcf
