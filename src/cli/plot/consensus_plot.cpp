#include "plot/plot.hpp"
#include "plot/svg.hpp"
#include "text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <filesystem>

namespace cli {
namespace {

// More columns than these no longer fit a page.
constexpr int most_rankings_drawn = 64;
constexpr int most_places_drawn = 15;

// Counting places looks at every item of a ranking; past this many looks it takes a sample.
constexpr double most_looks = 2e8;

constexpr double cell_width = 34;
constexpr int longest_heading = 26;
constexpr const char *hatched = "url(#hatch)";

// From pale at 0 to dark blue at 1.
std::string shade(double strength) {
    const auto mix = [&](int pale, int dark) {
        return static_cast<unsigned>(std::lround(pale + (dark - pale) * strength));
    };
    std::array<char, 32> colour{};
    std::snprintf(colour.data(), colour.size(), "#%02x%02x%02x", mix(232, 16), mix(241, 78),
                  mix(250, 146));
    return colour.data();
}

void draw_cell(Figure &figure, double x, double middle, double width, double strength,
               const std::string &content) {
    figure.box(x + 1, middle - Figure::row_height / 2 + 1, width - 2, Figure::row_height - 2,
               shade(strength));
    figure.text(x + width / 2, middle, content,
                {Anchor::middle, strength > 0.58 ? "#fff" : ink, content.size() > 4 ? 8 : 11});
}

void draw_absence(Figure &figure, double x, double middle, double width, int32_t rank) {
    if (rank == KCF_RANK_MISSING) {
        figure.text(x + width / 2, middle, "\xe2\x80\x93", {Anchor::middle, muted});
    } else {
        figure.box(x + 1, middle - 8, width - 2, 16, hatched);
    }
}

void add_shade_key(Figure &figure, const char *meaning) {
    const Figure::Point at = figure.key(meaning);
    for (int step = 0; step < 3; ++step) {
        figure.box(at.x + 8 * step, at.y - 6, 8, 12, shade(1 - 0.45 * step));
    }
}

std::string heading_of(const Problem &problem, int ranking) {
    std::string name = problem.context.ranking_name(ranking);
    // A list is named after its file, of which the folder and the extension say little.
    if (std::find(problem.files.begin(), problem.files.end(), name) != problem.files.end()) {
        name = std::filesystem::path(name).stem();
    }
    const double weight = kcf_ranking_weight(problem.context.get(), ranking);
    return shortened(printable(name), longest_heading) +
           (weight == 1 ? "" : " \xc3\x97" + short_number(weight, 3));
}

std::string each_ranking(const Problem &problem) {
    const int count = problem.context.ranking_count();
    std::vector<std::string> headings;
    double widest = 0;
    for (int ranking = 0; ranking < count; ++ranking) {
        headings.push_back(heading_of(problem, ranking));
        widest = std::max(widest, text_width(headings.back(), 11));
    }
    const bool slanted = widest > cell_width;
    Figure figure(problem, "Consensus of " + counted(count, "ranking"),
                  slanted ? 14 + 0.72 * widest : 20);
    const TextStyle heading_style{slanted ? Anchor::start : Anchor::middle, ink, 11, false,
                                  slanted ? -45 : 0};

    // A logarithmic scale keeps the first places apart when there are many items.
    const double scale = std::log(problem.result.item_count() + 3.0) - std::log(3.0);
    bool any_missing = false;
    bool any_outside = false;
    for (int ranking = 0; ranking < count; ++ranking) {
        const double x = figure.left() + cell_width * ranking;
        figure.text(x + cell_width / 2, figure.row_top(0) - 9, headings[ranking], heading_style);
        const std::vector<int32_t> ranks = problem.context.ranks_in(ranking);
        for (std::size_t row = 0; row < figure.items().size(); ++row) {
            const int32_t rank = ranks[figure.items()[row]];
            if (rank > 0) {
                draw_cell(figure, x, figure.row_middle(row), cell_width,
                          1 - (std::log(rank + 2.0) - std::log(3.0)) / scale, std::to_string(rank));
            } else {
                draw_absence(figure, x, figure.row_middle(row), cell_width, rank);
            }
            any_missing = any_missing || rank == KCF_RANK_MISSING;
            any_outside = any_outside || rank == KCF_RANK_OUT_OF_SCOPE;
        }
    }
    add_shade_key(figure, "the item's rank in that input; darker is better");
    if (any_missing) {
        const Figure::Point at = figure.key("missing from that input");
        draw_absence(figure, at.x, at.y, 24, KCF_RANK_MISSING);
    }
    if (any_outside) {
        const Figure::Point at = figure.key("outside that input's scope: not measured");
        draw_absence(figure, at.x, at.y, 24, KCF_RANK_OUT_OF_SCOPE);
    }
    return figure.finish(figure.left() + cell_width * count);
}

// For each item, the share of the weight that leaves it out, gives it each place, or a lower one.
struct Places {
    static constexpr int lower = most_places_drawn + 1;
    std::vector<std::array<double, lower + 1>> shares;
    int last = 1;
    int step = 1;
};

Places count_places(const Context &context, const std::vector<int> &items) {
    Places places;
    places.shares.resize(items.size());
    places.step = static_cast<int>(std::ceil(static_cast<double>(context.ranking_count()) *
                                             context.item_count() / most_looks));
    double total = 0;
    for (int ranking = 0; ranking < context.ranking_count(); ranking += places.step) {
        const double weight = kcf_ranking_weight(context.get(), ranking);
        const std::vector<int32_t> ranks = context.ranks_in(ranking);
        for (std::size_t row = 0; row < items.size(); ++row) {
            const int place = std::clamp(ranks[items[row]], 0, Places::lower);
            places.shares[row][place] += weight;
            places.last = std::max(places.last, place);
        }
        total += weight;
    }
    for (auto &row : places.shares) {
        for (double &share : row) {
            share = total > 0 ? share / total : 0;
        }
    }
    return places;
}

std::string share_text(double share) {
    return share == 0 ? "" : share < 0.005 ? "<1" : exact_number(std::round(100 * share));
}

std::string place_shares(const Problem &problem) {
    Figure figure(problem, "Consensus of " + counted(problem.context.ranking_count(), "ranking"),
                  36);
    const Places places = count_places(problem.context, figure.items());
    double largest = 0.01;
    for (const auto &row : places.shares) {
        largest = std::max(largest, *std::max_element(row.begin() + 1, row.end()));
    }
    const double top = figure.row_top(0);
    const double right = figure.left() + cell_width * places.last + 60;
    figure.text(figure.left(), top - 27, "Place in the inputs", {Anchor::start, muted});
    figure.text(right - 4, top - 10, "missing", {Anchor::end, muted});
    for (int place = 1; place <= places.last; ++place) {
        const double x = figure.left() + cell_width * (place - 1);
        figure.text(x + cell_width / 2, top - 10,
                    std::to_string(place) + (place == Places::lower ? "+" : ""), {Anchor::middle});
        for (std::size_t row = 0; row < places.shares.size(); ++row) {
            const double share = places.shares[row][place];
            draw_cell(figure, x, figure.row_middle(row), cell_width, share / largest,
                      share_text(share));
        }
    }
    for (std::size_t row = 0; row < places.shares.size(); ++row) {
        const double share = places.shares[row][0];
        figure.text(right - 4, figure.row_middle(row), share == 0 ? "0" : share_text(share),
                    {Anchor::end, muted, 11});
    }
    add_shade_key(figure, places.step == 1
                              ? "percent of the rankings, by weight, that give the item that place"
                              : "percent of an even sample of the rankings that give that place");
    return figure.finish(right);
}

} // namespace

std::string consensus_plot(const Problem &problem) {
    return problem.context.ranking_count() <= most_rankings_drawn ? each_ranking(problem)
                                                                  : place_shares(problem);
}

} // namespace cli
