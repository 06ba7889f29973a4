#include "input/csv_input.hpp"

#include "failure.hpp"
#include "text.hpp"

#include <csv.h>

#include <algorithm>
#include <map>

namespace cli {
namespace {

constexpr int sampled_lines = 100;

// Short rows are padded, so one very wide row could make a small file take much memory.
constexpr std::size_t most_padding = 100'000'000;

// How many of the first lines hold the separator, plus how many agree on how often.
int evenness(std::string_view text, char separator) {
    std::map<int, int> lines_by_count;
    int lines = 0;
    int count = 0;
    bool in_quotes = false;
    char previous = '\n';
    for (std::size_t at = 0; at <= text.size() && lines < sampled_lines; ++at) {
        const char byte = at < text.size() ? text[at] : '\n';
        if (byte == '"') {
            const bool opens = std::string_view("\r\n,;\t \"").find(previous) != std::string::npos;
            in_quotes = !in_quotes && opens;
        } else if (!in_quotes && byte == separator) {
            ++count;
        } else if (!in_quotes && (byte == '\n' || byte == '\r') && previous != '\r') {
            ++lines_by_count[count];
            ++lines;
            count = 0;
        }
        previous = byte;
    }
    const int holding = lines - lines_by_count[0];
    int agreeing = 0;
    for (const auto &[separators, with_so_many] : lines_by_count) {
        agreeing = std::max(agreeing, separators > 0 ? with_so_many : 0);
    }
    return holding + agreeing;
}

// The comma comes last, since it also stands in the numbers of a file with semicolons.
char find_separator(std::string_view text) {
    char best = ',';
    int best_evenness = 0;
    for (const char separator : {'\t', ';', ','}) {
        if (const int found = evenness(text, separator); found > best_evenness) {
            best = separator;
            best_evenness = found;
        }
    }
    return best;
}

// Receives libcsv's cells and line ends.
struct Collector {
    std::vector<char> storage;
    std::vector<std::size_t> cell_starts;
    std::vector<std::size_t> row_starts{0};
    std::vector<int32_t> lines;
    int32_t line = 1;
    int32_t lines_inside = 0;
    bool after_return = false;
    int32_t runaway_line = 0; // the first cell that spans lines and holds a quote

    void add_cell(std::string_view cell) {
        cell_starts.push_back(storage.size());
        storage.insert(storage.end(), cell.begin(), cell.end());
        storage.push_back('\0');
        const auto breaks = static_cast<int32_t>(std::count(cell.begin(), cell.end(), '\n'));
        if (runaway_line == 0 && cell.find('"') != std::string_view::npos &&
            cell.find_first_of("\r\n") != std::string_view::npos) {
            runaway_line = line + lines_inside;
        }
        lines_inside += breaks;
        after_return = false;
    }

    void end_line(int ending) {
        const bool same_ending = ending == '\n' && after_return;
        if (!same_ending) {
            row_starts.push_back(cell_starts.size());
            lines.push_back(line);
        }
        line += lines_inside + (same_ending ? 0 : 1);
        lines_inside = 0;
        after_return = ending == '\r';
    }
};

class Parser {
public:
    Parser(char separator, bool strict) {
        csv_init(&parser_, CSV_REPALL_NL | (strict ? CSV_STRICT : 0));
        csv_set_delim(&parser_, static_cast<unsigned char>(separator));
        csv_set_blk_size(&parser_, 1U << 16U);
    }
    Parser(const Parser &) = delete;
    Parser &operator=(const Parser &) = delete;
    ~Parser() { csv_free(&parser_); }

    bool parse(std::string_view text, Collector &collector) {
        const auto cell = [](void *start, std::size_t length, void *to) {
            static_cast<Collector *>(to)->add_cell({static_cast<const char *>(start), length});
        };
        const auto end = [](int ending, void *to) {
            static_cast<Collector *>(to)->end_line(ending);
        };
        collector.storage.reserve(text.size() + 1);
        if (csv_parse(&parser_, text.data(), text.size(), cell, end, &collector) < text.size()) {
            return false;
        }
        csv_set_opts(&parser_, CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI);
        return csv_fini(&parser_, cell, end, &collector) == 0;
    }

private:
    csv_parser parser_{};
};

// Typed files have quotes inside bare cells, which the standard forbids. They are taken as text,
// unless a stray one swallows the lines after it.
Collector collect(std::string_view text, char separator, int32_t first_line,
                  const std::string &source) {
    Collector collector;
    collector.line = first_line;
    if (Parser(separator, true).parse(text, collector)) {
        return collector;
    }
    const int32_t first_fault = collector.line;
    collector = {};
    collector.line = first_line;
    const bool closed = Parser(separator, false).parse(text, collector);
    if (closed && (collector.runaway_line == 0)) {
        return collector;
    }
    const int32_t line = closed ? std::max(collector.runaway_line, first_fault) : collector.line;
    throw Failure(Exit::bad_input, source + ", line " + std::to_string(line) +
                                       ": a quote is not closed at the end of its cell; write a "
                                       "quote inside quotes twice");
}

} // namespace

CsvGrid split_csv(std::string_view text, std::optional<char> separator, const std::string &source) {
    // Excel's own way to name the separator: a first line such as sep=;
    int32_t first_line = 1;
    constexpr std::size_t hint_length = 5;
    if (starts_with(text, "sep=") && text.find_first_of("\r\n") == hint_length) {
        separator = separator.value_or(text[hint_length - 1]);
        text.remove_prefix(hint_length + (text.substr(hint_length, 2) == "\r\n" ? 2 : 1));
        first_line = 2;
    }
    Collector found =
        collect(text, separator ? *separator : find_separator(text), first_line, source);

    std::size_t width = 0;
    const std::size_t rows = found.lines.size();
    for (std::size_t row = 0; row < rows; ++row) {
        width = std::max(width, found.row_starts[row + 1] - found.row_starts[row]);
    }
    if (rows * width - found.cell_starts.size() > most_padding) {
        throw Failure(Exit::bad_input, source + ": one row has " + std::to_string(width) +
                                           " cells, and most rows far fewer");
    }
    CsvGrid grid{std::move(found.storage), std::vector<const char *>(rows * width),
                 std::move(found.lines), static_cast<int32_t>(width)};
    for (std::size_t row = 0; row < rows; ++row) {
        const std::size_t start = found.row_starts[row];
        for (std::size_t cell = start; cell < found.row_starts[row + 1]; ++cell) {
            grid.cells[row * width + cell - start] = &grid.storage[found.cell_starts[cell]];
        }
    }
    return grid;
}

} // namespace cli
