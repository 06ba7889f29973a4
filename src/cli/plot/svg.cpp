#include "plot/svg.hpp"

#include "output/rows.hpp"
#include "output/shown_table.hpp"
#include "text.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace cli {
namespace {

constexpr int default_rows = 50;
constexpr int most_contenders = 50;
constexpr int longest_label = 44;
constexpr double title_height = 58;
constexpr double column_gap = 12;
constexpr double key_spacing = 18;
constexpr double key_indent = 56;
constexpr double radians_per_degree = 3.14159265358979 / 180;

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

std::vector<std::string> cells_of(const Result &result, const char *field,
                                  const std::vector<int> &items) {
    const Column column(result, field, items);
    std::vector<std::string> cells(items.size());
    for (std::size_t row = 0; row < items.size(); ++row) {
        column.append_cell(cells[row], static_cast<int>(row));
    }
    return cells;
}

} // namespace

double text_width(std::string_view text, int size) {
    const auto capitals = std::count_if(text.begin(), text.end(),
                                        [](char byte) { return byte >= '@' && byte <= 'Z'; });
    return size * (0.58 * display_width(text) + 0.14 * static_cast<double>(capitals));
}

Figure::Figure(const Problem &problem, std::string_view title, double heading_height)
    : problem_(problem), items_(shown_items(problem)), top_(title_height + heading_height) {
    const bool chosen = problem.arguments.top != every_item;
    const std::size_t most = chosen ? best_items(problem).size() + most_contenders : default_rows;
    if (items_.size() > most) {
        contenders_left_out_ = chosen ? items_.size() - most : 0;
        items_.resize(most);
    }
    draw_captions(problem.arguments.title.empty() ? title : problem.arguments.title);
    draw_labels();
    draw_ranges();
    draw_support();
}

void Figure::draw_captions(std::string_view title) {
    const Result &result = problem_.result;
    std::string size = ShownTable(problem_).caption();
    if (size.empty()) {
        const bool all = static_cast<int>(items_.size()) == result.item_count();
        size = (all ? "" : "The best " + std::to_string(items_.size()) + " of ") +
               counted(result.item_count(), "item") + ".";
    }
    if (contenders_left_out_ > 0) {
        size += " The last " + std::to_string(contenders_left_out_) + " are not drawn.";
    }
    text(margin, 22, title, {Anchor::start, ink, 15, true});
    text(margin, 42,
         size + " Scheme " + std::string(result.text("scheme")) + ". " +
             respelt(result.text("summary")),
         {Anchor::start, muted});
}

void Figure::draw_column(const char *heading, const std::vector<std::string> &cells, Anchor anchor,
                         const char *colour) {
    double width = text_width(heading);
    for (const std::string &cell : cells) {
        width = std::max(width, text_width(printable(cell)));
    }
    const double x = anchor == Anchor::end ? left_ + width : left_;
    text(x, top_ - 10, heading, {anchor, muted});
    for (std::size_t row = 0; row < cells.size(); ++row) {
        text(x, row_middle(row), cells[row], {anchor, colour});
    }
    left_ += width + column_gap;
}

void Figure::draw_labels() {
    std::vector<std::string> ranks = cells_of(problem_.result, "rank", items_);
    std::vector<std::string> labels;
    for (std::size_t row = 0; row < items_.size(); ++row) {
        // The mark of a tie goes first, so that the digits line up.
        std::rotate(ranks[row].begin(), ranks[row].end() - 1, ranks[row].end());
        ranks[row] = std::string(trimmed(ranks[row]));
        labels.push_back(shortened(problem_.result.label(items_[row]), longest_label));
    }
    draw_column("Rank", ranks, Anchor::end, muted);
    draw_column("Item", labels, Anchor::start, ink);
}

void Figure::draw_ranges() {
    const Result &result = problem_.result;
    if (std::isnan(result.number("rank_range"))) {
        return;
    }
    const Field exact(result, "range_exact");
    std::vector<std::string> cells = cells_of(result, "rank_range", items_);
    bool any_inexact = false;
    for (std::size_t row = 0; row < items_.size(); ++row) {
        if (exact.number(items_[row]) != 1) {
            cells[row].insert(0, "*");
            any_inexact = true;
        }
    }
    draw_column("Range", cells, Anchor::end, ink);
    key("Range", std::string("best and worst rank among equally good rankings") +
                     (any_inexact ? "; * is at least this wide" : ""));
}

void Figure::draw_support() {
    draw_column("Support", cells_of(problem_.result, "support", items_), Anchor::end, muted);
    key("Support", "how many input rankings hold the item");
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
    const double reach = text_width(content, style.size) *
                         std::cos(style.angle * radians_per_degree) * (style.bold ? 1.1 : 1) *
                         (1 - 0.5 * static_cast<int>(style.anchor));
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
    text(symbol.x + key_indent, symbol.y, meaning, {Anchor::start, muted, 11});
    return symbol;
}

void Figure::key(std::string_view term, std::string_view meaning) {
    const Point at = key(meaning);
    text(at.x, at.y, term, {Anchor::start, ink, 11});
}

void Figure::draw_frontiers(double right) {
    const Field blocks(problem_.result, "block");
    bool any = false;
    for (std::size_t row = 1; row < items_.size(); ++row) {
        if (blocks.number(items_[row - 1]) < blocks.number(items_[row])) {
            line(margin, row_top(row), right, row_top(row), frontier_colour, 1.2);
            any = true;
        }
    }
    if (any) {
        const Point at = key("frontier: no optimal ranking moves an item across it");
        line(at.x, at.y, at.x + 24, at.y, frontier_colour, 1.2);
    }
}

std::string Figure::finish(double right) {
    draw_frontiers(right);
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
