// The readers of the text formats. Their errors give the cause; read_text() adds the line.
#pragma once

#include "formats/intake.hpp"
#include "formats/text/lines.hpp"

namespace kcf {

// What people write before a line's first label: a count (5:a, 5 * a; the mark is *), the line's
// number (1. a; the mark is .), a name (Ann: a; the mark is :) or a bare number (the mark is a
// space).
struct Prefix {
    std::string_view head;
    char mark;
    std::string_view rest;
};
std::optional<Prefix> prefix_of(std::string_view label);

// What a file of orders has around its rankings, beyond "5: " and " # ".
struct OrdersStyle {
    char prefix = 0;          // a Prefix's mark
    std::string_view comment; // the mark that starts one
};
std::string_view without_comment(std::string_view line, std::string_view mark);
void read_orders(Lines &lines, const OrdersStyle &style, Intake &intake);
std::string describe(const OrdersStyle &style);

struct ListStyle {
    int header_line = 0; // it and those above it are left out
};

// Empty for a comment or a line of blank cells.
std::string list_label(std::string_view line);
void read_list(Lines &lines, const ListStyle &style, Intake &intake);

void read_brackets(Lines &lines, Intake &intake);
void read_preflib(Lines &lines, Intake &intake);

// Where the ranking starts in a line of the brackets format, or npos.
std::size_t find_bracket_ranking(std::string_view line);

// Whether a text starts as a PrefLib file does, current or old.
bool has_preflib_header(Lines lines);

} // namespace kcf
