#include "text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>

namespace cli {
namespace {

constexpr char32_t replacement = 0xfffd;

struct Character {
    char32_t code;
    std::size_t length;
};

Character first_character(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) {
        return {lead, 1};
    }
    const std::size_t length = 2 + (lead >= 0xe0 ? 1 : 0) + (lead >= 0xf0 ? 1 : 0);
    char32_t code = lead & (0x7fU >> length);
    bool valid = lead >= 0xc2 && lead <= 0xf4 && text.size() >= length;
    for (std::size_t at = 1; valid && at < length; ++at) {
        const auto next = static_cast<unsigned char>(text[at]);
        valid = (next & 0xc0U) == 0x80;
        code = (code << 6U) | (next & 0x3fU);
    }
    return valid ? Character{code, length} : Character{replacement, 1};
}

bool is_unsafe(char32_t code) {
    const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    const bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return control || reorders || code == 0xfffe || code == 0xffff;
}

int width_of(char32_t code) {
    constexpr char32_t first_wide = 0x2e80; // East Asian scripts, and later emoji
    return code >= first_wide ? 2 : 1;
}

} // namespace

std::string exact_number(double value) {
    if (std::isnan(value)) {
        return "";
    }
    std::array<char, 32> text{};
    char *const end = text.data() + text.size();
    const bool whole = std::abs(value) < 0x1p53 && value == std::floor(value);
    return {text.data(), whole ? std::to_chars(text.data(), end, static_cast<long long>(value)).ptr
                               : std::to_chars(text.data(), end, value).ptr};
}

std::string short_number(double value, int digits) {
    if (value == std::floor(value)) {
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

std::string counted(double count, std::string_view noun) {
    return short_number(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string printable(std::string_view text) {
    std::string out;
    out.reserve(text.size());
    while (!text.empty()) {
        const auto [code, length] = first_character(text);
        if (is_unsafe(code)) {
            std::array<char, 16> escape{};
            std::snprintf(escape.data(), escape.size(), "\\u%04x", static_cast<unsigned>(code));
            out += escape.data();
        } else if (code == replacement) {
            out += "\xef\xbf\xbd";
        } else if (length == 1) {
            out += text[0];
        } else {
            out += text.substr(0, length);
        }
        text.remove_prefix(length);
    }
    return out;
}

std::string inert(std::string_view label) {
    const std::string text = printable(label);
    // Looking past apostrophes keeps the labels =1 and '=1 apart.
    const std::size_t first = text.find_first_not_of(" '");
    const bool formula = first != std::string::npos &&
                         std::string_view("=+-@").find(text[first]) != std::string_view::npos;
    return formula ? "'" + text : text;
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
        width += width_of(character.code);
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
    for (int passed = 0; !text.empty();) {
        const Character character = first_character(text);
        if (passed < width / 2) {
            start += text.substr(0, character.length);
        } else if (whole - passed < width / 2) {
            end += text.substr(0, character.length);
        }
        passed += width_of(character.code);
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
