// A layout in words, to follow "Read 3 rankings of 5 items".
#include "formats/table/layout.hpp"
#include "support/text.hpp"

#include <set>

namespace kcf {
namespace {

// The rarer direction is told by name.
std::string directions(const Table &table, const Layout &layout) {
    const bool lower =
        2 * std::count(layout.lower.begin(), layout.lower.end(), true) > count_of(layout.lower);
    std::vector<std::string> others;
    std::set<std::string> seen;
    std::string storage;
    for (int ranking = 0; ranking < count_of(layout.lower); ++ranking) {
        if (layout.lower[ranking] != lower) {
            std::string name(layout.name_of(table, ranking, storage));
            name = name.empty() ? std::to_string(std::max(layout.column_of(ranking), -1) < 0
                                                     ? ranking + 1
                                                     : layout.column_of(ranking) + 1)
                                : name;
            if (seen.insert(name).second) {
                others.push_back(name);
            }
        }
    }
    return std::string(lower ? "; lower" : "; higher") + " is better" +
           (others.empty() ? ""
                           : std::string(", but ") + (lower ? "higher" : "lower") + " in " +
                                 quoted_list(others));
}

std::string ranking_a_row(const Table &table, const Layout &layout) {
    return "a ranking a row" +
           (layout.names.empty() ? "" : ", named by " + table.mention(layout.names));
}

std::string describe_grid(const Table &table, const Layout &layout) {
    const std::string data = table.mention(layout.data);
    const std::string format = layout.format == Format::ranks ? "as ranks: " : "as scores: ";
    if (layout.axis == Axis::rows) {
        return format + ranking_a_row(table, layout) + ", and an item in each of " + data +
               directions(table, layout);
    }
    return format +
           (layout.labels.empty() ? "items numbered by row"
                                  : "items from " + table.mention(layout.labels)) +
           (layout.data.size() == 1 ? ", ranked by " : ", and a ranking in each of ") + data +
           directions(table, layout);
}

std::string describe_names(const Table &table, const Layout &layout) {
    const std::string data = table.mention(layout.data);
    if (layout.axis == Axis::columns) {
        return "as names: a ranking down " + (layout.data.size() == 1 ? data : "each of " + data) +
               ", best first";
    }
    return "as names: " + ranking_a_row(table, layout) + ", best first in " + data +
           (layout.packing == 0 ? "" : ", split at " + quoted(std::string(1, layout.packing)));
}

std::string describe_long(const Table &table, const Layout &layout) {
    return std::string(layout.format == Format::trec ? "as a TREC run" : "as a long table") +
           ": rankings from " + table.mention(layout.names) + ", items from " +
           table.mention(layout.labels) +
           (layout.data.empty()
                ? ", best first"
                : ", values from " + table.mention(layout.data) + directions(table, layout));
}

std::string describe_pairs(const Table &table, const Layout &layout) {
    const std::string first = table.mention({layout.labels[0]});
    const std::string second = table.mention({layout.labels[1]});
    if (layout.data.empty()) {
        return "as pairs: " + first + " beat " + second;
    }
    const std::string sides = "as pairs: " + first + " against " + second;
    const std::string data = table.mention(layout.data);
    const Outcomes &outcomes = layout.outcomes;
    if (layout.data.size() == 2 || outcomes.kind == Outcomes::Kind::result) {
        return sides + ", with their scores in " + data + directions(table, layout);
    }
    std::string how = sides + ", with the winner in " + data;
    for (const auto &[spellings, meaning] : {std::pair(&outcomes.first_wins, " for the first"),
                                             std::pair(&outcomes.second_wins, " for the second"),
                                             std::pair(&outcomes.draws, " for a draw")}) {
        how += spellings->empty() ? "" : ", " + quoted_list(*spellings) + meaning;
    }
    return how;
}

std::string describe_format(const Table &table, const Layout &layout) {
    switch (layout.format) {
    case Format::names:
        return describe_names(table, layout);
    case Format::long_table:
    case Format::trec:
        return describe_long(table, layout);
    case Format::pairs:
        return describe_pairs(table, layout);
    case Format::matrix:
        return layout.outcomes.kind == Outcomes::Kind::result
                   ? "from a cross-table, where a cell is a game's score, the row's first" +
                         directions(table, layout)
                   : "where a cell is the weight of its row over its column";
    default:
        return describe_grid(table, layout);
    }
}

} // namespace

std::string describe(const Table &table, const Layout &layout) {
    return describe_format(table, layout) +
           (layout.weight_column < 0 ? ""
                                     : "; weights from " + table.mention({layout.weight_column})) +
           (layout.by.empty() ? "" : "; a problem for each value of " + table.mention(layout.by));
}

} // namespace kcf
