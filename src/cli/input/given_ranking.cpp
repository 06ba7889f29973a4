#include "input/given_ranking.hpp"

#include "input/csv_input.hpp"
#include "input/input.hpp"
#include "output/json.hpp"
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
    const auto parsed = std::from_chars(text.data(), end, rank);
    if (parsed.ec != std::errc() || (parsed.ptr != end && std::string_view(parsed.ptr, 1) != "=")) {
        throw Failure(Exit::bad_input, source + ", line " + std::to_string(line) + ": \"" +
                                           std::string(text) + "\" is not a rank");
    }
    return rank;
}

// The table of the text output: its first column is the rank, and its last the item.
std::optional<GivenRanking> from_text(std::string_view text, const std::string &source,
                                      const Context &profile, const std::string &problem) {
    int line = 1;
    if (starts_with(text, "==> ")) {
        const std::string heading = "==> " + printable(problem) + " <==";
        for (; !text.empty() && trimmed(take_until(text, '\n')) != heading; ++line) {
        }
        ++line;
    }
    const std::string_view header = take_until(text, '\n');
    const std::size_t item_column = header.rfind("  Item");
    if (!starts_with(trimmed(header), "Rank  ") || item_column == std::string_view::npos) {
        return std::nullopt;
    }
    const Spellings spellings(profile, printable);
    GivenRanking given;
    for (std::string_view row; !trimmed(row = take_until(text, '\n')).empty();) {
        std::string_view cells = trimmed(row);
        row = take_until(row, '\r');
        given.add(spellings.label(row.substr(std::min(item_column + 2, row.size()))),
                  rank_in(take_until(cells, ' '), source, ++line));
    }
    return given;
}

std::optional<GivenRanking> from_csv(std::string_view text, const std::string &source,
                                     const Context &profile, const std::string &problem) {
    const std::string_view header = text.substr(0, text.find_first_of("\r\n"));
    if (header.find("item") == std::string_view::npos ||
        header.find("rank") == std::string_view::npos || header.find('>') != std::string::npos) {
        return std::nullopt;
    }
    const CsvGrid grid = split_csv(text, std::nullopt, source);
    const auto cell = [&](int row, int column) {
        return std::string_view(grid.at(row, column) == nullptr ? "" : grid.at(row, column));
    };
    const auto column_named = [&](std::string_view name) {
        int column = grid.column_count - 1;
        for (; column >= 0 && cell(0, column) != name; --column) {
        }
        return column;
    };
    const int item = column_named("item");
    const int rank = column_named("rank");
    const int file = column_named("file");
    const int median = column_named("median");
    if (item < 0 || rank < 0) {
        return std::nullopt;
    }
    const Spellings spellings(profile, inert);
    const std::string wanted_file = inert(problem);
    GivenRanking given;
    for (int row = 1; row < grid.row_count(); ++row) {
        const bool empty = cell(row, item).empty() && cell(row, rank).empty();
        if (!empty && (file < 0 || cell(row, file) == wanted_file) &&
            (median < 0 || cell(row, median) == "1")) {
            given.add(spellings.label(cell(row, item)),
                      rank_in(cell(row, rank), source, grid.lines[row]));
        }
    }
    return given;
}

// One line of orders or brackets, or else a list.
GivenRanking from_ranking_text(std::string_view text, const std::string &source,
                               const Context &profile) {
    Context context;
    std::string_view rest = trimmed(text);
    const std::string first_line(trimmed(take_until(rest, '\n')));
    const bool is_list = kcf_find_item(profile.get(), first_line.c_str()) >= 0 ||
                         text.find_first_of(">=[") == std::string_view::npos;
    context.set("input", is_list ? "list" : "auto");
    read_text(context, text, source);
    if (context.ranking_count() != 1) {
        throw Failure(Exit::bad_input, source + ": it holds " +
                                           counted(context.ranking_count(), "ranking") +
                                           ", but --ranking takes one");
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

} // namespace

GivenRanking parse_given_ranking(std::string_view text, const std::string &source,
                                 const Context &profile, const std::string &problem) {
    std::optional<GivenRanking> given;
    if (starts_with(trimmed(text), "{")) {
        given = ranking_from_json(text, source, problem);
    }
    given = given ? std::move(given) : from_text(text, source, profile, problem);
    given = given ? std::move(given) : from_csv(text, source, profile, problem);
    given = given ? std::move(given) : from_ranking_text(text, source, profile);
    if (given->labels.empty()) {
        throw Failure(Exit::bad_input, source + ": it holds no ranking for " + problem);
    }
    return std::move(*given);
}

} // namespace cli
