// The brackets format of corankco: `name:[[a],[b,c]]` or `[{a},{b,c}]`.
#include "formats/text/text_readers.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace kcf {
namespace {

bool ends_label(char byte) {
    return byte == ',' || byte == '[' || byte == ']' || byte == '{' || byte == '}';
}

class BracketParser {
public:
    BracketParser(std::string_view text, Intake &intake) : rest_(text), intake_(intake) {}

    void read_ranking() {
        expect('[');
        if (!take(']')) {
            do {
                read_bucket();
            } while (take(','));
            expect(']');
        }
        if (!rest_.empty()) {
            throw Error(Fault::input, quoted(trimmed(rest_)) + " follows the ranking's last ]");
        }
    }

private:
    void read_bucket() {
        const bool braces = take('{');
        if (!braces) {
            expect('[');
        }
        const char closing = braces ? '}' : ']';
        if (!take(closing)) {
            do {
                read_label();
            } while (take(','));
            expect(closing);
        }
        ++bucket_;
    }

    // Python prints labels in quotes of either kind.
    void read_label() {
        skip_spaces();
        if (!rest_.empty() && (rest_.front() == '"' || rest_.front() == '\'')) {
            if (const std::optional<std::string> label = take_quoted(rest_)) {
                intake_.push(intake_.item(*label), bucket_);
                return;
            }
        }
        const auto length = static_cast<std::size_t>(
            std::find_if(rest_.begin(), rest_.end(), ends_label) - rest_.begin());
        const std::string_view label = trimmed(rest_.substr(0, length));
        if (label.empty()) {
            throw expected("a label");
        }
        intake_.push(intake_.item(label), bucket_);
        rest_.remove_prefix(length);
    }

    void skip_spaces() {
        while (!rest_.empty() && is_space(rest_.front())) {
            rest_.remove_prefix(1);
        }
    }

    bool take(char sign) {
        skip_spaces();
        const bool found = !rest_.empty() && rest_.front() == sign;
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    void expect(char sign) {
        if (!take(sign)) {
            throw expected(std::string(1, sign));
        }
    }

    Error expected(const std::string &what) const {
        return {Fault::input, "expected " + what + " at " +
                                  (rest_.empty() ? "the end of the line" : quoted(rest_))};
    }

    std::string_view rest_;
    Intake &intake_;
    double bucket_ = 0;
};

bool opens_ranking(std::string_view text) {
    text = trimmed(text);
    if (!starts_with(text, "[")) {
        return false;
    }
    text = trimmed(text.substr(1));
    return text == "]" || starts_with(text, "[") || starts_with(text, "{");
}

} // namespace

// The last colon that a ranking follows ends the name, which may hold colons and brackets itself.
std::size_t find_bracket_ranking(std::string_view line) {
    for (std::size_t colon = line.rfind(':'); colon != std::string_view::npos;
         colon = line.substr(0, colon).rfind(':')) {
        if (opens_ranking(line.substr(colon + 1))) {
            return colon + 1;
        }
    }
    return opens_ranking(line) ? 0 : std::string_view::npos;
}

void read_brackets(Lines &lines, Intake &intake) {
    while (lines.next()) {
        const std::string_view line = lines.line();
        const std::size_t start = find_bracket_ranking(line);
        if (line.front() == '%' || (line.front() == '#' && start == std::string_view::npos)) {
            continue;
        }
        if (start == std::string_view::npos) {
            throw Error(Fault::input,
                        "expected a ranking such as name:[[a],[b,c]], not " + quoted(line));
        }
        BracketParser(line.substr(start), intake).read_ranking();
        intake.close({lines.number(), 1, trimmed(line.substr(0, start > 0 ? start - 1 : 0))});
    }
}

} // namespace kcf
