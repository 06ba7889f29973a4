#include "formats/table/split.hpp"

#include "formats/guess/guess.hpp"
#include "formats/table/markdown.hpp"

namespace kcf {
namespace {

bool ends_line(char byte) {
    return byte == '\n' || byte == '\r';
}

// A space as the separator stands for any run of spaces and tabs.
class Splitter {
public:
    Splitter(std::string_view text, char separator, int line, const Intake &intake)
        : text_(text), separator_(separator), other_(separator == ' ' ? '\t' : separator),
          line_(line), intake_(intake), sheet_(separator) {}

    Sheet split() {
        const auto count = [&](char byte) {
            return static_cast<std::size_t>(std::count(text_.begin(), text_.end(), byte));
        };
        const std::size_t rows = count('\n') + 1;
        sheet_.reserve(rows, rows + (separator_ == ' ' ? 0 : count(separator_)));
        while (at_ < text_.size()) {
            const int line = line_;
            take_row();
            sheet_.end_row(line);
            take_line_end();
        }
        return std::move(sheet_);
    }

private:
    bool ends_cell(std::size_t at) const {
        return at >= text_.size() || text_[at] == separator_ || text_[at] == other_ ||
               ends_line(text_[at]);
    }

    std::size_t past_padding(std::size_t at) const {
        for (; !ends_cell(at) && is_space(text_[at]); ++at) {
        }
        return at;
    }

    void take_line_end() {
        at_ += text_.substr(at_, 2) == "\r\n" ? 2 : 1;
        ++line_;
    }

    void take_row() {
        for (;; ++at_) {
            at_ = past_padding(at_);
            if (at_ == text_.size() || text_[at_] != '"' || !take_quoted_cell()) {
                const std::size_t start = at_;
                for (; !ends_cell(at_); ++at_) {
                }
                if (at_ > start || separator_ != ' ') {
                    sheet_.add_cell(trimmed(text_.substr(start, at_ - start)));
                }
            }
            if (at_ == text_.size() || ends_line(text_[at_])) {
                return;
            }
        }
    }

    // A quote inside is written twice, or by R after a backslash. Typed files also have cells that
    // merely start with a quote: those are left to be taken as they stand, unless the quote would
    // swallow the lines after it.
    bool take_quoted_cell() {
        std::string unescaped;
        std::size_t start = at_ + 1;
        std::size_t quote = text_.find('"', start);
        for (; quote != std::string_view::npos; quote = text_.find('"', start)) {
            const bool after_backslash = text_[quote - 1] == '\\' && quote > start;
            const bool doubled = text_.substr(quote + 1, 1) == "\"";
            const bool closes = separator_ == ' ' && after_backslash
                                    ? quote + 1 == text_.size() || ends_line(text_[quote + 1])
                                    : ends_cell(past_padding(quote + 1));
            const bool escaped = after_backslash && !closes &&
                                 (!doubled || (ends_cell(quote + 2) && separator_ != ','));
            if (!escaped && !doubled) {
                break;
            }
            unescaped.append(text_.substr(start, quote - start - (escaped ? 1 : 0))) += '"';
            start = quote + (escaped ? 1 : 2);
        }
        const std::string_view whole = text_.substr(at_, quote - at_);
        if (quote == std::string_view::npos || !ends_cell(past_padding(quote + 1))) {
            if (quote == std::string_view::npos ||
                std::any_of(whole.begin(), whole.end(), ends_line)) {
                throw intake_.error(line_, "a quote is not closed at the end of its cell; write a "
                                           "quote inside quotes twice");
            }
            return false;
        }
        const std::string_view last = text_.substr(start, quote - start);
        if (unescaped.empty()) {
            sheet_.add_cell(trimmed(last));
        } else {
            sheet_.add_copy(std::string(trimmed(unescaped.append(last))));
        }
        line_ += static_cast<int>(std::count(whole.begin(), whole.end(), '\n'));
        at_ = past_padding(quote + 1);
        return true;
    }

    std::string_view text_;
    char separator_;
    char other_;
    int line_;
    const Intake &intake_;
    Sheet sheet_;
    std::size_t at_ = 0;
};

} // namespace

Sheet split_table(std::string_view text, const Intake &intake) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    text.remove_prefix(starts_with(text, byte_order_mark) ? byte_order_mark.size() : 0);
    char separator = intake.options().separator;
    if ((separator == 0 || separator == '|') && has_markdown_table(text)) {
        return split_markdown(text, intake);
    }
    // Excel's own way to name the separator: a first line such as sep=;
    constexpr std::size_t hint_length = 5;
    const bool hinted = starts_with(text, "sep=") && text.find_first_of("\r\n") == hint_length;
    if (hinted) {
        separator = separator == 0 ? text[hint_length - 1] : separator;
        text.remove_prefix(hint_length + (text.substr(hint_length, 2) == "\r\n" ? 2 : 1));
    }
    separator = separator == 0 ? guess_separator(text, intake) : separator;
    return Splitter(text, separator, hinted ? 2 : 1, intake).split();
}

} // namespace kcf
