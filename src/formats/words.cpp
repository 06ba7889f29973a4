#include "formats/words.hpp"

#include <algorithm>
#include <charconv>

namespace kcf {
namespace {

char lower_letter(char byte) {
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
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
    const char *end = text.data() + text.size();
    if (text.empty() || !is_digit(text.front())) {
        return std::nullopt;
    }
    const auto parsed = std::from_chars(text.data(), end, value);
    return parsed.ec == std::errc() && parsed.ptr == end ? std::optional(value) : std::nullopt;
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

std::string counted(long long count, std::string_view noun) {
    return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

} // namespace kcf
