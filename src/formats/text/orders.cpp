// The orders format: one ranking a line, such as `2.5: a > b = "c > d"`.
#include "formats/text/text_readers.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace kcf {
namespace {

// `<` and `;` stop a label too, so that `a < b` and `a > b; b > a` are refused, not misread.
bool is_sign(char byte) {
    return byte >= ';' && byte <= '>';
}

bool is_numeric(char byte) {
    return is_digit(byte) || byte == '.' || byte == ',' || byte == '/';
}

// Takes a leading "number: " from the line.
double take_weight(std::string_view &rest) {
    std::size_t colon = 0;
    while (colon < rest.size() && rest[colon] != ':' && !is_sign(rest[colon])) {
        ++colon;
    }
    if (colon == rest.size() || rest[colon] != ':' ||
        (colon + 1 < rest.size() && !is_space(rest[colon + 1]))) {
        return 1;
    }
    const std::string_view text = trimmed(rest.substr(0, colon));
    if (const std::optional<double> weight = parse_number(text)) {
        rest = trimmed(rest.substr(colon + 1));
        return *weight;
    }
    const bool out_of_range = contains(lower_case(text), "e") && parse_whole(text.substr(0, 1)) &&
                              text.find_first_not_of("0123456789.eE+-") == std::string_view::npos;
    if (out_of_range || (!text.empty() && std::all_of(text.begin(), text.end(), is_numeric))) {
        throw Error(Fault::input, "the weight " + quoted(text) +
                                      " is not a number such as 2.5; if it starts a label, put "
                                      "the label in quotes");
    }
    return 1;
}

// Takes a label, and leaves `rest` empty or at a sign.
Item take_item(std::string_view &rest, Profile &profile) {
    const auto length =
        static_cast<std::size_t>(std::find_if(rest.begin(), rest.end(), is_sign) - rest.begin());
    const std::string_view label = trimmed(rest.substr(0, length));
    if (label.empty()) {
        throw Error(Fault::input, rest.size() == length
                                      ? "a label is missing at the end of the line"
                                      : "a label is missing before " + quoted(rest.substr(length)));
    }
    if (label.front() != '"') {
        rest.remove_prefix(length);
        return profile.add_item(label);
    }
    rest = trimmed(rest);
    const std::optional<std::string> unquoted = take_quoted(rest);
    if (!unquoted) {
        throw Error(Fault::input, "the quote that opens " + quoted(rest) + " never closes");
    }
    rest = trimmed(rest);
    if (!rest.empty() && !is_sign(rest.front())) {
        throw Error(Fault::input, "> or = must follow the quoted label " + quoted(*unquoted) +
                                      ", not " + quoted(rest));
    }
    return profile.add_item(*unquoted);
}

void read_order(std::string_view rest, Intake &intake) {
    double bucket = 0;
    while (true) {
        intake.push(take_item(rest, intake.profile()), bucket);
        if (rest.empty()) {
            return;
        }
        if (rest.front() == '<' || rest.front() == ';') {
            throw Error(Fault::input, "found " + quoted(rest.substr(0, 1)) +
                                          ": write one ranking a line, best first, as a > b = c, "
                                          "and put a label that holds this sign in quotes");
        }
        bucket += rest.front() == '>' ? 1 : 0;
        rest.remove_prefix(1);
    }
}

} // namespace

void read_orders(Lines &lines, Intake &intake) {
    while (lines.next()) {
        std::string_view rest = lines.line();
        if (rest.front() == '#') {
            continue;
        }
        const double weight = take_weight(rest);
        if (rest.empty()) {
            throw Error(Fault::input, "no ranking follows the weight");
        }
        read_order(rest, intake);
        intake.close(lines.number(), weight);
    }
}

} // namespace kcf
