#include "input/given_ranking.hpp"

#include "input/input.hpp"
#include "input/json_ranking.hpp"
#include "text.hpp"

#include <algorithm>
#include <charconv>
#include <unordered_map>

namespace cli {
namespace {

// Undoes the way a label was written for a terminal or a spreadsheet, by writing the profile's
// labels the same way.
class Spellings {
public:
    Spellings(const Context &profile, std::string (*spell)(std::string_view)) {
        for (const char *label : labels_of(profile)) {
            const std::string spelling = spell(label);
            if (spelling != label) {
                labels_[spelling] = label;
            }
        }
    }

    std::string label(std::string_view spelling) const {
        const auto found = labels_.find(std::string(spelling));
        return found == labels_.end() ? std::string(spelling) : found->second;
    }

private:
    std::unordered_map<std::string, std::string> labels_;
};

int32_t rank_in(std::string_view text, const std::string &source, int line) {
    int32_t rank = 0;
    const char *end = text.data() + text.size();
    const auto parsed = std::from_chars(text.data(), text.data() + text.size(), rank);
    if (parsed.ec != std::errc() || (parsed.ptr != end && std::string_view(parsed.ptr, 1) != "=")) {
        throw Failure(Exit::bad_input, source + ", line " + std::to_string(line) + ": \"" +
                                           std::string(text) + "\" is not a rank");
    }
    return rank;
}

std::string_view take_line(std::string_view &text) {
    std::string_view line = take_until(text, '\n');
    return take_until(line, '\r');
}

// Returns how many lines it takes.
int skip_past(std::string_view &text, const std::string &heading) {
    int lines = 1;
    for (; !text.empty() && trimmed(take_line(text)) != heading; ++lines) {
    }
    return lines;
}

// The table of the text output: its first column is the rank, and its last the item.
std::optional<GivenRanking> from_text(std::string_view text, const std::string &source,
                                      const Context &profile, const std::string &problem) {
    int line =
        starts_with(text, "==> ") ? skip_past(text, "==> " + printable(problem) + " <==") + 1 : 1;
    const std::string_view header = take_line(text);
    const std::size_t item_column = header.rfind("  Item");
    if (!starts_with(trimmed(header), "Rank  ") || item_column == std::string_view::npos) {
        return std::nullopt;
    }
    const Spellings spellings(profile, printable);
    GivenRanking given;
    for (std::string_view row; !trimmed(row = take_line(text)).empty();) {
        std::string_view cells = trimmed(row);
        given.add(spellings.label(row.substr(std::min(item_column + 2, row.size()))),
                  rank_in(take_until(cells, ' '), source, ++line));
    }
    return given;
}

// kcf writes no line break inside a cell. A spreadsheet may have changed the separator.
std::vector<std::string> csv_cells(std::string_view line, char separator) {
    std::vector<std::string> cells(1);
    bool in_quotes = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (in_quotes && line.substr(at, 2) == "\"\"") {
            cells.back() += line[++at];
        } else if (line[at] == '"' && (in_quotes || cells.back().empty())) {
            in_quotes = !in_quotes;
        } else if (line[at] == separator && !in_quotes) {
            cells.emplace_back();
        } else {
            cells.back() += line[at];
        }
    }
    return cells;
}

// With the backslashes kept, and without the one space at either end.
std::vector<std::string> markdown_cells(std::string_view line) {
    std::vector<std::string> cells;
    for (std::size_t start = line.find('|') + 1, at = start; at < line.size(); ++at) {
        if (line[at] == '|') {
            std::string_view cell = line.substr(start, at - start);
            cell.remove_prefix(starts_with(cell, " ") ? 1 : 0);
            cell.remove_suffix(!cell.empty() && cell.back() == ' ' ? 1 : 0);
            cells.emplace_back(cell);
            start = at + 1;
        }
        at += line[at] == '\\' ? 1 : 0;
    }
    return cells;
}

// Finds a row's cells by their headings.
class Header {
public:
    explicit Header(std::vector<std::string> headings) : headings_(std::move(headings)) {}

    bool has(std::string_view heading) const { return index_of(heading) < headings_.size(); }

    std::string_view cell(const std::vector<std::string> &row, std::string_view heading) const {
        const std::size_t index = index_of(heading);
        return index < std::min(row.size(), headings_.size()) ? row[index] : std::string_view();
    }

private:
    std::size_t index_of(std::string_view wanted) const {
        return std::find_if(
                   headings_.begin(), headings_.end(),
                   [&](const std::string &heading) { return trimmed(heading) == wanted; }) -
               headings_.begin();
    }

