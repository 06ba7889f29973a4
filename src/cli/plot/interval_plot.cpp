#include "output/field.hpp"
#include "plot/plot.hpp"
#include "plot/svg.hpp"
#include "text.hpp"

#include <algorithm>
#include <cmath>

namespace cli {
namespace {

constexpr double axis_width = 440;
constexpr double share_width = 70;
constexpr int most_ticks = 12;
constexpr const char *interval_colour = "#8db4de";

// 1, 2 or 5 times a power of ten.
int tick_step(double last_rank) {
    for (int power = 1;; power *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (last_rank <= most_ticks * factor * power) {
                return factor * power;
            }
        }
    }
}

// A bar is a little longer than its interval, so that one of a single rank still shows.
void draw_interval(Figure &figure, double from, double to, double y) {
    figure.line(from - 6, y, to + 6, y, interval_colour, 10);
}

// The places of ranks from 1 to the last that is drawn.
struct Axis {
    double left;
    double last_rank;

    double x_of(double rank) const { return left + 8 + axis_width * (rank - 1) / (last_rank - 1); }
};

Axis draw_axis(Figure &figure, const Result &result) {
    const Field rank(result, "rank");
    const Field high(result, "rank_high");
    const Field range(result, "rank_range");
    Axis axis{figure.left(), 2};
    for (const int item : figure.items()) {
        for (const double end :
             {rank.number(item), high.number(item), range.number(2 * item + 1)}) {
            axis.last_rank = std::fmax(axis.last_rank, end);
        }
    }
    const double top = figure.row_top(0);
    const int step = tick_step(axis.last_rank);
    for (int tick = 1; tick <= axis.last_rank; tick = (tick / step + 1) * step) {
        figure.line(axis.x_of(tick), top, axis.x_of(tick), figure.bottom(), "#e4e7eb");
        figure.text(axis.x_of(tick), top - 10, std::to_string(tick), {Anchor::middle, muted, 11});
    }
    return axis;
}

void draw_intervals(Figure &figure, const Axis &axis, const Result &result) {
    const Field low(result, "rank_low");
    const Field high(result, "rank_high");
    if (std::isnan(low.number(0))) {
        return;
    }
    for (std::size_t row = 0; row < figure.items().size(); ++row) {
        const int item = figure.items()[row];
        draw_interval(figure, axis.x_of(low.number(item)), axis.x_of(high.number(item)),
                      figure.row_middle(row));
    }
    const Figure::Point at = figure.key("the middle " + percent(result.number("level")) +
                                        " of the item's ranks in the resamples");
    draw_interval(figure, at.x + 6, at.x + 18, at.y);
}

void draw_ranks(Figure &figure, const Axis &axis, const Result &result) {
    const Field rank(result, "rank");
    const Field range(result, "rank_range");
    for (std::size_t row = 0; row < figure.items().size(); ++row) {
        const int item = figure.items()[row];
        const double y = figure.row_middle(row);
        if (range.number(2 * item) < range.number(2 * item + 1)) {
            figure.line(axis.x_of(range.number(2 * item)), y, axis.x_of(range.number(2 * item + 1)),
                        y, accent, 2);
        }
        figure.dot(axis.x_of(rank.number(item)), y, 4, accent, "#fff");
    }
    const Figure::Point at = figure.key("rank in the consensus of all the input, on its range");
    figure.line(at.x, at.y, at.x + 24, at.y, accent, 2);
    figure.dot(at.x + 12, at.y, 4, accent, "#fff");
}

void draw_top_shares(Figure &figure, double right, const Result &result) {
    const std::string top = exact_number(result.number("top"));
    const double *shares = result.numbers("top_share");
    figure.text(right, figure.row_top(0) - 10, "In top " + top, {Anchor::end, muted});
    for (std::size_t row = 0; row < figure.items().size(); ++row) {
        figure.text(right, figure.row_middle(row), whole_percent(shares[figure.items()[row]]) + "%",
                    {Anchor::end, ink, 11});
    }
    figure.key("In top", "share of the resamples that put the item among the best " + top);
}

} // namespace

std::string interval_plot(const Problem &problem) {
    const Result &result = problem.result;
    const bool resampled = result.number("resamples") > 0;
    const std::string resamples = std::string(result.text("resampling")) + " resample";
    Figure figure(problem,
                  resampled
                      ? "Rank intervals from " + counted(result.number("resamples"), resamples)
                      : "Consensus",
                  22);
    const Axis axis = draw_axis(figure, result);
    const double right = axis.x_of(axis.last_rank) + 10 + (resampled ? share_width : 0);
    draw_intervals(figure, axis, result);
    draw_ranks(figure, axis, result);
    if (resampled) {
        draw_top_shares(figure, right, result);
    }
    return figure.finish(right);
}

} // namespace cli
