// The orders format: one ranking a line, such as `2.5: a > b = "c > d"`.
#include "formats/option_use.hpp"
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

// Takes what the style puts before a line's first label.
void take_prefix(std::string_view &rest, char mark, RankingHead &head) {
    const auto length =
        static_cast<std::size_t>(std::find_if(rest.begin(), rest.end(), is_sign) - rest.begin());
    const std::optional<Prefix> prefix = prefix_of(rest.substr(0, length));
    if (!prefix || prefix->mark != mark) {
        return;
    }
    if (mark == ' ') {
        throw Error(Fault::input,
                    quoted(prefix->head) +
                        " may be a count, a line's number or a part of "
                        "the label; write a count as 5: a > b, or put the label in quotes");
    }
    if (mark == '*') {
        head.weight = parse_number(prefix->head).value_or(1);
    } else {
        head.name = prefix->head;
    }
    rest.remove_prefix(prefix->rest.data() - rest.data());
}

// Takes a label, and leaves `rest` empty or at a sign.
void take_label(std::string_view &rest, double bucket, Intake &intake) {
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
        return for_each_tied(label, intake.options(),
                             [&](std::string_view one) { intake.push(intake.item(one), bucket); });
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
    intake.push(intake.item(*unquoted), bucket);
}

void read_order(std::string_view rest, Intake &intake) {
    double bucket = 0;
    while (true) {
        take_label(rest, bucket, intake);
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

std::optional<Prefix> prefix_of(std::string_view label) {
    constexpr std::string_view times_sign = "\xc3\x97";
    const auto made = [&](std::size_t head, char mark, std::string_view rest) {
        rest = trimmed(rest);
        return rest.empty() ? std::nullopt
                            : std::optional(Prefix{trimmed(label.substr(0, head)), mark, rest});
    };
    std::size_t digits = std::min(label.find_first_not_of("0123456789."), label.size());
    digits -= digits > 0 && label[digits - 1] == '.' ? 1 : 0;
    if (digits > 0 && parse_number(label.substr(0, digits))) {
        const std::string_view after = trimmed(label.substr(digits));
        for (const std::string_view sign :
             std::initializer_list<std::string_view>{":", "*", "x ", times_sign, ". ", ") ", ","}) {
            if (starts_with(after, sign)) {
                const bool numbers_lines = sign == ". " || sign == ") ";
                return made(digits,
                            numbers_lines ? '.'
                            : sign == "," ? ' '
                                          : '*',
                            after.substr(sign.size()));
            }
        }
        if (digits < label.size() && is_space(label[digits])) {
            return made(digits, ' ', after);
        }
    }
    const std::size_t end = label.find_first_of(":\t\"");
    const bool named = end != std::string_view::npos && label[end] != '"';
    return named ? made(end, ':', label.substr(end + 1)) : std::nullopt;
}

std::string_view without_comment(std::string_view line, std::string_view mark) {
    line = trimmed(line.substr(0, find_unquoted(line, " # ")));
    return mark.empty() ? line : trimmed(line.substr(0, find_unquoted(line, mark)));
}

void read_orders(Lines &lines, const OrdersStyle &style, Intake &intake) {
    while (lines.next()) {
        std::string_view rest = lines.line();
        if (rest.find('#') != std::string_view::npos || !style.comment.empty()) {
            rest = without_comment(rest, style.comment);
        }
        if (rest.empty() || rest.front() == '#') {
            continue;
        }
        RankingHead head{lines.number(), take_weight(rest)};
        if (style.prefix != 0) {
            take_prefix(rest, style.prefix, head);
        }
        if (rest.empty()) {
            throw Error(Fault::input, "no ranking follows the weight");
        }
        read_order(rest, intake);
        intake.close(head);
    }
}

std::string describe(const OrdersStyle &style) {
    std::string how = "as orders, a ranking a line, best first";
    if (style.prefix != 0) {
        how += style.prefix == '*' ? ", after its weight" : ", after its name";
    }
    return how + (style.comment.empty() ? "" : ", with comments after " + quoted(style.comment));
}

} // namespace kcf
