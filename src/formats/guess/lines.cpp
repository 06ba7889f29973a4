// What stands beside the labels in orders and lists: counts, names, comments, headers and numbers.
#include "formats/guess/guess.hpp"
#include "support/text.hpp"

#include <unordered_set>

namespace kcf {
namespace {

constexpr std::size_t sampled_labels = 20'000;

using LabelSet = std::unordered_set<std::string_view>;

// A first label has a prefix if the rest of it is a label elsewhere, or follows another prefix.
char prefix_mark(const std::vector<CellTexts> &orders, const LabelSet &all, const LabelSet &inner) {
    std::map<char, std::vector<Prefix>> by_mark;
    std::map<std::string_view, LabelSet> heads_of;
    for (const CellTexts &order : orders) {
        const auto prefix = inner.count(order[0]) == 0 ? prefix_of(order[0]) : std::nullopt;
        if (prefix && !holds(order, prefix->rest)) {
            by_mark[prefix->mark].push_back(*prefix);
            heads_of[prefix->rest].insert(prefix->head);
        }
    }
    for (const auto &[key, prefixes] : by_mark) {
        const char mark = key;
        const bool only_first = all_in(inner, [&](std::string_view label) {
            return prefix_of(label).value_or(Prefix{}).mark != mark;
        });
        const int votes = count_in(prefixes, [&](const Prefix &prefix) {
            return all.count(prefix.rest) > 0 ||
                   (only_first && !is_digit(prefix.rest[0]) &&
                    (mark == '*' || heads_of[prefix.rest].size() > 1));
        });
        if (2 * votes >= count_of(prefixes) &&
            (mark == '*' || 2 * prefixes.size() > orders.size() || (only_first && votes > 1))) {
            return mark;
        }
    }
    return 0;
}

// Whether a list's first line is written unlike nearly all the others, as "genes" is above TP53.
bool stands_out(const std::vector<std::string> &labels) {
    const auto has_small = [](const std::string &label) {
        return !all_in(
            label, [](unsigned char byte) { return byte < 'a' || (byte > 'z' && byte < 0x80); });
    };
    const auto lacks_capitals = [](const std::string &label) { return label == lower_case(label); };
    const auto is_rare = [&](const auto &trait) {
        return trait(labels[0]) && 10 * (count_in(labels, trait) - 1) < count_of(labels);
    };
    const bool all_numbers =
        count_in(labels, is_number) + 1 == count_of(labels) && !is_number(labels[0]);
    return labels.size() > 2 &&
           (all_numbers || (labels[0] == "0" && !is_number(labels[1])) ||
            (!has_digit(labels[0]) && (is_rare(has_small) || is_rare(lacks_capitals))));
}

// Such as `TP53,0.01` and `1. TP53`. After a mere space, as in `Windows 11`, the numbers must be
// fractions or in order, and the rest must tell the lines apart.
bool has_numbers_beside(const std::vector<std::string> &labels) {
    LabelSet stems;
    std::vector<double> numbers;
    int sure = 0;
    for (const std::string_view label : labels) {
        const std::size_t last = label.find_last_of(",;: ");
        const std::string_view tail = last == std::string_view::npos ? "" : label.substr(last + 1);
        const Prefix prefix = prefix_of(label).value_or(Prefix{"", 0, "0"});
        const bool numbered =
            prefix.mark == '.' || (prefix.mark == ' ' && !is_digit(prefix.rest[0]) &&
                                   (contains(label, ",") || value_of(prefix.head) == sure + 1));
        if (is_number(tail) && stems.insert(label.substr(0, last)).second) {
            numbers.push_back(*value_of(tail));
            sure += !is_whole(tail) || contains(label, ",") || contains(label, ";") ? 1 : 0;
        } else if (numbered) {
            numbers.push_back(++sure);
        }
    }
    return numbers.size() > 1 && numbers.size() + 1 >= labels.size() &&
           (2 * sure > count_of(numbers) || std::is_sorted(numbers.begin(), numbers.end()) ||
            std::is_sorted(numbers.rbegin(), numbers.rend()));
}

} // namespace

OrdersStyle guess_orders_style(Lines lines) {
    std::vector<CellTexts> orders;
    LabelSet inner; // that stand anywhere but first
    for (std::size_t count = 0;
         count < sampled_labels && orders.size() < sampled_rows && lines.next();) {
        const CellTexts order = pieces_of(without_comment(lines.line(), ""), ">=");
        if (!order.empty() && order[0][0] != '#') {
            inner.insert(order.begin() + 1, order.end());
            count += orders.emplace_back(order).size();
        }
    }
    LabelSet all = inner;
    for (const CellTexts &order : orders) {
        all.insert(order[0]);
    }
    OrdersStyle style{prefix_mark(orders, all, inner), {}};
    for (const std::string_view mark : {"#", "//", "%", "\t"}) {
        const auto ends_in_comment = [&](const CellTexts &order) {
            const Halves last = split_at(order.back(), mark);
            return !last.after.empty() && all.count(last.before) > 0 && !holds(order, last.before);
        };
        const auto is_unmarked_till_last = [&](const CellTexts &order) {
            return std::none_of(order.begin(), order.end() - 1,
                                [&](std::string_view label) { return contains(label, mark); });
        };
        if (count_in(orders, ends_in_comment) > 0 && all_in(orders, is_unmarked_till_last)) {
            style.comment = mark;
        }
    }
    return style;
}

ListStyle guess_list_style(Lines &lines, const Intake &intake) {
    const InputOptions &options = intake.options();
    const Gaps gaps(options);
    std::vector<std::string> labels;
    Lines first = lines;
    for (Lines rest = lines; labels.size() < sampled_rows && rest.next();) {
        if (std::string label = list_label(rest.line());
            !label.empty() && !gaps.is_missing(label)) {
            first = labels.empty() ? rest : first;
            labels.push_back(std::move(label));
        }
    }
    const auto question = [&](const std::string &text) {
        lines = first;
        return Error(Fault::input, text);
    };
    if (options.separator == 0 && has_numbers_beside(labels)) {
        throw question(
            quoted(labels.back()) +
            " holds several cells, but a list has one label a line; for labels with numbers, set "
            "`input` to scores or ranks; if each line is one label, set `separator` to tab");
    }
    if (options.header.kind != HeaderChoice::Kind::recognise || labels.empty()) {
        return {options.header.kind == HeaderChoice::Kind::first_row ? first.number()
                                                                     : options.header.line};
    }
    if (vocabulary::is(labels[0], vocabulary::items) || starts_with(first.line(), "\"\"") ||
        first.line() == "\"x\"" || first.line() == "\"V1\"") {
        return {first.number()};
    }
    if (stands_out(labels)) {
        throw question(quoted(labels[0]) + " is unlike the other labels; set `header` to yes if it "
                                           "is a heading, or to no if it is an item");
    }
    return {};
}

} // namespace kcf
