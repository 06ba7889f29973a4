// Numbers and labels as text, without the locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kcf {

// The whole text as a decimal number, with an optional sign; "nan" and "inf" count. A number
// too large or too small for a double is none.
std::optional<double> parse_number(std::string_view text);

// The shortest text that reads back as the same number.
std::string format_number(double value);

// A size such as "1.5 GiB".
std::string format_bytes(double bytes);

// Text from the user, fit for a message: in quotes, shortened, and with control bytes escaped.
std::string quoted(std::string_view text);

// The offset of the first byte that is NUL or not UTF-8, or npos.
std::size_t find_invalid_utf8(std::string_view text);

// Takes the first character from a text that is not empty. A byte that is not UTF-8 is U+FFFD.
char32_t take_character(std::string_view &text);

} // namespace kcf
