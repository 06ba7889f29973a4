#include "support/text.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <clocale>
#include <cmath>
#include <cstdlib>

#if defined(__APPLE__)
#include <xlocale.h>
#endif

namespace kcf {
namespace {

constexpr std::size_t longest_quote = 60;

struct Character {
    char32_t code = 0xfffd;
    std::size_t length = 0; // 0 for a NUL, or a byte that starts no UTF-8 sequence
};

Character first_character(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) {
        return {lead, lead == 0 ? 0U : 1U};
    }
    const std::size_t length = 2 + (lead >= 0xe0 ? 1 : 0) + (lead >= 0xf0 ? 1 : 0);
    if (lead < 0xc2 || lead > 0xf4 || text.size() < length) {
        return {};
    }
    char32_t code = lead & (0x7fU >> length);
    for (std::size_t at = 1; at < length; ++at) {
        const auto next = static_cast<unsigned char>(text[at]);
        if ((next & 0xc0U) != 0x80) {
            return {};
        }
        code = (code << 6U) | (next & 0x3fU);
    }
    constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = code >= 0xd800 && code < 0xe000;
    return code < smallest[length] || code > 0x10ffff || surrogate ? Character{}
                                                                   : Character{code, length};
}

// A backquote would read as the mark of an option's name, and \x as an escape.
bool needs_escape(const Character &character, std::string_view text) {
    const char32_t code = character.code;
    return character.length == 0 || code < 0x20 || (code >= 0x7f && code < 0xa0) || code == '`' ||
           text.substr(0, 2) == "\\x";
}

#if defined(__cpp_lib_to_chars)

std::optional<double> read_double(std::string_view text) {
    double value = 0;
    const char *end = text.data() + text.size();
    const auto parsed = std::from_chars(text.data(), end, value);
    return parsed.ec == std::errc() && parsed.ptr == end ? std::optional(value) : std::nullopt;
}

#else

// libc++ before version 20 has no from_chars for doubles, and strtod follows the host's locale.
std::optional<double> read_double(std::string_view text) {
    static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    // strtod would also take spaces, a second sign and hexadecimal.
    if (text.empty() || text[0] == '+' || text.find_first_of("xX \t\n\v\f\r") != text.npos) {
        return std::nullopt;
    }
    const std::string copy(text);
    char *end = nullptr;
    errno = 0;
    const double value = strtod_l(copy.c_str(), &end, plain);
    const bool out_of_range = errno == ERANGE && (value == 0 || std::isinf(value));
    return end == copy.c_str() + copy.size() && !out_of_range ? std::optional(value) : std::nullopt;
}

#endif

} // namespace

std::optional<double> parse_number(std::string_view text) {
    if (text.size() > 1 && text[0] == '+' && text[1] != '-') {
        text.remove_prefix(1);
    }
    return read_double(text);
}

std::string format_number(double value) {
    std::array<char, 32> text{};
    const bool whole = std::abs(value) < 1e15 && value == std::floor(value);
    char *const end = text.data() + text.size();
    const auto written = whole ? std::to_chars(text.data(), end, value, std::chars_format::fixed)
                               : std::to_chars(text.data(), end, value);
    return {text.data(), written.ptr};
}

std::string format_bytes(double bytes) {
    constexpr std::array<const char *, 5> units{" bytes", " KiB", " MiB", " GiB", " TiB"};
    std::size_t unit = 0;
    for (; bytes >= 1024 && unit + 1 < units.size(); ++unit) {
        bytes /= 1024;
    }
    return format_number(std::round(bytes * 10) / 10) + units[unit];
}

std::string quoted(std::string_view text) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string out = "\"";
    while (!text.empty() && out.size() <= longest_quote) {
        const Character character = first_character(text);
        if (needs_escape(character, text)) {
            const auto lead = static_cast<unsigned char>(text[0]);
            out += {'\\', 'x', digits[lead >> 4U], digits[lead & 0xfU]};
            text.remove_prefix(1);
        } else {
            out += text.substr(0, character.length);
            text.remove_prefix(character.length);
        }
    }
    return out + (text.empty() ? "\"" : "...\"");
}

std::size_t find_invalid_utf8(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t length = first_character(text.substr(at)).length;
        if (length == 0) {
            return at;
        }
        at += length;
    }
    return std::string_view::npos;
}

char32_t take_character(std::string_view &text) {
    const Character character = first_character(text);
    text.remove_prefix(std::max<std::size_t>(character.length, 1));
    return character.code;
}

} // namespace kcf
