// One row of the option table, and the text that a user gave for it.
#pragma once

#include "model/scheme.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kcf {

struct Options;
class OptionValue;

enum class OptionType { on_off, integer, number, choice, text };

struct OptionRow {
    const char *name;
    const char *group;
    OptionType type;
    const char *default_value; // "" where the default is to leave the option unset
    const char *choices;       // separated by commas
    const char *help;
    void (*store)(Options &, const OptionValue &);
};

// Each reader throws a message that names the option and says what it takes.
class OptionValue {
public:
    // Without `text`, the value is the row's default.
    OptionValue(const OptionRow &row, std::optional<std::string_view> text);

    // False when an option that has no default value is being unset.
    bool given() const { return given_; }

    std::string_view text() const { return text_; }
    bool on() const;
    std::int64_t integer(std::int64_t least, std::int64_t most) const;

    // A decimal or a fraction such as 1/3. `wanted` describes the range in words.
    double number(double least, double most, std::string_view wanted) const;

    double bytes() const;
    PerStance<double> penalties() const;

    // The index among the row's choices, as an integer or an enumeration in the same order.
    template <class Choice = int>
    Choice choice() const {
        return static_cast<Choice>(choice_index());
    }

    [[noreturn]] void refuse(std::string_view wanted) const;

private:
    int choice_index() const;

    const OptionRow *row_;
    std::string_view text_;
    bool given_;
};

// The parts of a list that commas separate, without the spaces around them.
std::vector<std::string_view> comma_separated(std::string_view list);

} // namespace kcf
