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

void store_cutoff(Options &options, const OptionValue &value) {
    constexpr double most = std::numeric_limits<double>::max();
    options.input.cutoff =
        value.given() ? std::optional(value.number(-most, most, "a number")) : std::nullopt;
}

void store_separator(Options &options, const OptionValue &value) {
    std::string_view text = value.text();
    text = is_one_of(text, {"tab", "\\t"}) ? "\t" : same_word(text, "space") ? " " : text;
    if (value.given() && (text.size() != 1 || contains("\"\r\n", text) ||
                          static_cast<unsigned char>(text[0]) >= 0x80)) {
        value.refuse("one character, tab or space");
    }
    options.input.separator = value.given() ? text[0] : '\0';
}

constexpr std::array input_rows{
    OptionRow{
        "input", "input", Type::choice, "auto",
        "auto,orders,brackets,preflib,list,scores,ranks,names,long,pairs,matrix,trec",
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
    OptionRow{"keep", "input", Type::integer, "", "",
              "Keep this many of the best items of each ranking that is read, with their ties; the "
              "rest are its scope",
              [](Options &to, const OptionValue &value) {
                  to.input.keep = optional_integer(value, 1, max_line);
              }},
    OptionRow{
        "cutoff", "input", Type::number, "", "",
        "Keep the items whose value in a table is this or better; the rest are the ranking's scope",
        store_cutoff},
    OptionRow{
        "columns", "input", Type::text, "", "",
        "The columns that hold the data, by name, number or range (6-13); for long, the "
        "ranking, item and value columns; for pairs, the two items and their outcome or scores",
        store_text<&InputOptions::columns>},
    OptionRow{"label", "input", Type::text, "", "",
              "The columns that together name each row, or none", store_text<&InputOptions::label>},
    OptionRow{"ranking_label", "input", Type::text, "", "",
              "The columns that together name each ranking of a long table",
              store_text<&InputOptions::ranking_label>},
    OptionRow{"by", "input", Type::text, "", "",
              "Make a problem of its own for each value of these columns",
              store_text<&InputOptions::by>},
    OptionRow{"weights", "input", Type::text, "", "",
              "RANKING=WEIGHT pairs, a weight for each ranking in turn, or the column or row of a "
              "table that holds them",
              store_text<&InputOptions::weights>},
    OptionRow{"lower_is_better", "input", Type::text, "", "",
              "The rankings in which a smaller value is better, by column, name or file; or all",
              store_text<&InputOptions::lower_is_better>},
    OptionRow{"higher_is_better", "input", Type::text, "", "",
              "The same for a larger value, where the values could be ranks or p-values",
              store_text<&InputOptions::higher_is_better>},
    OptionRow{"outcomes", "input", Type::text, "", "",
              "In pairs, the two texts for a win of the first item and of the second",
              store_text<&InputOptions::outcomes>},
    OptionRow{"draw", "input", Type::text, "", "",
              "In pairs, more spellings of a draw, besides tie, draw and the like",
              store_text<&InputOptions::draw>},
    OptionRow{"tie_mark", "input", Type::text, "", "",
              "What joins tied labels within a cell of names or a place of orders, or none",
              store_text<&InputOptions::tie_mark>},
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
    OptionRow{"separator", "input", Type::text, "", "",
              "What separates a table's cells, if not what kcf finds: a character, tab or space",
              store_separator},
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
