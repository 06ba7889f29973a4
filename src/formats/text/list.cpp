// The list format: one ranking a file, one label a line.
#include "formats/table/headings.hpp"
#include "formats/text/text_readers.hpp"
#include "support/text.hpp"

namespace kcf {
namespace {

bool is_comment(std::string_view line) {
    return line.front() == '#' && (line.size() == 1 || is_space(line[1]));
}

// Such as `TP53,0.01`, `1. TP53` and `"1","TP53"`.
bool has_number_cell(std::string_view line) {
    const std::size_t last = line.find_last_of(",;");
    if (last != std::string_view::npos && parse_number(trimmed(line.substr(last + 1)))) {
        return true;
    }
    line.remove_prefix(starts_with(line, "\"") ? 1 : 0);
    const std::size_t digits = line.find_first_not_of("0123456789");
    return digits > 0 && digits != std::string_view::npos && digits + 1 < line.size() &&
           contains(".),;\"", line.substr(digits, 1)) && !is_digit(line[digits + 1]) &&
           (line[digits] != '.' || is_space(line[digits + 1]));
}

// Spreadsheets and R save a column of labels in quotes, or with empty cells after it.
std::string label_of(std::string_view line) {
    line = line.substr(0, line.find_last_not_of(",; \t") + 1);
    std::string_view rest = line;
    const auto unquoted = starts_with(line, "\"") ? take_quoted(rest) : std::nullopt;
    return unquoted && rest.empty() ? *unquoted : std::string(line);
}

bool is_header(const Lines &lines, bool first, const HeaderChoice &header) {
    switch (header.kind) {
    case HeaderChoice::Kind::recognise:
        return first && names_items(label_of(lines.line()));
    case HeaderChoice::Kind::first_row:
        return first;
    case HeaderChoice::Kind::on_line:
        return lines.number() <= header.line;
    default:
        return false;
    }
}

Error table_error(std::string_view line) {
    return {Fault::input, quoted(line) + " holds several cells, but a list has one label a line; "
                                         "for labels with numbers, set `input` to scores or ranks"};
}

} // namespace

void read_list(Lines &lines, Intake &intake) {
    std::vector<int> line_of; // by item; 0 until it is listed
    int length = 0;
    int with_numbers = 0;
    std::string_view last;
    while (lines.next()) {
        const std::string label = label_of(lines.line());
        if (is_comment(lines.line()) || label.empty()) {
            continue;
        }
        const bool first = last.empty();
        last = lines.line();
        if (is_header(lines, first, intake.options().header)) {
            intake.note(lines.number(), quoted(label) + " is left out as a header; see `header`");
            continue;
        }
        if (contains(label, "\t")) {
            throw table_error(last);
        }
        with_numbers += has_number_cell(last) ? 1 : 0;
        const Item item = intake.profile().add_item(label);
        line_of.resize(intake.profile().item_count());
        if (line_of[item] != 0 && intake.options().duplicates == Duplicates::error) {
            throw Error(Fault::input, quoted(label) + " is already on line " +
                                          std::to_string(line_of[item]) +
                                          "; set `duplicates` to first to keep its best place");
        }
        line_of[item] = lines.number();
        intake.push(item, length++);
    }
    // Every line but a header has a number beside its label.
    if (with_numbers > 1 && with_numbers >= length - 1) {
        throw table_error(last);
    }
    if (length > 0) {
        const int ranking = intake.close(0);
        if (find_invalid_utf8(intake.source()) == std::string_view::npos) {
            intake.profile().set_name(ranking, intake.source());
        }
    }
}

} // namespace kcf
