// Numbers and labels as text that is safe to show.
#pragma once

#include <string>
#include <string_view>

namespace cli {

// The shortest text that reads back as the same number; empty for NaN.
void append_number(std::string &out, double value);
std::string exact_number(double value);

// At most `digits` significant digits, for people.
std::string short_number(double value, int digits = 12);

std::string percent(double share, int digits = 3);

// Only none is 0, and only all is 100: otherwise "<1" and ">99".
std::string whole_percent(double share);

// Such as "1 item" and "3 items".
std::string counted(double count, std::string_view noun);

// With what a terminal would obey, or XML refuse, written as \u001b, and so too a backslash that
// would look like the start of that. A byte that is not UTF-8 becomes U+FFFD.
void append_printable(std::string &out, std::string_view text);
std::string printable(std::string_view text);

// In quotes, with the same characters escaped.
void append_json_string(std::string &out, std::string_view text);

// A label as a CSV cell's content: printable, and after an apostrophe if a spreadsheet would take
// it for a formula.
std::string inert(std::string_view label);

// Printable, and with a backslash before whatever Markdown would obey.
std::string markdown_text(std::string_view text);

// With each quote inside doubled.
std::string in_quotes(std::string_view text);

// How many columns of a terminal the text takes.
int display_width(std::string_view text);

// Cut in the middle to about this width, since labels often differ only at their ends.
std::string shortened(std::string_view text, int width);

std::string_view trimmed(std::string_view text);

inline bool starts_with(std::string_view text, std::string_view start) {
    return text.substr(0, start.size()) == start;
}

// Takes the text before the next `separator` from `rest`, and the separator with it.
std::string_view take_until(std::string_view &rest, char separator);

} // namespace cli
