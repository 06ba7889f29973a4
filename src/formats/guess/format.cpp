// Tells the formats from each other, and finds a table's separator, by a file's first lines.
#include "formats/guess/guess.hpp"

namespace kcf {
namespace {

constexpr int sampled_lines = 100;
constexpr std::size_t sampled_bytes = 1U << 16U; // of each

// With what stands in quotes left out. A quote opens only at the start of a cell or a label.
std::vector<std::string> first_lines(std::string_view text) {
    std::vector<std::string> sample;
    bool in_quotes = false;
    for (Lines lines(text); count_of(sample) < sampled_lines && lines.next();) {
        sample.resize(sample.size() + (in_quotes ? 0 : 1));
        char previous = ' ';
        for (const char byte : lines.line().substr(0, sampled_bytes)) {
            in_quotes =
                byte == '"' ? !in_quotes && contains(",;\t \">=", {&previous, 1}) : in_quotes;
            previous = byte;
            if (!in_quotes) {
                sample.back() += byte;
            }
        }
    }
    return sample;
}

} // namespace

std::optional<Format> guess_format(std::string_view text, std::string_view source) {
    const std::string_view extension = source.substr(std::min(source.rfind('.'), source.size()));
    const bool named_as_table = is_one_of(extension, {".csv", ".tsv"});
    if (has_preflib_header(Lines(text)) ||
        is_one_of(extension, {".soc", ".soi", ".toc", ".toi", ".cat"})) {
        return Format::preflib;
    }
    int orders = 0;
    int rows = 0;
    for (const std::string &line : first_lines(text)) {
        if (line.empty() || line.front() == '#' || line.front() == '%') {
            continue;
        }
        if (find_bracket_ranking(line) != std::string_view::npos) {
            return Format::brackets;
        }
        if (contains(line, ">") || contains(line, " = ")) {
            ++orders;
            continue;
        }
        const bool has_cells = line.find_first_of(",;\t|") != std::string::npos ||
                               count_in(pieces_of(line, " "), is_number) > 1;
        const bool ranks = !has_cells && contains(line, "=");
        orders += ranks ? 1 : 0;
        rows += !ranks && (has_cells || named_as_table) ? 1 : 0;
    }
    return rows > orders || (named_as_table && rows > 0) ? std::nullopt
                                                         : std::optional(Format::orders);
}

// A separator scores for each line that holds it, and for each that agrees on how often. The comma
// comes last, since it also stands in the numbers of a file with semicolons.
char guess_separator(std::string_view text, const Intake &intake) {
    const std::vector<std::string> sample = first_lines(text);
    std::pair<int, char> best{0, ','};
    for (const char separator : {'\t', ';', ','}) {
        std::map<std::ptrdiff_t, int> lines_by_count;
        int holding = 0;
        int agreeing = 0;
        for (const std::string &line : sample) {
            const auto count = std::count(line.begin(), line.end(), separator);
            holding += count > 0 ? 1 : 0;
            agreeing = std::max(agreeing, count > 0 ? ++lines_by_count[count] : 0);
        }
        best = holding + agreeing > best.first ? std::pair(holding + agreeing, separator) : best;
    }
    const int spaced =
        count_in(sample, [](const std::string &line) { return contains(line, " "); });
    const bool from_r = !sample.empty() && contains(sample[0], "\" \"") &&
                        sample[0].find_first_of(",;\t") == std::string::npos;
    const bool of_labels = intake.options().format == Format::names;
    if (of_labels && !from_r && best.first == 0 && spaced == count_of(sample) && spaced > 0) {
        throw intake.error(0, "set `separator` to space if spaces part the labels of a line, or to "
                              "tab if each line is one label");
    }
    return from_r || (!of_labels && spaced > 2 * best.first) ? ' ' : best.second;
}

} // namespace kcf
