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
std::optional<double> value_of(std::string_view text);
bool is_number(std::string_view text);

// The short way for ranks and counts; -1 for any other text.
int small_whole(std::string_view text);

// A number whose size a double cannot hold, such as 1e999.
bool is_too_large(std::string_view text);

// 2 for 2nd, "2. Wahl", "2 (good)", "choice 2" and "Second choice"; 0 for other text.
int place_named(std::string_view text);

// The first side's lead in a result such as 2-1, 0:3 or 1/2-1/2.
std::optional<double> margin_of(std::string_view text);

// The spellings of a cell without a value.
class Gaps {
public:
    explicit Gaps(const InputOptions &options);

    bool is_missing(std::string_view text) const;
    bool is_named_missing(std::string_view text) const { return missing_.holds(text); } // by `na`
    bool is_unlisted(std::string_view text) const { return unlisted_.holds(text); }
    bool is_gap(std::string_view text) const { return is_missing(text) || is_unlisted(text); }

    // The same for a cell that came as a number.
    bool is_gap(double value) const { return missing_.holds(value) || unlisted_.holds(value); }
    bool has_numbers() const { return missing_.has_numbers() || unlisted_.has_numbers(); }

private:
    // A number matches by value, so that -1 covers -1.0.
    class Spellings {
    public:
        explicit Spellings(std::string_view list);
        bool holds(std::string_view text) const;
        bool holds(double value) const;
        bool has_numbers() const { return !numbers_.empty(); }

    private:
        std::vector<std::string> texts_;
        std::vector<double> numbers_;
    };

    Spellings missing_;
    Spellings unlisted_;
    bool cells_are_labels_;
};

} // namespace kcf
