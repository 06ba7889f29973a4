#include "formats/option_use.hpp"

#include <array>

namespace kcf {
namespace {

// In the order of the enumeration Format.
constexpr std::array format_names{"auto",  "orders", "brackets", "preflib", "list",   "scores",
                                  "ranks", "names",  "long",     "pairs",   "matrix", "trec"};

struct Use {
    const char *option;
    bool given;
    std::string_view formats;
};

} // namespace

void check_option_use(Format format, const InputOptions &options) {
    constexpr std::string_view tables = "scores, ranks, names, long, pairs, matrix or trec";
    constexpr std::string_view lines = "list, scores, ranks, names, long, pairs, matrix or trec";
    constexpr std::string_view directed = "scores, ranks, long, pairs or trec";
    constexpr std::string_view grids = "scores, ranks or names";
    const std::initializer_list<Use> uses{
        {"columns", !options.columns.empty(), "scores, ranks, names, long, pairs or matrix"},
        {"label", !options.label.empty(), "scores, ranks, names, long or matrix"},
        {"ranking_label", !options.ranking_label.empty(), "long"},
        {"by", !options.by.empty(), "scores, ranks, names, long or pairs"},
        {"na", !options.na.empty(), lines},
        {"header", options.header.kind != HeaderChoice::Kind::recognise, lines},
        {"separator", options.separator != 0, lines},
        {"footer", options.footer.has_value(), tables},
        {"decimal", options.decimal != DecimalMark::recognise, tables},
        {"items_in", options.items_in.has_value(), grids},
        {"rankings_in", options.rankings_in.has_value(), grids},
        {"unlisted", !options.unlisted.empty(), "scores, ranks or long"},
        {"lower_is_better", !options.lower_is_better.empty(), directed},
        {"higher_is_better", !options.higher_is_better.empty(), directed},
        {"cutoff", options.cutoff.has_value(), "scores, ranks, long or trec"},
        {"keep", options.keep.has_value(),
         "orders, brackets, preflib, list, scores, ranks, names, long or trec"},
        {"tie_mark", !options.tie_mark.empty(), "orders or names"},
        {"outcomes", !options.outcomes.empty(), "pairs"},
        {"draw", !options.draw.empty(), "pairs"}};
    for (const Use &use : uses) {
        if (use.given && !contains(use.formats, format_names[static_cast<int>(format)])) {
            throw Error(Fault::option, std::string("`") + use.option +
                                           "` applies only when `input` is " +
                                           std::string(use.formats));
        }
    }
    if (options.items_in && options.items_in == options.rankings_in) {
        throw Error(Fault::option, "`items_in` and `rankings_in` cannot both be rows, or columns");
    }
}

Axis ranking_axis(const InputOptions &options) {
    if (options.items_in) {
        return options.items_in == Axis::rows ? Axis::columns : Axis::rows;
    }
    return options.rankings_in.value_or(options.format == Format::names ? Axis::rows
                                                                        : Axis::columns);
}

Error layout_needed(const Intake &intake) {
    return intake.error(
        0,
        "this looks like a table. Set `input` to its layout:\n"
        "  scores  a row an item, a column a ranking; higher is better   model,acc,f1 | m1,.9,.8\n"
        "  ranks   the same with ranks; 1 is best                        wine,Ann,Bob | w1,2,1\n"
        "  names   a row a ranking; its cells are labels, best first     1st,2nd | Ada,Bo\n"
        "  long    a row for each ranking, item and value                Ann,w1,17 | Ann,w2,12\n"
        "  pairs   a row a game: winner and loser, or two and a result   Ada,Bo | Bo,Cy\n"
        "  matrix  a square; a cell is the row's wins over the column    ,Ada,Bo | Ada,-,3\n"
        "  trec    a TREC run; each query is a problem                   q1 Q0 doc7 1 9.5 bm25\n"
        "For scores or ranks with a row a ranking, also set `items_in` to columns; for names "
        "with a column a ranking, set `rankings_in` to columns");
}

} // namespace kcf
