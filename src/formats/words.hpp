// Small operations on text that the readers share.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kcf {

inline bool starts_with(std::string_view text, std::string_view start) {
    return text.substr(0, start.size()) == start;
}

inline bool ends_with(std::string_view text, std::string_view end) {
    return text.size() >= end.size() && text.substr(text.size() - end.size()) == end;
}

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

inline bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

inline bool has_digit(std::string_view text) {
    return text.find_first_of("0123456789") != std::string_view::npos;
}

inline bool is_space(char byte) {
    return byte == ' ' || byte == '\t';
}

// Text copied from a README or a chat brings its code fence along.
inline bool is_code_fence(std::string_view line) {
    return starts_with(line, "```");
}

std::string_view without_wide_spaces(std::string_view text);

// Without spaces, tabs, no-break spaces and byte-order marks at either end.
inline std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_space(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_space(text.back())) {
        text.remove_suffix(1);
    }
    const bool ascii_ends = text.empty() || (static_cast<unsigned char>(text.front()) < 0x80 &&
                                             static_cast<unsigned char>(text.back()) < 0x80);
    return ascii_ends ? text : without_wide_spaces(text);
}

constexpr std::string_view no_break_space = "\xc2\xa0";
std::string with_plain_spaces(std::string_view label);

std::string lower_case(std::string_view text);

// Ignores the case of ASCII letters.
bool same_word(std::string_view first, std::string_view second);
bool is_one_of(std::string_view text, std::initializer_list<std::string_view> words);

// The whole text as digits only.
std::optional<long long> parse_whole(std::string_view text);

// A number, or a fraction such as 1/6.
std::optional<double> parse_ratio(std::string_view text);

// The text before and after the first `mark`, trimmed. Without one, all of it is before.
struct Halves {
    std::string_view before;
    std::string_view after;
};
Halves split_at(std::string_view text, std::string_view mark);

// The trimmed texts between the marks, where each of `marks` is one. Empty ones are left out.
std::vector<std::string_view> pieces_of(std::string_view text, std::string_view marks);

// In lower case: "neg", "p" and "value" for neg|pValue.
std::vector<std::string> words_of(std::string_view text);

// The offset of the first `mark` outside double quotes, or npos.
std::size_t find_unquoted(std::string_view text, std::string_view mark);

// Takes a quoted text, in which a doubled quote stands for one, from the start of `rest`.
// Takes nothing if the quote never closes.
std::optional<std::string> take_quoted(std::string_view &rest);

// The parts of an option's list. Commas separate them, and quotes protect one.
struct ListPart {
    std::string text;
    bool in_quotes;
};
std::vector<ListPart> list_parts(std::string_view list);

// Without its folder.
inline std::string_view file_name(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

// Such as "a", "b" and 3 more.
std::string quoted_list(const std::vector<std::string> &texts);

// Such as "1 row" and "3 rows".
std::string counted(long long count, std::string_view noun);

} // namespace kcf
