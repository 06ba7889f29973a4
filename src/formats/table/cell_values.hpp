// What a cell's text stands for: a number as people and spreadsheets write it, or a gap.
#pragma once

#include "formats/input_options.hpp"

namespace kcf {

struct CellNumber {
    double value; // 85 for 85%
    bool percent;
};

// With the given decimal mark, and the other mark, a space or an apostrophe between thousands.
std::optional<CellNumber> read_number(std::string_view text, DecimalMark mark);

// With either mark.
bool is_number(std::string_view text);

// The spellings of a cell without a value.
class Gaps {
public:
    explicit Gaps(const InputOptions &options);

    bool is_missing(std::string_view text) const;
    bool is_unlisted(std::string_view text) const { return unlisted_.holds(text); }
    bool is_gap(std::string_view text) const { return is_missing(text) || is_unlisted(text); }

private:
    // A number matches by value, so that -1 covers -1.0.
    class Spellings {
    public:
        explicit Spellings(std::string_view list);
        bool holds(std::string_view text) const;

    private:
        std::vector<std::string> texts_;
        std::vector<double> numbers_;
    };

    Spellings missing_;
    Spellings unlisted_;
    bool cells_are_labels_;
};

} // namespace kcf
