// The list format: one ranking a file, one label a line.
#include "formats/text_readers.hpp"
#include "support/text.hpp"

namespace kcf {
namespace {

bool is_comment(std::string_view line) {
    return line.front() == '#' && (line.size() == 1 || is_space(line[1]));
}

bool ends_in_number_cell(std::string_view line) {
    const std::size_t separator = line.find_last_of(",;");
    return separator != std::string_view::npos &&
           parse_number(trimmed(line.substr(separator + 1))).has_value();
}

// Spreadsheets and R save a column of labels in quotes.
Item item_of(std::string_view line, Profile &profile) {
    if (line.front() == '"') {
        std::string_view rest = line;
        const std::optional<std::string> label = take_quoted(rest);
        if (label && rest.empty()) {
            return profile.add_item(*label);
        }
    }
    return profile.add_item(line);
}

Error table_error(std::string_view line) {
    return {Fault::input, quoted(line) + " holds several cells, but a list has one label a line; "
                                         "for labels with values, set `input` to scores or ranks"};
}

} // namespace

void read_list(Lines &lines, Intake &intake) {
    std::vector<int> line_of; // by item; 0 until it is listed
    int length = 0;
    int with_numbers = 0;
    std::string_view last;
    while (lines.next()) {
        if (is_comment(lines.line())) {
            continue;
        }
        last = lines.line();
        if (contains(last, "\t")) {
            throw table_error(last);
        }
        with_numbers += ends_in_number_cell(last) ? 1 : 0;
        const Item item = item_of(last, intake.profile());
        line_of.resize(intake.profile().item_count());
        if (line_of[item] != 0 && intake.options().duplicates == Duplicates::error) {
            throw Error(Fault::input, quoted(last) + " is already on line " +
                                          std::to_string(line_of[item]) +
                                          "; set `duplicates` to first to keep its best place");
        }
        line_of[item] = lines.number();
        intake.push(item, length++);
    }
    // Every line but a header ends in a number.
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
