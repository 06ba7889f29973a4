#include "formats/table/cell_values.hpp"

#include "formats/words.hpp"
#include "support/text.hpp"

#include <cmath>

namespace kcf {
namespace {

constexpr std::string_view minus_sign = "\xe2\x88\x92";
constexpr std::string_view en_dash = "\xe2\x80\x93";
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

std::optional<double> value_of(std::string_view text) {
    auto number = read_number(text, DecimalMark::point);
    number = number ? number : read_number(text, DecimalMark::comma);
    return number ? std::optional(number->value) : std::nullopt;
}

} // namespace

std::optional<CellNumber> read_number(std::string_view text, DecimalMark mark) {
    const bool percent = ends_with(text, "%");
    if (percent) {
        text = trimmed(text.substr(0, text.size() - 1));
    }
    std::optional<double> value = mark == DecimalMark::point ? parse_number(text) : std::nullopt;
    if (!value) {
        const std::optional<std::string> plain = plain_form(text, mark);
        value = plain ? parse_number(*plain) : std::nullopt;
    }
    if (!value || std::isnan(*value)) {
        return std::nullopt;
    }
    return CellNumber{*value, percent};
}

bool is_number(std::string_view text) {
    return value_of(text).has_value();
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
    return value && std::find(numbers_.begin(), numbers_.end(), *value) != numbers_.end();
}

Gaps::Gaps(const InputOptions &options)
    : missing_(options.na), unlisted_(options.unlisted),
      cells_are_labels_(options.format == Format::names) {}

bool Gaps::is_missing(std::string_view text) const {
    if (text.empty() || missing_.holds(text)) {
        return true;
    }
    if (is_digit(text.front()) || text.size() > 4) {
        return false;
    }
    // Among labels, Nan and Na are names.
    const bool is_name = cells_are_labels_ && (text == "Nan" || text == "Na");
    return !is_name && is_one_of(text, {"NA", "NaN", "N/A", "#N/A", "-", "--", en_dash, em_dash});
}

} // namespace kcf
