// Numbers that may run the other way than they would be read.
#include "formats/doubt/doubt.hpp"
#include "formats/guess/guess.hpp"
#include "support/text.hpp"

#include <array>
#include <cmath>

namespace kcf {
namespace {

using namespace vocabulary;
using Values = std::vector<double>;

bool is_whole_or_half(double value) {
    return 2 * value == std::floor(2 * value);
}

// Files list the best first, so values that rise down the rows speak for lower.
bool rise(const Values &values, int least_count) {
    return std::is_sorted(values.begin(), values.end()) && distinct_in(values) >= least_count;
}

bool look_like_p_values(std::string_view heading, const Values &values) {
    const auto below = [&](double limit) {
        return count_in(values, [&](double value) { return value > 0 && value <= limit; });
    };
    return all_in(values, [](double value) { return value >= 0 && value <= 1; }) &&
           ((mentions(heading, p_values) && !has_digit(heading) && below(0.99) > 0) ||
            below(1e-4) > 0 || 4 * below(1e-3) > count_of(values) ||
            2 * below(1e-2) > count_of(values));
}

// Why higher might not be better in these values, or null. A few small scores can be 1 to k by
// chance, so it takes `least_ranks` of them.
const char *doubt_about(std::string_view heading, const Values &values, int least_ranks) {
    if (is(heading, "score rating point")) {
        return nullptr;
    }
    if (look_like_p_values(heading, values)) {
        return "look like p-values";
    }
    const bool headed = mentions(heading, ranks) ||
                        (mentions(heading, maybe_ranks) && all_in(values, is_whole_or_half));
    const bool from_1 = all_in(values, [](double value) { return value >= 1; });
    return (headed && from_1 && !mentions(heading, scores)) ||
                   (count_of(values) >= least_ranks && rank_likeness(values) > 0)
               ? "look like ranks"
               : nullptr;
}

// In a long table the format gives no direction, so any small whole numbers may be ranks.
const char *doubt_in_long(const Table &table, std::string_view heading, const Values &values) {
    if (mentions(heading, "score rating point")) {
        return nullptr;
    }
    const bool whole = all_in(values, is_whole_or_half);
    const auto [least, most] = std::minmax_element(values.begin(), values.end());
    if (whole && *least >= 0 && *least <= 1 && *least < *most && *most <= table.row_count()) {
        return "look like ranks";
    }
    return mentions(heading, costs)                              ? "look like costs"
           : rise(values, whole ? 3 : 5) && !is(heading, scores) ? "rise down the rows"
                                                                 : doubt_about(heading, values, 3);
}

[[noreturn]] void refuse_rank(const Table &table, double rank, const char *otherwise) {
    const std::string text = format_number(rank);
    throw table.intake().error(
        0, "some ranks are " + text + "; set `na` to " + text +
               " if that means unranked, or `lower_is_better` to all if it is " + otherwise);
}

// Ranks from 0 have one 0 in every ranking, and a slip of the pen is rare. Any other 0, and any
// negative rank, may mark the unranked.
void question_low_ranks(const Table &table, const Layout &layout) {
    std::array<int, 3> by_zeros{}; // rankings with none, one and more
    double least = 1;
    for (int ranking = 0; ranking < layout.ranking_count(); ++ranking) {
        int filled = 0;
        int zeros = 0;
        layout.for_each_value(ranking, [&](double value) {
            least = std::min(least, value);
            zeros += value == 0 ? 1 : 0;
            filled = 1;
        });
        by_zeros[std::min(zeros, 2)] += filled;
    }
    if (least > 0 || (least == 0 && by_zeros[0] + by_zeros[2] == 0)) {
        return;
    }
    if (least == 0 && by_zeros[2] == 0 && 50 * by_zeros[1] < by_zeros[0]) {
        return table.intake().note(
            0, "a rank of 0, in " + counted(by_zeros[1], "ranking") +
                   ", is taken as the best; set `na` to 0 if it means unranked");
    }
    refuse_rank(table, least, "the best rank");
}

// So may one value, such as 99, that is far beyond all the others and the number of items.
void question_high_ranks(const Table &table, const Layout &layout) {
    double most = 0;
    double next = 0;
    int uses = 0;
    std::size_t places = 0;
    for (int ranking = 0; ranking < std::min(layout.ranking_count(), sampled_rows); ++ranking) {
        places =
            std::max(places, layout.rows_of(ranking).size() * layout.columns_of(ranking).size());
        layout.for_each_value(ranking, [&](double value) {
            next = value > most ? most : value < most ? std::max(next, value) : next;
            uses = value > most ? 1 : uses + (value == most ? 1 : 0);
            most = std::max(most, value);
        });
    }
    if (uses > 1 && next <= static_cast<double>(places) && most > 2 * static_cast<double>(places)) {
        refuse_rank(table, most, "a rank");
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

// Three values from 1 to 3 are enough if all rankings are such.
int least_ranks(const Layout &layout) {
    return all_in(all_items(std::min(layout.ranking_count(), sampled_rows)),
                  [&](int ranking) { return rank_likeness(layout.values_of(ranking)) == 2; })
               ? 3
               : 5;
}

// A first column that rises may number the rows, however few they are.
const char *doubt_in_column(const Layout &layout, int column, std::string_view heading,
                            const Values &values, int least) {
    const bool numbers_rows = column == layout.data.front() && rise(values, 3);
    const char *doubt = doubt_about(heading, values, numbers_rows ? 3 : least);
    const bool rises_alone =
        layout.data.size() == 1 && rise(values, 8) && !mentions(heading, scores);
    return doubt == nullptr && rises_alone ? "rise down the rows" : doubt;
}

// Each column of scores is judged by itself; rows, and groups of rows, by their majority.
void question_higher(const Table &table, const Layout &layout) {
    const bool by_column = layout.format == Format::scores && layout.axis == Axis::columns;
    const int least = least_ranks(layout);
    const int judged = std::min(layout.ranking_count(), sampled_rows);
    std::string storage;
    for (int ranking = 0, doubts = 0; ranking < judged; ++ranking) {
        const Values values = layout.stated[ranking] ? Values() : layout.values_of(ranking);
        const int column = layout.column_of(ranking);
        const char *doubt =
            values.empty() ? nullptr
            : column < 0   ? doubt_about(layout.name_of(table, ranking, storage), values, least)
            : by_column    ? doubt_in_column(layout, column, table.heading(column), values, least)
                           : doubt_in_long(table, table.heading(column), values);
        if (doubt != nullptr && (by_column || 2 * ++doubts >= judged)) {
            const char *advice = by_column && layout.data.size() > 1
                                     ? "name every such column in `lower_is_better` or "
                                       "`higher_is_better`, or choose others with `columns`"
                                     : "set `lower_is_better` or `higher_is_better` to all";
            throw table.error(-1, column,
                              std::string("the values ") + doubt +
                                  ", but would be read as higher is better; " + advice);
        }
    }
}

} // namespace

void question_directions(const Table &table, const Layout &layout) {
    if (all_in(layout.stated, [](bool stated) { return stated; })) {
        return;
    }
    if (layout.format == Format::trec) {
        question_run(table, layout);
    } else if (layout.lower_by_default) {
        question_low_ranks(table, layout);
        question_high_ranks(table, layout);
    } else {
        question_higher(table, layout);
    }
}

} // namespace kcf
