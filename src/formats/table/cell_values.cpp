#include "formats/table/cell_values.hpp"

#include "formats/words.hpp"
#include "support/text.hpp"

#include <array>
#include <cmath>

namespace kcf {
namespace {

constexpr std::string_view minus_sign = "\xe2\x88\x92";
constexpr std::string_view en_dash = "\xe2\x80\x93";
constexpr std::string_view half_sign = "\xc2\xbd";
constexpr std::string_view em_dash = "\xe2\x80\x94";

std::size_t leading_digits(std::string_view text) {
    return std::min(text.find_first_not_of("0123456789"), text.size());
}

// The length of what separates thousands at the start of the text, or 0.
std::size_t group_separator(std::string_view text, DecimalMark mark) {
    const char *other_mark = mark == DecimalMark::point ? "," : ".";
    for (const std::string_view separator :
         {other_mark, " ", "'", "\xc2\xa0", "\xe2\x80\xaf", "\xe2\x80\x89", "\xe2\x80\x99"}) {
        if (starts_with(text, separator)) {
            return separator.size();
        }
    }
    return 0;
}

// The number as C writes it, if it is one.
std::optional<std::string> plain_form(std::string_view text, DecimalMark mark) {
    std::string plain;
    for (const std::string_view sign : {std::string_view("-"), std::string_view("+"), minus_sign}) {
        if (plain.empty() && starts_with(text, sign)) {
            plain = sign == "+" ? "+" : "-";
            text.remove_prefix(sign.size());
        }
    }
    const std::size_t lead = leading_digits(text);
    const bool may_group = lead >= 1 && lead <= 3 && text.front() != '0';
    plain += text.substr(0, lead);
    text.remove_prefix(lead);
    for (std::size_t length = 0; (length = group_separator(text, mark)) > 0;) {
        if (!may_group || leading_digits(text.substr(length)) != 3) {
            return std::nullopt;
        }
        plain += text.substr(length, 3);
        text.remove_prefix(length + 3);
    }
    if (mark == DecimalMark::comma && starts_with(text, ",")) {
        plain += '.';
        text.remove_prefix(1);
    }
    return plain.append(text);
}

// Exact p-values run far below the smallest double. Only their order matters, so those below
// 1e-300 share the doubles that are left, by their logarithm.
std::optional<double> parse_with_tiny(std::string_view text) {
    constexpr double tiny = 1e-300;
    constexpr double tiny_power = -300;
    const std::optional<double> value = parse_number(text);
    const std::size_t mark =
        value && std::abs(*value) >= tiny ? std::string_view::npos : text.find_first_of("eE");
    if (mark == std::string_view::npos) {
        return value;
    }
    const double mantissa = parse_number(text.substr(0, mark)).value_or(0);
    const double power = mantissa == 0 ? 0
                                       : std::log10(std::abs(mantissa)) +
                                             parse_number(text.substr(mark + 1)).value_or(0);
    return power < tiny_power ? std::copysign(tiny * (tiny_power / power), mantissa) : value;
}

// Chess tables write 3 and a half with one sign.
std::optional<double> parse_with_half(std::string_view text) {
    if (!ends_with(text, half_sign)) {
        return parse_with_tiny(text);
    }
    text.remove_suffix(half_sign.size());
    const std::optional<long long> whole = text.empty() ? 0 : parse_whole(text);
    return whole ? std::optional(static_cast<double>(*whole) + 0.5) : std::nullopt;
}

} // namespace

int small_whole(std::string_view text) {
    constexpr std::size_t most_digits = 9;
    int value = text.empty() || text.size() > most_digits ? -1 : 0;
    for (std::size_t at = 0; at < text.size() && value >= 0; ++at) {
        value = is_digit(text[at]) ? 10 * value + (text[at] - '0') : -1;
    }
    return value;
}

std::optional<CellNumber> read_number(std::string_view text, DecimalMark mark) {
    if (const int small = small_whole(text); small >= 0) {
        return CellNumber{static_cast<double>(small), false};
    }
    const bool percent = ends_with(text, "%");
    if (percent) {
        text = trimmed(text.substr(0, text.size() - 1));
    }
    std::optional<double> value = mark == DecimalMark::point ? parse_with_tiny(text) : std::nullopt;
    if (!value) {
        const std::optional<std::string> plain = plain_form(text, mark);
        value = plain ? parse_with_half(*plain) : std::nullopt;
    }
    if (!value || std::isnan(*value)) {
        return std::nullopt;
    }
    return CellNumber{*value, percent};
}

std::optional<double> value_of(std::string_view text) {
    auto number = read_number(text, DecimalMark::point);
    number = number ? number : read_number(text, DecimalMark::comma);
    return number ? std::optional(number->value) : std::nullopt;
}

bool is_number(std::string_view text) {
    return value_of(text).has_value();
}

bool is_too_large(std::string_view text) {
    const std::size_t mark = text.find_first_of("eE");
    return mark != std::string_view::npos && is_number(text.substr(0, mark)) &&
           parse_number(text.substr(mark + 1)) > 0.0;
}

int place_named(std::string_view text) {
    constexpr std::array<std::string_view, 20> ordinals{
        "first",     "second",      "third",      "fourth",     "fifth",
        "sixth",     "seventh",     "eighth",     "ninth",      "tenth",
        "eleventh",  "twelfth",     "thirteenth", "fourteenth", "fifteenth",
        "sixteenth", "seventeenth", "eighteenth", "nineteenth", "twentieth"};
    constexpr long long most_places = 10'000;
    const std::vector<std::string> words = words_of(text);
    long long place = 0;
    int places = 0;
    for (const std::string &word : words) {
        const auto *const ordinal = std::find(ordinals.begin(), ordinals.end(), word);
        if (ordinal != ordinals.end() || is_digit(word.front())) {
            place = parse_whole(word).value_or(ordinal - ordinals.begin() + 1);
            ++places;
        }
    }
    const auto has = [&](const char *word) { return std::count(words.begin(), words.end(), word); };
    const bool named = has("choice") + has("preference") + has("pref") + has("rank") +
                           has("place") + has("position") >
                       0;
    const bool fits = places == 1 && place <= most_places &&
                      (named || is_digit(text.front()) || (!has_digit(text) && words.size() == 1));
    return fits ? static_cast<int>(place) : 0;
}

std::optional<double> margin_of(std::string_view text) {
    const auto points = [](std::string_view side) -> std::optional<double> {
        const bool of_clock = side.size() > 1 && side[0] == '0' && is_digit(side[1]);
        if (side.empty() || side.front() == '-' || of_clock) {
            return std::nullopt;
        }
        return side == "1/2" ? 0.5 : value_of(side);
    };
    for (const std::string_view mark : {std::string_view("-"), std::string_view(":"), en_dash}) {
        const Halves sides = split_at(text, mark);
        const std::optional<double> second = points(sides.after);
        if (const std::optional<double> first = second ? points(sides.before) : std::nullopt) {
            return *first == *second ? 0 : *first - *second;
        }
    }
    return std::nullopt;
}

Gaps::Spellings::Spellings(std::string_view list) {
    for (const ListPart &part : list_parts(list)) {
        texts_.push_back(part.text);
        if (const std::optional<double> value = value_of(part.text)) {
            numbers_.push_back(*value);
        }
    }
}

bool Gaps::Spellings::holds(std::string_view text) const {
    if (std::any_of(texts_.begin(), texts_.end(),
                    [&](const std::string &spelling) { return same_word(spelling, text); })) {
        return true;
    }
    const std::optional<double> value = numbers_.empty() ? std::nullopt : value_of(text);
    return value && holds(*value);
}

bool Gaps::Spellings::holds(double value) const {
    return std::find(numbers_.begin(), numbers_.end(), value) != numbers_.end();
}

Gaps::Gaps(const InputOptions &options)
    : missing_(options.na), unlisted_(options.unlisted),
      cells_are_labels_(options.format == Format::list || options.format == Format::names ||
                        options.format == Format::pairs) {}

bool Gaps::is_missing(std::string_view text) const {
    if (text.empty() || missing_.holds(text)) {
        return true;
    }
    if (is_digit(text.front()) || text.size() > 4) {
        return cells_are_labels_ && is_one_of(text, {"undervote", "overvote"});
    }
    // Among labels, Nan and Na are names.
    const bool is_name = cells_are_labels_ && (text == "Nan" || text == "Na");
    return !is_name && is_one_of(text, {"NA", "NaN", "N/A", "#N/A", "-", "--", en_dash, em_dash});
}

} // namespace kcf
