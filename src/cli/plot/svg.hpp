// A figure with a row for each item, as both plots have. All text is escaped here.
#pragma once

#include "problem.hpp"

namespace cli {

constexpr const char *ink = "#1f2933";
constexpr const char *muted = "#616e7c";
constexpr const char *accent = "#1d5a9b";
constexpr const char *frontier_colour = "#d9480f";

enum class Anchor { start, middle, end };

struct TextStyle {
    Anchor anchor = Anchor::start;
    const char *colour = ink;
    int size = 12;
    bool bold = false;
    int angle = 0;
};

// A generous guess, since the viewer picks the font.
double text_width(std::string_view text, int size = 12);

class Figure {
public:
    static constexpr double margin = 16;
    static constexpr double row_height = 20;

    // Shows the best 50 items, or those of --top. `title` gives way to --title. `heading_height` is
    // the room above the rows, for the headings of columns.
    Figure(const Problem &problem, std::string_view title, double heading_height);

    const std::vector<int> &items() const { return items_; }

    // Where the plot may draw: right of the ranks, labels, ranges and support.
    double left() const { return left_; }
    double row_top(std::size_t row) const { return top_ + row_height * static_cast<double>(row); }
    double row_middle(std::size_t row) const { return row_top(row) + row_height / 2; }
    double bottom() const { return row_top(items_.size()); }

    // `y` is the middle of the text's height.
    void text(double x, double y, std::string_view content, const TextStyle &style = {});
    void box(double x, double y, double width, double height, const std::string &fill);
    void line(double x1, double y1, double x2, double y2, const char *colour, double width = 1);
    void dot(double x, double y, double radius, const char *fill, const char *outline);

    // Adds an entry to the key below the rows. Returns where its symbol, 24 wide, goes.
    struct Point {
        double x;
        double y;
    };
    Point key(std::string_view meaning);

    // An entry that explains a column.
    void key(std::string_view term, std::string_view meaning);

    // Draws the frontiers up to `right`, and gives the file's content.
    std::string finish(double right);

private:
    void draw_captions(std::string_view title);
    void draw_labels();
    void draw_ranges();
    void draw_support();
    void draw_frontiers(double right);

    // To the right of what is drawn so far, with a cell for each row.
    void draw_column(const char *heading, const std::vector<std::string> &cells, Anchor anchor,
                     const char *colour);

    const Problem &problem_;
    std::vector<int> items_;
    std::string body_;
    std::size_t contenders_left_out_ = 0;
    double left_ = margin;
    double top_;
    double right_ = 0;
    int keys_ = 0;
};

} // namespace cli