    std::vector<std::string> headings_;
};

std::optional<GivenRanking> from_csv(std::string_view text, const std::string &source,
                                     const Context &profile, const std::string &problem) {
    const std::string_view first = take_line(text);
    const std::size_t mark = first.find_first_of(",;\t");
    const char separator = mark == std::string_view::npos ? ',' : first[mark];
    const Header header(csv_cells(first, separator));
    if (!header.has("item") || !header.has("rank")) {
        return std::nullopt;
    }
    const Spellings spellings(profile, inert);
    const std::string wanted = inert(problem);
    const char *key = header.has("by") ? "by" : "file";
    GivenRanking given;
    for (int line = 2; !text.empty(); ++line) {
        const std::vector<std::string> row = csv_cells(take_line(text), separator);
        const std::string_view rank = trimmed(header.cell(row, "rank"));
        const bool empty = header.cell(row, "item").empty() && rank.empty();
        if (!empty && (!header.has(key) || header.cell(row, key) == wanted) &&
            (!header.has("median") || header.cell(row, "median") == "1")) {
            given.add(spellings.label(header.cell(row, "item")), rank_in(rank, source, line));
        }
    }
    return given;
}

std::optional<GivenRanking> from_markdown(std::string_view text, const std::string &source,
                                          const Context &profile, const std::string &problem) {
    int line = starts_with(text, "### ") ? skip_past(text, "### " + markdown_text(problem)) + 1 : 1;
    std::string_view first = take_line(text);
    for (; trimmed(first).empty() && !text.empty(); ++line) {
        first = take_line(text);
    }
    const Header header(markdown_cells(first));
    if (!header.has("Item") || !header.has("Rank")) {
        return std::nullopt;
    }
    take_line(text); // the rule
    ++line;
    const Spellings spellings(profile, markdown_text);
    GivenRanking given;
    while (starts_with(trimmed(text), "|")) {
        const std::vector<std::string> row = markdown_cells(take_line(text));
        given.add(spellings.label(header.cell(row, "Item")),
                  rank_in(trimmed(header.cell(row, "Rank")), source, ++line));
    }
    return given;
}

// One line of orders or brackets, or else a list.
GivenRanking from_ranking_text(std::string_view text, const std::string &source,
                               const Context &profile) {
    Context context;
    std::string_view rest = trimmed(text);
    const std::string first_line(trimmed(take_until(rest, '\n')));
    const bool starts_with_item = kcf_find_item(profile.get(), first_line.c_str()) >= 0;
    const bool is_list = starts_with_item || text.find_first_of(">=[") == std::string_view::npos;
    if (is_list) {
        context.set("input", "list");
        context.set("separator", "tab");
        context.set("header", starts_with_item ? "no" : "auto");
    }
    read_text(context, text, source);
    if (context.ranking_count() != 1) {
        throw Failure(Exit::bad_input, source + ": it holds " +
                                           counted(context.ranking_count(), "ranking") +
                                           ", but one is needed here");
    }
    const std::vector<int32_t> ranks = context.ranks_in(0);
    GivenRanking given;
    for (int item = 0; item < context.item_count(); ++item) {
        if (ranks[item] > 0) {
            given.add(kcf_item_label(context.get(), item), ranks[item]);
        }
    }
    return given;
}

// A label that is no item as it stands is taken as the readers would take it: without spaces around
// it, and with plain spaces inside.
void respell(std::string &label, const Context &profile) {
    constexpr std::string_view no_break_space = "\xc2\xa0";
    if (kcf_find_item(profile.get(), label.c_str()) < 0) {
        for (std::size_t at = 0; (at = label.find(no_break_space, at)) != std::string::npos;) {
            label.replace(at, no_break_space.size(), " ");
        }
    }
    if (kcf_find_item(profile.get(), label.c_str()) < 0) {
        label = std::string(trimmed(label));
    }
}

} // namespace

GivenRanking parse_given_ranking(std::string_view text, const std::string &source,
                                 const Context &profile, const std::string &problem) {
    std::optional<GivenRanking> given;
    if (starts_with(trimmed(text), "{")) {
        given = given_in_json(text, source, problem);
    }
    given = given ? std::move(given) : from_text(text, source, profile, problem);
    given = given ? std::move(given) : from_markdown(text, source, profile, problem);
    given = given ? std::move(given) : from_csv(text, source, profile, problem);
    given = given ? std::move(given) : from_ranking_text(text, source, profile);
    if (given->labels.empty()) {
        throw Failure(Exit::bad_input, source + ": it holds no ranking for " + problem);
    }
    for (std::string &label : given->labels) {
        respell(label, profile);
    }
    return std::move(*given);
}

} // namespace cli
