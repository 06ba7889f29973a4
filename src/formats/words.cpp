#include "formats/words.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <charconv>

namespace kcf {
namespace {

char lower_letter(char byte) {
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

// Every byte beyond ASCII counts as one.
bool is_letter(char byte) {
    return (lower_letter(byte) >= 'a' && lower_letter(byte) <= 'z') ||
           static_cast<unsigned char>(byte) >= 0x80;
}

} // namespace

std::string_view without_wide_spaces(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : {" ", "\t", "\xc2\xa0", "\xef\xbb\xbf"}) {
            text.remove_prefix(starts_with(text, space) ? space.size() : 0);
            text.remove_suffix(ends_with(text, space) ? space.size() : 0);
        }
    }
    return text;
}

std::string with_plain_spaces(std::string_view label) {
    std::string plain(label);
    for (std::size_t at = 0; (at = plain.find(no_break_space, at)) != std::string::npos;) {
        plain.replace(at, no_break_space.size(), " ");
    }
    return plain;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    std::transform(lower.begin(), lower.end(), lower.begin(), lower_letter);
    return lower;
}

bool same_word(std::string_view first, std::string_view second) {
    return std::equal(first.begin(), first.end(), second.begin(), second.end(),
                      [](char a, char b) { return lower_letter(a) == lower_letter(b); });
}

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::any_of(words.begin(), words.end(),
                       [&](std::string_view word) { return same_word(text, word); });
}

std::optional<long long> parse_whole(std::string_view text) {
    long long value = 0;

    if (text.empty() || !is_digit(text.front())) {
        return std::nullopt;
    }
    const auto parsed = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool whole = parsed.ec == std::errc() && parsed.ptr == text.data() + text.size();
    return whole ? std::optional(value) : std::nullopt;
}

std::optional<double> parse_ratio(std::string_view text) {
    const auto [above, below] = split_at(text, "/");
    const std::optional<double> numerator = parse_number(above);
    const double denominator = contains(text, "/") ? parse_number(below).value_or(0) : 1;
    return numerator && denominator > 0 ? std::optional(*numerator / denominator) : std::nullopt;
}

Halves split_at(std::string_view text, std::string_view mark) {
    const std::size_t at = mark.size() == 1 ? text.find(mark.front()) : text.find(mark);
    if (at == std::string_view::npos) {
        return {trimmed(text), {}};
    }
    return {trimmed(text.substr(0, at)), trimmed(text.substr(at + mark.size()))};
}

std::vector<std::string_view> pieces_of(std::string_view text, std::string_view marks) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(marks, start), text.size());
        if (const std::string_view piece = trimmed(text.substr(start, end - start));
            !piece.empty()) {
            pieces.push_back(piece);
        }
        start = end + 1;
    }
    return pieces;
}

std::vector<std::string> words_of(std::string_view text) {
    std::vector<std::string> words;
    char previous = ' ';
    for (const char byte : text) {
        const bool capital = lower_letter(byte) != byte;
        if (is_letter(byte) || is_digit(byte)) {
            const bool goes_on = is_digit(byte) ? is_digit(previous) : is_letter(previous);
            if (!goes_on || (capital && lower_letter(previous) == previous)) {
                words.emplace_back();
            }
            words.back() += lower_letter(byte);
        }
        previous = byte;
    }
    return words;
}

std::size_t find_unquoted(std::string_view text, std::string_view mark) {
    std::size_t counted_to = 0;
    bool in_quotes = false;
    for (std::size_t at = text.find(mark); at != std::string_view::npos;
         at = text.find(mark, at + 1)) {
        for (; counted_to < at; ++counted_to) {
            in_quotes = in_quotes != (text[counted_to] == '"');
        }
        if (!in_quotes) {
            return at;
        }
    }
    return std::string_view::npos;
}

std::optional<std::string> take_quoted(std::string_view &rest) {
    const char quote = rest.front();
    std::string text;
    for (std::size_t at = 1; at < rest.size(); ++at) {
        if (rest[at] == quote) {
            ++at;
            if (at == rest.size() || rest[at] != quote) {
                rest.remove_prefix(at);
                return text;
            }
        }
        text += rest[at];
    }
    return std::nullopt;
}

std::vector<ListPart> list_parts(std::string_view list) {
    std::vector<ListPart> parts;
    for (list = trimmed(list); !list.empty();) {
        const auto protected_part = list.front() == '"' ? take_quoted(list) : std::nullopt;
        const std::size_t end = std::min(list.find(','), list.size());
        const std::string text = protected_part.value_or("").append(trimmed(list.substr(0, end)));
        if (!text.empty()) {
            parts.push_back({text, protected_part.has_value()});
        }
        list = trimmed(list.substr(std::min(end + 1, list.size())));
    }
    return parts;
}

std::string quoted_list(const std::vector<std::string> &texts) {
    constexpr std::size_t most_in_full = 8;
    const std::size_t shown = texts.size() > most_in_full ? 3 : texts.size();
    std::string list;
    for (std::size_t at = 0; at < shown; ++at) {
        list += (at == 0 ? "" : at + 1 == texts.size() ? " and " : ", ") + quoted(texts[at]);
    }
    if (shown < texts.size()) {
        list +=
            " and " + std::to_string(texts.size() - shown) + " more, up to " + quoted(texts.back());
    }
    return list;
}

std::string counted(long long count, std::string_view noun) {
    return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

} // namespace kcf
