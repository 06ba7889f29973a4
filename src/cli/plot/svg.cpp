#include "plot/svg.hpp"

#include "output/output.hpp"
#include "text.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace cli {
namespace {

constexpr int default_rows = 50;
constexpr int longest_label = 44;
constexpr double title_height = 58;
constexpr double rank_width = 34;
constexpr double key_spacing = 18;

std::string escaped(std::string_view text) {
    std::string out;
    for (const char byte : printable(text)) {
        if (byte == '<' || byte == '>' || byte == '&') {
            out += byte == '<' ? "&lt;" : byte == '>' ? "&gt;" : "&amp;";
        } else {
            out += byte;
        }
    }
    return out;
}

std::string attribute(const char *name, const std::string &value) {
    return std::string(" ") + name + "=\"" + value + "\"";
}

std::string attribute(const char *name, double value) {
    return attribute(name, exact_number(std::round(value * 10) / 10));
}

std::string label_of(const Result &result, int item) {
    return shortened(printable(result.label(item)), longest_label);
}

} // namespace

double text_width(std::string_view text, int size) {
    const auto capitals = std::count_if(text.begin(), text.end(),
                                        [](char byte) { return byte >= '@' && byte <= 'Z'; });
    return size * (0.58 * display_width(text) + 0.14 * static_cast<double>(capitals));
}

Figure::Figure(const Problem &problem, std::string_view title, double heading_height)
    : problem_(problem), top_(title_height + heading_height) {
    const Result &result = problem.result;
    const bool chosen = problem.arguments.top != every_item;
    items_ = result.best_items(problem.arguments.top);
    items_.resize(chosen ? items_.size() : std::min<std::size_t>(items_.size(), default_rows));

    const std::string part = static_cast<int>(items_.size()) < result.item_count()
                                 ? "The best " + std::to_string(items_.size()) + " of "
                                 : "";
    const std::string score = score_sentence(result);
    text(margin, 22, title, {Anchor::start, ink, 15, true});
    text(margin, 42,
         part + counted(result.item_count(), "item") + ", scheme " + result.text("scheme") + ". " +
             score.substr(0, score.find('\n')),
         {Anchor::start, muted});
    draw_labels();
}

void Figure::draw_labels() {
    const Result &result = problem_.result;
    const double *ranks = result.numbers("rank");
    const double label_left = margin + rank_width + 12;
    double widest = text_width("Item");
    text(margin + rank_width, top_ - 10, "Rank", {Anchor::end, muted});
    text(label_left, top_ - 10, "Item", {Anchor::start, muted});
    std::size_t row = 0;
    for (const std::vector<int> &bucket : grouped(items_, ranks)) {
        for (const int item : bucket) {
            const std::string label = label_of(result, item);
            text(margin + rank_width, row_middle(row),
                 (bucket.size() > 1 ? "=" : "") + exact_number(ranks[item]), {Anchor::end, muted});
            text(label_left, row_middle(row++), label);
            widest = std::max(widest, text_width(label));
        }
    }
    left_ = label_left + widest + 14;
}

void Figure::text(double x, double y, std::string_view content, const TextStyle &style) {
    constexpr std::array<const char *, 3> anchors{"start", "middle", "end"};
    const double baseline = y + 0.35 * style.size;
    body_ += "<text" + attribute("x", x) + attribute("y", baseline) +
             attribute("fill", style.colour) + attribute("font-size", style.size);
    if (style.anchor != Anchor::start) {
        body_ += attribute("text-anchor", anchors[static_cast<int>(style.anchor)]);
    }
    if (style.bold) {
        body_ += attribute("font-weight", "bold");
    }
    if (style.angle != 0) {
        body_ += attribute("transform", "rotate(" + std::to_string(style.angle) + " " +
                                            short_number(x, 5) + " " + short_number(y, 5) + ")");
    }
    body_ += ">" + escaped(content) + "</text>\n";
    const double reach = text_width(content, style.size) * std::cos(style.angle * M_PI / 180) *
                         (style.bold ? 1.1 : 1) * (1 - 0.5 * static_cast<int>(style.anchor));
    right_ = std::max(right_, x + reach);
}

void Figure::box(double x, double y, double width, double height, const std::string &fill) {
    body_ += "<rect" + attribute("x", x) + attribute("y", y) + attribute("width", width) +
             attribute("height", height) + attribute("fill", fill) + "/>\n";
}

void Figure::line(double x1, double y1, double x2, double y2, const char *colour, double width) {
    body_ += "<line" + attribute("x1", x1) + attribute("y1", y1) + attribute("x2", x2) +
             attribute("y2", y2) + attribute("stroke", colour) + attribute("stroke-width", width) +
             "/>\n";
}

void Figure::dot(double x, double y, double radius, const char *fill, const char *outline) {
    body_ += "<circle" + attribute("cx", x) + attribute("cy", y) + attribute("r", radius) +
             attribute("fill", fill) + attribute("stroke", outline) + "/>\n";
}

Figure::Point Figure::key(std::string_view meaning) {
    const Point symbol{margin, bottom() + 22 + key_spacing * keys_++};
    text(symbol.x + 32, symbol.y, meaning, {Anchor::start, muted, 11});
    return symbol;
}

std::string Figure::finish(double right) {
    const Result &result = problem_.result;
    const Groups blocks = result.has_blocks() ? grouped(items_, result.numbers("block")) : Groups();
    std::size_t row = 0;
    for (std::size_t block = 0; block + 1 < blocks.size(); ++block) {
        row += blocks[block].size();
        line(margin, row_top(row), right, row_top(row), frontier_colour, 1.2);
    }
    if (blocks.size() > 1) {
        const Point at = key("frontier: no optimal ranking moves an item across it");
        line(at.x, at.y, at.x + 24, at.y, frontier_colour, 1.2);
    }
    const double width = std::ceil(std::max(right_, right) + margin);
    const double height = bottom() + 14 + key_spacing * keys_ + margin / 2;
    return "<svg xmlns=\"http://www.w3.org/2000/svg\"" + attribute("width", width) +
           attribute("height", height) +
           attribute("viewBox", "0 0 " + exact_number(width) + " " + exact_number(height)) +
           " font-family=\"Helvetica, Arial, sans-serif\">\n"
           "<defs><pattern id=\"hatch\" width=\"5\" height=\"5\" patternUnits=\"userSpaceOnUse\" "
           "patternTransform=\"rotate(45)\"><rect width=\"1.2\" height=\"5\" fill=\"#b8c0c9\"/>"
           "</pattern></defs>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n" +
           body_ + "</svg>\n";
}

} // namespace cli
