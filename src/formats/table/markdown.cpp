#include "formats/table/markdown.hpp"

#include "formats/text/lines.hpp"

namespace kcf {
namespace {

constexpr int most_lines_above = 1000;

// Such as |---|--:|
bool is_rule(std::string_view line) {
    return line.find_first_not_of("|:- \t") == std::string_view::npos && contains(line, "|") &&
           (contains(line, "--") || contains(line, ":-") || contains(line, "-:") ||
            starts_with(line, "|-|"));
}

// Whether the line on which `lines` stands is a table's header.
bool is_header(Lines lines) {
    return contains(lines.line(), "|") && lines.next() && is_rule(lines.line());
}

// Without the marks of emphasis, code or a link around the whole cell.
std::string_view undecorated(std::string_view cell) {
    for (std::size_t before = 0; before != cell.size();) {
        cell = trimmed(cell);
        before = cell.size();
        for (const std::string_view mark : {"*", "_", "`"}) {
            if (cell.size() > 2 && starts_with(cell, mark) && ends_with(cell, mark) &&
                cell[cell.size() - 2] != '\\') {
                cell = cell.substr(1, cell.size() - 2);
            }
        }
        const std::size_t address = cell.rfind("](");
        if (starts_with(cell, "[") && ends_with(cell, ")") && address != std::string_view::npos) {
            cell = cell.substr(1, address - 1);
        }
    }
    return cell;
}

void add_cell(std::string_view cell, Sheet &sheet) {
    constexpr std::string_view escapable = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
    cell = undecorated(cell);
    if (!contains(cell, "\\")) {
        return sheet.add_cell(cell);
    }
    std::string plain;
    for (std::size_t at = 0; at < cell.size(); ++at) {
        at +=
            cell[at] == '\\' && at + 1 < cell.size() && contains(escapable, cell.substr(at + 1, 1))
                ? 1
                : 0;
        plain += cell[at];
    }
    sheet.add_copy(std::move(plain));
}

void add_row(const Lines &lines, Sheet &sheet) {
    const std::string_view line = lines.line().substr(starts_with(lines.line(), "|") ? 1 : 0);
    for (std::size_t start = 0; start < line.size();) {
        std::size_t end = start;
        for (; end < line.size() && line[end] != '|'; ++end) {
            end += line[end] == '\\' ? 1 : 0;
        }
        add_cell(line.substr(start, end - start), sheet);
        start = end + 1;
    }
    sheet.end_row(lines.number());
}

} // namespace

bool has_markdown_table(std::string_view text) {
    Lines lines(text);
    while (lines.next() && lines.number() <= most_lines_above) {
        if (is_header(lines)) {
            return true;
        }
    }
    return false;
}

Sheet split_markdown(std::string_view text, const Intake &intake) {
    const int wanted = intake.options().header.line;
    Lines lines(text);
    while (lines.next() && (lines.number() < wanted || !is_header(lines))) {
    }
    Sheet sheet('|');
    const int header = lines.number();
    add_row(lines, sheet);
    lines.next();
    while (lines.next() && contains(lines.line(), "|") && !is_header(lines)) {
        add_row(lines, sheet);
    }
    for (bool more = wanted == 0; more; more = lines.next()) {
        if (is_header(lines)) {
            throw intake.error(lines.number(), "a second table starts here; set `header` to the "
                                               "line of the one to read, such as " +
                                                   std::to_string(header));
        }
    }
    return sheet;
}

} // namespace kcf
