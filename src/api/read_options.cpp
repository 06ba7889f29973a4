// The input group's rows of the option table.
#include "api/options.hpp"
#include "formats/words.hpp"

namespace kcf {
namespace {

using Type = OptionType;

// A double holds about this many decimal digits.
constexpr int max_digits = 15;
constexpr int max_line = std::numeric_limits<int>::max();

std::optional<int> optional_integer(const OptionValue &value, int least, int most) {
    if (!value.given()) {
        return std::nullopt;
    }
    return static_cast<int>(value.integer(least, most));
}

template <std::string InputOptions::*member>
void store_text(Options &options, const OptionValue &value) {
    options.input.*member = value.text();
}

template <std::optional<Axis> InputOptions::*member>
void store_axis(Options &options, const OptionValue &value) {
    options.input.*member = value.given() ? std::optional(value.choice<Axis>()) : std::nullopt;
}

void store_header(Options &options, const OptionValue &value) {
    using Kind = HeaderChoice::Kind;
    const std::string_view text = trimmed(value.text());
    const std::optional<long long> line = parse_whole(text);
    if (same_word(text, "auto")) {
        options.input.header = {Kind::recognise};
    } else if (is_one_of(text, {"no", "none", "false", "0"})) {
        options.input.header = {Kind::none};
    } else if (is_one_of(text, {"yes", "true"})) {
        options.input.header = {Kind::first_row};
    } else if (line && *line <= max_line) {
        options.input.header = {Kind::on_line, static_cast<int>(*line)};
    } else {
        value.refuse("auto, yes, no or the header's line number");
    }
}

constexpr std::array input_rows{
    OptionRow{
        "input", "input", Type::choice, "auto",
        "auto,orders,brackets,preflib,list,scores,ranks,names,long",
        "The format of the input; auto recognises orders, brackets and preflib",
        [](Options &to, const OptionValue &value) { to.input.format = value.choice<Format>(); }},
    OptionRow{"duplicates", "input", Type::choice, "error", "error,first",
              "What to do with an item that one ranking holds twice: refuse it, or keep its best "
              "place",
              [](Options &to, const OptionValue &value) {
                  to.input.duplicates = value.choice<Duplicates>();
              }},
    OptionRow{"digits", "input", Type::integer, "", "",
              "Round scores to this many decimal places, so that close ones tie",
              [](Options &to, const OptionValue &value) {
                  to.input.digits = optional_integer(value, -max_digits, max_digits);
              }},
    OptionRow{"columns", "input", Type::text, "", "",
              "The columns that hold the data, by name, number or range (6-13); for long, the "
              "ranking, item and value columns",
              store_text<&InputOptions::columns>},
    OptionRow{"label", "input", Type::text, "", "",
              "The columns that together name each row, or none", store_text<&InputOptions::label>},
    OptionRow{"weights", "input", Type::text, "", "",
              "The column of weights; where each column is a ranking, NAME=WEIGHT pairs, one "
              "weight a column, or the label of a row of weights",
              store_text<&InputOptions::weights>},
    OptionRow{"lower_is_better", "input", Type::text, "", "",
              "The rankings in which a smaller score is better, given as columns are, or all",
              store_text<&InputOptions::lower_is_better>},
    OptionRow{"na", "input", Type::text, "", "",
              "More spellings of a missing cell, besides blank, NA, N/A, NaN and -",
              store_text<&InputOptions::na>},
    OptionRow{"unlisted", "input", Type::text, "", "",
              "The spellings of a cell that was measured but not ranked; a missing cell is then "
              "outside its ranking's scope",
              store_text<&InputOptions::unlisted>},
    OptionRow{
        "items_in", "input", Type::choice, "", "rows,columns",
        "Whether each item of a table of scores or ranks is a row, as by default, or a column",
        store_axis<&InputOptions::items_in>},
    OptionRow{"rankings_in", "input", Type::choice, "", "rows,columns",
              "Whether each ranking of a table of names is a row, as by default, or a column",
              store_axis<&InputOptions::rankings_in>},
    OptionRow{"header", "input", Type::text, "auto", "",
              "Whether a table or list has a header: auto, yes, no, or the number of its line",
              store_header},
    OptionRow{"footer", "input", Type::integer, "", "",
              "How many rows to leave out at the end of a table, such as totals",
              [](Options &to, const OptionValue &value) {
                  to.input.footer = optional_integer(value, 0, max_line);
              }},
    OptionRow{"decimal", "input", Type::choice, "auto", "auto,point,comma",
              "The decimal mark, for a table whose numbers could be read either way",
              [](Options &to, const OptionValue &value) {
                  to.input.decimal = value.choice<DecimalMark>();
              }},
};

} // namespace

Span<OptionRow> input_option_rows() {
    return {input_rows.data(), input_rows.size()};
}

} // namespace kcf
