// For people: the medians if there are any, the table, and then the library's own sentences.
#include "output/output.hpp"
#include "output/rows.hpp"
#include "output/shown_table.hpp"
#include "text.hpp"

#include <algorithm>

namespace cli {
namespace {

// As the orders format writes it, so that a line can be pasted into a file.
std::string order_label(std::string_view label) {
    std::string text = printable(label);
    const bool plain = text.find_first_of("<>=;\"") == std::string::npos && text[0] != '#' &&
                       text.find(": ") == std::string::npos && trimmed(text) == text;
    return plain ? text : in_quotes(text);
}

void write_medians(Problem &problem, Sink &sink, std::string_view indent) {
    if (!problem.result.has("medians")) {
        return;
    }
    const std::vector<std::string> labels = spelled_labels(problem.result, order_label);
    for (MedianWalk walk(problem); walk.next(); sink.drain_if_full()) {
        const std::vector<int> &items = walk.items();
        sink.text += indent;
        for (std::size_t at = 0; at < items.size(); ++at) {
            if (at > 0) {
                sink.text += walk.ranks()[items[at]] == walk.ranks()[items[at - 1]] ? " = " : " > ";
            }
            sink.text += labels[items[at]];
        }
        sink.text += items.size() < labels.size() ? " > ...\n" : "\n";
    }
    sink.text += '\n';
}

std::vector<std::string> sentences_of(const Problem &problem, const ShownTable &table) {
    std::vector<std::string> sentences = problem.result.sentences("summary");
    if (const std::string caption = table.caption(); !caption.empty()) {
        sentences.insert(sentences.begin(), caption);
    }
    // Its last sentence names the scheme again.
    if (problem.comparison.has("summary")) {
        sentences.push_back(problem.comparison.sentences("summary").front());
    }
    for (std::string &sentence : problem.result.sentences("reading")) {
        sentences.push_back(std::move(sentence));
    }
    return sentences;
}

// A rank is followed by its mark of a tie, or a space.
std::string text_heading(const Column &column) {
    return std::string(column.heading()) + (column.field() == "rank" ? " " : "");
}

std::size_t width_of(const Column &column, int row_count) {
    std::size_t width = text_heading(column).size();
    std::string cell;
    for (int row = 0; row < row_count; ++row) {
        cell.clear();
        column.append_cell(cell, row);
        width = std::max(width, cell.size());
    }
    return width;
}

// Numbers to the right, then a last column of names, which therefore needs no width.
void write_text_table(const ShownTable &table, Sink &sink) {
    std::string &out = sink.text;
    std::vector<std::size_t> widths;
    for (const Column &column : table.columns()) {
        const std::string heading = text_heading(column);
        widths.push_back(width_of(column, table.row_count()));
        out.append(widths.back() - heading.size(), ' ').append(heading) += "  ";
    }
    out.append(table.name_heading()) += '\n';
    std::string cell;
    for (int row = 0; row < table.row_count(); ++row) {
        for (std::size_t at = 0; at < widths.size(); ++at) {
            cell.clear();
            table.columns()[at].append_cell(cell, row);
            out.append(widths[at] - cell.size(), ' ').append(cell) += "  ";
        }
        append_printable(out, table.name(row));
        out += '\n';
        sink.drain_if_full();
    }
    out += '\n';
}

// The name comes after the rank, or else first.
void write_markdown_table(const ShownTable &table, Sink &sink) {
    const std::size_t name_column = table.columns().front().field() == "rank" ? 1 : 0;
    const auto write_row = [&](std::string_view name, const auto &cell_of) {
        for (std::size_t at = 0; at < table.columns().size(); ++at) {
            if (at == name_column) {
                sink.text.append("| ").append(name) += ' ';
            }
            sink.text.append("| ").append(trimmed(cell_of(table.columns()[at]))) += ' ';
        }
        sink.text += "|\n";
        sink.drain_if_full();
    };
    write_row(table.name_heading(), [](const Column &column) { return column.heading(); });
    write_row(":--", [](const Column & /*column*/) { return "--:"; });
    for (int row = 0; row < table.row_count(); ++row) {
        write_row(markdown_text(table.name(row)), [row](const Column &column) {
            std::string cell;
            column.append_cell(cell, row);
            return cell;
        });
    }
    sink.text += '\n';
}

} // namespace

void write_text(Problem &problem, Sink &sink) {
    const bool several = problem.is_one_of_several();
    if (several) {
        sink.text += "==> " + printable(problem.name()) + " <==\n";
    }
    write_medians(problem, sink, "");
    const ShownTable table(problem);
    if (!table.columns().empty()) {
        write_text_table(table, sink);
    }
    for (const std::string &sentence : sentences_of(problem, table)) {
        sink.text += printable(sentence) + '\n';
    }
    sink.text += several ? "\n" : "";
}

void write_markdown(Problem &problem, Sink &sink) {
    const bool several = problem.is_one_of_several();
    if (several) {
        sink.text += "### " + markdown_text(problem.name()) + "\n\n";
    }
    write_medians(problem, sink, "    ");
    const ShownTable table(problem);
    if (!table.columns().empty()) {
        write_markdown_table(table, sink);
    }
    for (const std::string &sentence : sentences_of(problem, table)) {
        sink.text += "- " + markdown_text(sentence) + '\n';
    }
    sink.text += several ? "\n" : "";
}

} // namespace cli
