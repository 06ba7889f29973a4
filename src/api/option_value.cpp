#include "api/option_value.hpp"

#include "support/error.hpp"
#include "support/span.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cmath>

namespace kcf {
namespace {

std::string_view without_spaces(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char &letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lower;
}

// NaN for text that is neither a number nor a fraction.
double parse_fraction(std::string_view text) {
    const auto parse = [](std::string_view part) {
        return parse_number(without_spaces(part)).value_or(NAN);
    };
    const std::size_t slash = text.find('/');
    if (slash == std::string_view::npos) {
        return parse(text);
    }
    const double denominator = parse(text.substr(slash + 1));
    return denominator > 0 ? parse(text.substr(0, slash)) / denominator : NAN;
}

} // namespace

std::vector<std::string_view> comma_separated(std::string_view list) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= list.size();) {
        const std::size_t end = std::min(list.find(',', start), list.size());
        parts.push_back(without_spaces(list.substr(start, end - start)));
        start = end + 1;
    }
    return parts;
}

OptionValue::OptionValue(const OptionRow &row, std::optional<std::string_view> text)
    : row_(&row), text_(text.value_or(row.default_value)), given_(text || !text_.empty()) {}

void OptionValue::refuse(std::string_view wanted) const {
    throw Error(Fault::option, "`" + std::string(row_->name) + "` takes " + std::string(wanted) +
                                   ", not " + quoted(text_));
}

bool OptionValue::on() const {
    const std::string word = lower_case(without_spaces(text_));
    const bool on = word == "1" || word == "true" || word == "yes" || word == "on";
    if (!on && word != "0" && word != "false" && word != "no" && word != "off") {
        refuse("1 or 0 (or true or false)");
    }
    return on;
}

std::int64_t OptionValue::integer(std::int64_t least, std::int64_t most) const {
    const double value = parse_number(without_spaces(text_)).value_or(NAN);
    if (value != std::floor(value) || value < static_cast<double>(least) ||
        value > static_cast<double>(most)) {
        refuse("a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    }
    return static_cast<std::int64_t>(value);
}

double OptionValue::number(double least, double most, std::string_view wanted) const {
    const double value = parse_fraction(text_);
    if (std::isnan(value) || value < least || value > most) {
        refuse(wanted);
    }
    return value;
}

double OptionValue::bytes() const {
    const std::string size = lower_case(without_spaces(text_));
    const std::size_t unit_at = std::min(size.find_first_of("kmgt"), size.size());
    const std::string_view rest = std::string_view(size).substr(std::min(unit_at + 1, size.size()));
    double value = parse_fraction(std::string_view(size).substr(0, unit_at));
    if (unit_at < size.size()) {
        const auto steps = static_cast<int>(std::string_view("kmgt").find(size[unit_at])) + 1;
        value = std::ldexp(value, 10 * steps);
    }
    if (std::isnan(value) || value < 1 || !(rest.empty() || rest == "b" || rest == "ib")) {
        refuse("a number of bytes, or a size such as 500M or 4G");
    }
    return value;
}

PerStance<double> OptionValue::penalties() const {
    const std::vector<std::string_view> parts = comma_separated(text_);
    PerStance<double> penalties{};
    for (int stance = 0; stance < stance_count; ++stance) {
        penalties[stance] = count_of(parts) == stance_count ? parse_fraction(parts[stance]) : NAN;
        if (std::isnan(penalties[stance])) {
            refuse("six numbers separated by commas");
        }
    }
    return penalties;
}

int OptionValue::choice_index() const {
    const std::vector<std::string_view> choices = comma_separated(row_->choices);
    const auto found = std::find(choices.begin(), choices.end(), lower_case(without_spaces(text_)));
    if (found == choices.end()) {
        std::string wanted;
        for (int at = 0; at < count_of(choices); ++at) {
            const char *separator = at + 1 < count_of(choices) ? ", " : " or ";
            wanted.append(at == 0 ? "" : separator).append(choices[at]);
        }
        refuse(wanted);
    }
    return static_cast<int>(found - choices.begin());
}

} // namespace kcf
