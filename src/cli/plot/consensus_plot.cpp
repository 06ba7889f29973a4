#include "plot/plot.hpp"
#include "plot/svg.hpp"
#include "text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <numeric>

namespace cli {
namespace {

// More columns than these no longer fit a page. Where most cells would be empty, fewer pay.
constexpr int most_rankings_drawn = 64;
constexpr int most_sparse_rankings_drawn = 24;
constexpr double sparse_share = 0.25;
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

void add_shade_key(Figure &figure, std::string_view meaning) {
    const Figure::Point at = figure.key(meaning);
    for (int step = 0; step < 3; ++step) {
        figure.box(at.x + 8 * step, at.y - 6, 8, 12, shade(1 - 0.45 * step));
    }
}

std::string heading_of(const Problem &problem, int ranking) {
    std::string name = problem.context.ranking_name(ranking);
    // A list is named after its file, of which the folder and the extension say little.
    if (std::find(problem.files.begin(), problem.files.end(), name) != problem.files.end()) {
        name = std::filesystem::u8path(name).stem().u8string();
    }
    const double weight = kcf_ranking_weight(problem.context.get(), ranking);
    return shortened(name, longest_heading) +
           (weight == 1 ? "" : " \xc3\x97" + short_number(weight, 3));
}

// From 1 for the first of a ranking to 0 for its last, so that a short ranking is not dark all
// through. A logarithmic scale keeps the first places of a long one apart.
double standing(int32_t rank, double length) {
    return length < 2 ? 0.5 : 1 - std::log((rank + 2) / 3.0) / std::log((length + 2) / 3);
}

std::string each_ranking(const Problem &problem) {
    const int count = problem.context.ranking_count();
    std::vector<std::string> headings;
    double widest = 0;
    for (int ranking = 0; ranking < count; ++ranking) {
        headings.push_back(heading_of(problem, ranking));
        widest = std::max(widest, text_width(printable(headings.back()), 11));
    }
    const bool slanted = widest > cell_width;
    Figure figure(problem, "Consensus of " + counted(count, "ranking"),
                  slanted ? 14 + 0.72 * widest : 20);
    const TextStyle heading_style{slanted ? Anchor::start : Anchor::middle, ink, 11, false,
                                  slanted ? -45 : 0};

    bool any_missing = false;
    bool any_outside = false;
    for (int ranking = 0; ranking < count; ++ranking) {
        const double x = figure.left() + cell_width * ranking;
        figure.text(x + cell_width / 2, figure.row_top(0) - 9, headings[ranking], heading_style);
        const std::vector<int32_t> ranks = problem.context.ranks_in(ranking);
        const auto length = static_cast<double>(
            std::count_if(ranks.begin(), ranks.end(), [](int32_t rank) { return rank > 0; }));
        for (std::size_t row = 0; row < figure.items().size(); ++row) {
            const int32_t rank = ranks[figure.items()[row]];
            if (rank > 0) {
                draw_cell(figure, x, figure.row_middle(row), cell_width, standing(rank, length),
                          std::to_string(rank));
            } else {
                draw_absence(figure, x, figure.row_middle(row), cell_width, rank);
            }
            any_missing = any_missing || rank == KCF_RANK_MISSING;
            any_outside = any_outside || rank == KCF_RANK_OUT_OF_SCOPE;
        }
    }
    add_shade_key(figure, "the item's rank in that input; darker is nearer its top");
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

// For each item, the share of the weight that leaves it out; and, of the weight that holds it, the
// share that gives it each place, or a lower one.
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
        const double held = std::accumulate(row.begin() + 1, row.end(), 0.0);
        row[0] = total > 0 ? row[0] / total : 0;
        for (std::size_t place = 1; place < row.size() && held > 0; ++place) {
            row[place] /= held;
        }
    }
    return places;
}

std::string place_shares(const Problem &problem) {
    Figure figure(problem, "Consensus of " + counted(problem.context.ranking_count(), "ranking"),
                  36);
    const Places places = count_places(problem.context, figure.items());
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
            draw_cell(figure, x, figure.row_middle(row), cell_width, std::sqrt(share),
                      share == 0 ? "" : whole_percent(share));
        }
    }
    for (std::size_t row = 0; row < places.shares.size(); ++row) {
        const double share = places.shares[row][0];
        figure.text(right - 4, figure.row_middle(row), whole_percent(share),
                    {Anchor::end, muted, 11});
    }
    const std::string rankings =
        places.step == 1 ? "the rankings" : "an even sample of the rankings";
    add_shade_key(figure, "of " + rankings +
                              " that hold the item, the percent by weight that give it that place");
    figure.key("missing", "percent of " + rankings + " that leave the item out");
    return figure.finish(right);
}

} // namespace

std::string consensus_plot(const Problem &problem) {
    const int rankings = problem.context.ranking_count();
    const int items = problem.result.item_count();
    const double *support = problem.result.numbers("support");
    const bool sparse =
        std::accumulate(support, support + items, 0.0) < sparse_share * rankings * items;
    return rankings <= (sparse ? most_sparse_rankings_drawn : most_rankings_drawn)
               ? each_ranking(problem)
               : place_shares(problem);
}

} // namespace cli
