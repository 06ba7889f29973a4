// The lines of a text that are not blank, trimmed, whichever way they end.
#pragma once

#include "formats/words.hpp"

namespace kcf {

class Lines {
public:
    explicit Lines(std::string_view text)
        : text_(text), next_feed_(text.find('\n')), next_return_(text.find('\r')) {}

    // Moves to the next line; false at the end, where number() stays that of the last line.
    bool next() {
        while (start_ < text_.size()) {
            line_ = trimmed(take_line());
            ++taken_;
            if (!line_.empty() && !is_code_fence(line_)) {
                number_ = taken_;
                return true;
            }
        }
        line_ = {};
        return false;
    }

    std::string_view line() const { return line_; }
    int number() const { return number_; }

private:
    std::string_view take_line() {
        if (next_feed_ < start_) {
            next_feed_ = text_.find('\n', start_);
        }
        if (next_return_ < start_) {
            next_return_ = text_.find('\r', start_);
        }
        const std::size_t end = std::min(std::min(next_feed_, next_return_), text_.size());
        const std::string_view line = text_.substr(start_, end - start_);
        start_ = end + (end == next_return_ && end + 1 == next_feed_ ? 2 : 1);
        return line;
    }

    std::string_view text_;
    std::string_view line_;
    std::size_t start_ = 0;
    std::size_t next_feed_;
    std::size_t next_return_;
    int taken_ = 0;
    int number_ = 0;
};

} // namespace kcf
