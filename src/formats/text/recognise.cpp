// Tells the text formats from each other, and from a table, by a file's first lines.
#include "formats/text/text_readers.hpp"

namespace kcf {
namespace {

// Enough to see past a title, and few enough to cost nothing.
constexpr int sampled_lines = 50;
constexpr std::size_t sampled_bytes = 1U << 16U; // of each

bool holds_outside_quotes(std::string_view line, std::string_view signs) {
    bool in_quotes = false;
    for (const char byte : line) {
        in_quotes = in_quotes != (byte == '"');
        if (!in_quotes && signs.find(byte) != std::string_view::npos) {
            return true;
        }
    }
    return false;
}

std::string_view extension_of(std::string_view source) {
    return source.substr(std::min(source.rfind('.'), source.size()));
}

} // namespace

std::optional<Format> recognise_format(std::string_view text, std::string_view source) {
    Lines lines(text);
    const std::string_view extension = extension_of(source);
    const bool named_as_table = is_one_of(extension, {".csv", ".tsv"});
    if (has_preflib_header(lines) || is_one_of(extension, {".soc", ".soi", ".toc", ".toi"})) {
        return Format::preflib;
    }
    int orders = 0;
    int rows = 0;
    int sampled = 0;
    while (sampled < sampled_lines && lines.next()) {
        const std::string_view line = lines.line().substr(0, sampled_bytes);
        if (line.front() == '#' || line.front() == '%') {
            continue;
        }
        if (find_bracket_ranking(line) != std::string_view::npos) {
            return Format::brackets;
        }
        ++sampled;
        const bool has_cells = holds_outside_quotes(line, ",;\t");
        if (holds_outside_quotes(line, has_cells ? ">" : ">=") || contains(line, " = ")) {
            ++orders;
        } else if (has_cells || named_as_table) {
            ++rows;
        }
    }
    const bool is_table = rows > orders || (named_as_table && rows > 0);
    return is_table ? std::nullopt : std::optional(Format::orders);
}

} // namespace kcf
