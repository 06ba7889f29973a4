// The input group's rows of the option table.
#include "api/options.hpp"

namespace kcf {
namespace {

// A double holds about this many decimal digits.
constexpr int max_digits = 15;

void store_digits(Options &options, const OptionValue &value) {
    options.input.digits.reset();
    if (value.given()) {
        options.input.digits = static_cast<int>(value.integer(-max_digits, max_digits));
    }
}

constexpr std::array input_rows{
    OptionRow{"duplicates", "input", OptionType::choice, "error", "error,first",
              "What to do with an item that one ranking holds twice: refuse it, or keep its best "
              "place",
              [](Options &to, const OptionValue &value) {
                  to.input.duplicates = value.choice<Duplicates>();
              }},
    OptionRow{"digits", "input", OptionType::integer, "", "",
              "Round scores to this many decimal places, so that close ones tie", store_digits},
};

} // namespace

Span<OptionRow> input_option_rows() {
    return {input_rows.data(), input_rows.size()};
}

} // namespace kcf
