// What a table's numbers say of themselves: which way they run, and which lines only sum up.
#include "formats/doubt/doubt.hpp"
#include "formats/guess/evidence.hpp"
#include "formats/guess/vocabulary.hpp"
#include "support/text.hpp"

#include <cmath>

namespace kcf {
namespace {

using namespace vocabulary;
using Values = std::vector<double>;

// Why higher might not be better in these values, or null. A few small scores can be 1 to k by
// chance, so a short column counts only if it is not `among_small_scores`.
const char *doubt_about(std::string_view heading, const Values &values, bool among_small_scores) {
    const bool shares = all_in(values, [](double value) { return value >= 0 && value <= 1; });
    const auto below = [&](double limit) {
        return count_in(values, [&](double value) { return value > 0 && value <= limit; });
    };
    if (shares && !is(heading, "score rating point") &&
        ((mentions(heading, p_values) && !has_digit(heading) && below(0.99) > 0) ||
         below(1e-4) > 0 || 2 * below(1e-2) > count_of(values))) {
        return "p-values";
    }
    const bool from_1 = all_in(values, [](double value) { return value >= 1; });
    if ((from_1 && mentions(heading, ranks) && !mentions(heading, scores)) ||
        (!is(heading, scores) && rank_likeness(values) > 0 &&
         values.size() > (among_small_scores ? 4 : 2))) {
        return "ranks";
    }
    return nullptr;
}

// In a long table the format gives no direction, so any whole numbers from 1 may be ranks.
const char *doubt_in_long(const Table &table, const Layout &layout, const Values &values) {
    const std::string_view heading = table.heading(layout.data[0]);
    const bool places =
        !values.empty() && *std::min_element(values.begin(), values.end()) <= 1 &&
        distinct_in(values) > 1 && all_in(values, [&](double value) {
            return value >= 0 && value <= table.row_count() && 2 * value == std::floor(2 * value);
        });
    return mentions(heading, costs) ? "costs"
           : places && !mentions(heading, "score rating point")
               ? "ranks"
               : doubt_about(heading, values, false);
}

// A ranking from 0 has one 0. More, or fewer in some, or a negative rank, mark the unranked.
void question_low_ranks(const Table &table, const Layout &layout) {
    std::set<int> zero_counts;
    double least = 1;
    for (int ranking = 0; ranking < layout.ranking_count(); ++ranking) {
        const Values values = layout.values_of(ranking);
        if (!values.empty()) {
            least = std::min(least, *std::min_element(values.begin(), values.end()));
            zero_counts.insert(count_in(values, [](double value) { return value == 0; }));
        }
    }
    if (least < 0 || (least == 0 && zero_counts != std::set{1})) {
        throw table.intake().error(
            0, "some ranks are " + format_number(least) + "; set `na` to " + format_number(least) +
                   " if that means unranked, or `lower_is_better` to all if it is the best rank");
    }
}

// Some runs hold distances, which grow with the rank.
void question_run(const Table &table, const Layout &layout) {
    const Span<int> rows = layout.rows_of(0);
    const auto rank = [&](int row) { return value_of(table.cell(row, 3)).value_or(0); };
    const auto [top, bottom] = std::minmax_element(
        rows.begin(), rows.end(), [&](int one, int other) { return rank(one) < rank(other); });
    if (layout.data[0] == 4 && !layout.stated[0] && rank(*top) < rank(*bottom) &&
        layout.numbers.at(*top, 4) < layout.numbers.at(*bottom, 4)) {
        throw table.error(
            *bottom, 4,
            "the scores grow with the rank; set `lower_is_better` or `higher_is_better` to all");
    }
}

// Whether line `last` is the sum or the mean of the lines from `first` up to it, in each of `size`
// places, as far as its digits go, and that is unlikely to be chance.
template <class At>
bool sums_up(int first, int last, int size, const At &at) {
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
        double unit = 1;
        for (; unit > 1e-6 && std::abs(total - unit * std::round(total / unit)) > unit * 1e-4;
             unit /= 10) {
        }
        const double sum = std::accumulate(values.begin(), values.end(), 0.0);
        const auto [least, most] = std::minmax_element(values.begin(), values.end());
        const bool is_sum = std::abs(sum - total) <= (unit < 1 ? 1.01 * unit : 0.1);
        if (!is_sum && std::abs(sum / count_of(values) - total) > 0.51 * unit) {
            return false;
        }
        chance *=
            std::min(1.0, is_sum ? unit / std::max(std::abs(total), unit) / (others > 2 ? 10 : 1)
                          : others > 2 ? 2 * unit / std::max(*most - *least, unit)
                                       : 1);
    }
    return chance < 0.01;
}

void question_higher(const Table &table, const Layout &layout) {
    const bool is_long = layout.format == Format::long_table;
    // Columns are judged one by one, and other rankings by their majority.
    const bool by_column = !is_long && layout.axis == Axis::columns;
    const std::vector<int> judged = all_items(std::min(layout.ranking_count(), sampled_rows));
    const bool small_scores = !all_in(judged, [&](int ranking) {
        const Values values = layout.values_of(ranking);
        return rank_likeness(values) == 2 || !all_in(values, [](double value) {
                   return value <= 10 && value == std::floor(value);
               });
    });
    int doubts = 0;
    std::string storage;
    for (const int ranking : judged) {
        const Values values = layout.stated[ranking] ? Values() : layout.values_of(ranking);
        const std::string_view name = by_column ? table.heading(layout.column_of(ranking))
                                                : layout.name_of(table, ranking, storage);
        const char *doubt = values.empty() ? nullptr
                            : is_long      ? doubt_in_long(table, layout, values)
                                           : doubt_about(name, values, small_scores);
        if (doubt != nullptr && (by_column || 2 * ++doubts >= count_of(judged))) {
            throw table.error(-1, layout.column_of(ranking),
                              std::string("the values look like ") + doubt +
                                  ", but would be read as higher is better; " +
                                  (by_column && layout.data.size() > 1
                                       ? "name the column in `lower_is_better` or "
                                         "`higher_is_better`, or leave it out with `columns`"
                                       : "set `lower_is_better` or `higher_is_better` to all"));
        }
    }
}

void question_totals(const Table &table, const Layout &layout) {
    const std::vector<int> &rows = layout.groups.rows;
    const int height = count_of(rows);
    const int width = count_of(layout.data);
    const auto by_row = [&](int row, int at) {
        return layout.numbers.at(rows[row], layout.data[at]);
    };
    const auto by_column = [&](int at, int row) { return by_row(row, at); };
    if (layout.format != Format::scores || !layout.by.empty()) {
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
        if (table.options().columns.empty() && sums_up(width - 1 - at, at, height, by_column)) {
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

} // namespace

void question_values(const Table &table, const Layout &layout) {
    question_totals(table, layout);
    if (all_in(layout.stated, [](bool stated) { return stated; })) {
        return;
    }
    if (layout.format == Format::trec) {
        question_run(table, layout);
    } else if (layout.lower_by_default) {
        question_low_ranks(table, layout);
    } else {
        question_higher(table, layout);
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
