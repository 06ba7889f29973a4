// The list format: one ranking a file, one label a line.
#include "formats/table/cell_values.hpp"
#include "formats/text/text_readers.hpp"
#include "support/text.hpp"

namespace kcf {
namespace {

// R writes a row's number in quotes before its label, and "" above those numbers.
std::string_view without_row_name(std::string_view line) {
    const std::size_t end = line.find_first_not_of("0123456789", 1);
    const bool named = starts_with(line, "\"") && end != std::string_view::npos &&
                       line[end] == '"' && end + 2 < line.size() &&
                       contains(",; \t", line.substr(end + 1, 1));
    return named ? trimmed(line.substr(end + 2)) : line;
}

} // namespace

// Spreadsheets and R save a column of labels in quotes, or with empty cells after it.
std::string list_label(std::string_view line) {
    if (line.front() == '#' && (line.size() == 1 || is_space(line[1]))) {
        return "";
    }
    line.remove_prefix(starts_with(line, "- ") || starts_with(line, "* ") ? 2 : 0); // a bullet
    line = without_row_name(line.substr(0, line.find_last_not_of(",; \t") + 1));
    std::string_view rest = line;
    const auto unquoted = starts_with(line, "\"") ? take_quoted(rest) : std::nullopt;
    return unquoted && rest.empty() ? *unquoted : std::string(line);
}

void read_list(Lines &lines, const ListStyle &style, Intake &intake) {
    const Gaps gaps(intake.options());
    std::vector<int> line_of; // by item; 0 until it is listed
    int length = 0;
    int missing = 0;
    while (lines.next()) {
        const std::string label = list_label(lines.line());
        if (label.empty()) {
            continue;
        }
        if (lines.number() <= style.header_line) {
            intake.note(lines.number(), quoted(label) + " is left out as a header; see `header`");
            continue;
        }
        // In quotes, NA is a label.
        if (gaps.is_named_missing(label) ||
            (gaps.is_missing(label) && !contains(lines.line(), '"' + label))) {
            if (missing++ == 0 && !gaps.is_named_missing(label)) {
                intake.note(
                    lines.number(),
                    quoted(label) +
                        " is left out as a missing label; if it is an item, put it in quotes");
            }
            continue;
        }
        if (contains(label, "\t")) {
            throw Error(Fault::input,
                        quoted(label) + " holds several cells, but a list has one label a line; "
                                        "for labels with numbers, set `input` to scores or ranks");
        }
        const Item item = intake.item(label);
        line_of.resize(intake.labels().size());
        if (line_of[item] != 0 && intake.options().duplicates == Duplicates::error) {
            throw Error(Fault::input, quoted(label) + " is already on line " +
                                          std::to_string(line_of[item]) +
                                          "; set `duplicates` to first to keep its best place");
        }
        line_of[item] = lines.number();
        intake.push(item, length++);
    }
    if (length > 0) {
        intake.close({0, 1, intake.source()});
    }
}

} // namespace kcf
