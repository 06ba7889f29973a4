#include "text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>
#include <cstdio>

namespace cli {
namespace {

constexpr std::int32_t replacement = 0xfffd;

struct Character {
    std::int32_t code;
    std::size_t length;
};

Character first_character(std::string_view text) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t *>(text.data()),
                         static_cast<utf8proc_ssize_t>(text.size()), &code);
    return length > 0 ? Character{code, static_cast<std::size_t>(length)}
                      : Character{replacement, 1};
}

bool is_unsafe(std::int32_t code) {
    const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    const bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return control || reorders || code == 0xfffe || code == 0xffff;
}

bool looks_like_escape(std::string_view text) {
    constexpr std::size_t length = 6;
    return starts_with(text, "\\u") && text.size() >= length &&
           text.find_first_not_of("0123456789abcdef", 2) >= length;
}

enum class Medium { screen, json };

void append_escaped(std::string &out, std::string_view text, Medium medium) {
    const auto is_plain = [](char byte) {
        return byte >= ' ' && byte <= '~' && byte != '\\' && byte != '"';
    };
    while (true) {
        const std::size_t plain =
            std::find_if_not(text.begin(), text.end(), is_plain) - text.begin();
        out.append(text.data(), plain);
        text.remove_prefix(plain);
        if (text.empty()) {
            return;
        }
        const auto [code, length] = first_character(text);
        if (medium == Medium::json && (code == '"' || code == '\\')) {
            out += {'\\', text[0]};
        } else if (is_unsafe(code) || looks_like_escape(text)) {
            std::array<char, 16> escape{};
            std::snprintf(escape.data(), escape.size(), "\\u%04x", static_cast<unsigned>(code));
            out += escape.data();
        } else {
            out += code == replacement ? "\xef\xbf\xbd" : text.substr(0, length);
        }
        text.remove_prefix(length);
    }
}

} // namespace

void append_number(std::string &out, double value) {
    if (std::isnan(value)) {
        return;
    }
    std::array<char, 32> text{};
    char *const end = text.data() + text.size();
    const bool whole =
        std::abs(value) < 0x1p53 && value == static_cast<double>(static_cast<long long>(value));
    const auto written = whole ? std::to_chars(text.data(), end, static_cast<long long>(value))
                               : std::to_chars(text.data(), end, value);
    out.append(text.data(), written.ptr - text.data());
}

std::string exact_number(double value) {
    std::string text;
    append_number(text, value);
    return text;
}

std::string short_number(double value, int digits) {
    if (std::isnan(value) || value == std::floor(value)) {
        return exact_number(value);
    }
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.*g", digits, value);
    return text.data();
}

std::string percent(double share, int digits) {
    const double value = 100 * share;
    return (value >= 10 ? short_number(std::round(value * 10) / 10) : short_number(value, digits)) +
           "%";
}

std::string whole_percent(double share) {
    const double rounded = std::round(100 * share);
    if (rounded == 0 && share > 0) {
        return "<1";
    }
    return rounded == 100 && share < 1 ? ">99" : exact_number(rounded);
}

std::string counted(double count, std::string_view noun) {
    return short_number(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

void append_printable(std::string &out, std::string_view text) {
    append_escaped(out, text, Medium::screen);
}

std::string printable(std::string_view text) {
    std::string out;
    append_printable(out, text);
    return out;
}

void append_json_string(std::string &out, std::string_view text) {
    out += '"';
    append_escaped(out, text, Medium::json);
    out += '"';
}

std::string inert(std::string_view label) {
    const std::string text = printable(label);
    // Looking past apostrophes keeps the labels =1 and '=1 apart.
    const std::size_t first = text.find_first_not_of(" '");
    const bool formula = first != std::string::npos &&
                         std::string_view("=+-@").find(text[first]) != std::string_view::npos;
    return formula ? "'" + text : text;
}

std::string markdown_text(std::string_view text) {
    const std::string plain = printable(text);
    const auto in_word = [&](std::size_t at) {
        return at < plain.size() && std::isalnum(static_cast<unsigned char>(plain[at])) != 0;
    };
    std::string out;
    for (std::size_t at = 0; at < plain.size(); ++at) {
        const bool harmless = plain[at] == '_' && in_word(at - 1) && in_word(at + 1);
        if (!harmless && std::string_view("\\`*_[]<|&~$#").find(plain[at]) != std::string::npos) {
            out += '\\';
        }
        out += plain[at];
    }
    return out;
}

std::string in_quotes(std::string_view text) {
    std::string quoted = "\"";
    for (const char byte : text) {
        quoted.append(byte == '"' ? 2 : 1, byte);
    }
    return quoted + '"';
}

int display_width(std::string_view text) {
    int width = 0;
    while (!text.empty()) {
        const Character character = first_character(text);
        width += utf8proc_charwidth(character.code);
        text.remove_prefix(character.length);
    }
    return width;
}

std::string shortened(std::string_view text, int width) {
    const int whole = display_width(text);
    if (whole <= width) {
        return std::string(text);
    }
    std::string start;
    std::string end;
    std::string *part = &start;
    for (int passed = 0; !text.empty();) {
        const Character character = first_character(text);
        const int columns = utf8proc_charwidth(character.code);
        // A combining mark goes where its letter went.
        if (columns > 0) {
            part = passed < width / 2 ? &start : whole - passed < width / 2 ? &end : nullptr;
        }
        if (part != nullptr) {
            *part += text.substr(0, character.length);
        }
        passed += columns;
        text.remove_prefix(character.length);
    }
    return start + "\xe2\x80\xa6" + end;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::string_view take_until(std::string_view &rest, char separator) {
    const std::string_view part = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(part.size() + 1, rest.size()));
    return part;
}

} // namespace cli
