#include "output/output.hpp"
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

} // namespace

std::string interval_plot(const Problem &problem) {
    const Result &result = problem.result;
    Figure figure(problem, "Rank intervals from " + resampling_phrase(result), 22);
    const double *ranks = result.numbers("rank");
    const double *low = result.numbers("rank_low");
    const double *high = result.numbers("rank_high");
    double last_rank = 2;
    for (const int item : figure.items()) {
        last_rank = std::max({last_rank, ranks[item], high[item]});
    }
    const auto x_of = [&](double rank) {
        return figure.left() + 8 + axis_width * (rank - 1) / (last_rank - 1);
    };
    const double top = figure.row_top(0);
    const int step = tick_step(last_rank);
    for (int rank = 1; rank <= last_rank; rank = (rank / step + 1) * step) {
        figure.line(x_of(rank), top, x_of(rank), figure.bottom(), "#e4e7eb");
        figure.text(x_of(rank), top - 10, std::to_string(rank), {Anchor::middle, muted, 11});
    }
    const double right = x_of(last_rank) + share_width + 10;
    figure.text(right, top - 10, "In top " + exact_number(result.number("top")),
                {Anchor::end, muted});
    for (std::size_t row = 0; row < figure.items().size(); ++row) {
        const int item = figure.items()[row];
        const double y = figure.row_middle(row);
        if (!std::isnan(low[item])) {
            draw_interval(figure, x_of(low[item]), x_of(high[item]), y);
            figure.text(right, y,
                        percent(std::round(100 * result.numbers("top_share")[item]) / 100),
                        {Anchor::end, ink, 11});
        }
        figure.dot(x_of(ranks[item]), y, 4, accent, "#fff");
    }
    Figure::Point at = figure.key("rank in the consensus of all the rankings");
    figure.dot(at.x + 12, at.y, 4, accent, "#fff");
    at = figure.key("the middle " + percent(result.number("level")) +
                    " of the item's ranks in the resamples");
    draw_interval(figure, at.x + 6, at.x + 18, at.y);
    return figure.finish(right);
}

} // namespace cli
