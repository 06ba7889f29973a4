#include "formats/option_use.hpp"

namespace kcf {
namespace {

void refuse_unless(bool applies, bool given, const char *option, const char *formats) {
    if (given && !applies) {
        throw Error(Fault::option,
                    std::string("`") + option + "` applies only when `input` is " + formats);
    }
}

} // namespace

void check_option_use(Format format, const InputOptions &options) {
    const bool table = is_table(format);
    const char *tables = "scores, ranks, names or long";
    refuse_unless(table, !options.columns.empty(), "columns", tables);
    refuse_unless(table, !options.label.empty(), "label", tables);
    refuse_unless(table, !options.weights.empty(), "weights", tables);
    refuse_unless(table, !options.na.empty(), "na", tables);
    refuse_unless(table || format == Format::list,
                  options.header.kind != HeaderChoice::Kind::recognise, "header",
                  "list, scores, ranks, names or long");
    refuse_unless(table, options.footer.has_value(), "footer", tables);
    refuse_unless(table, options.decimal != DecimalMark::recognise, "decimal", tables);

    const bool grid = table && format != Format::long_table;
    refuse_unless(grid, options.items_in.has_value(), "items_in", "scores, ranks or names");
    refuse_unless(grid, options.rankings_in.has_value(), "rankings_in", "scores, ranks or names");
    refuse_unless(table && format != Format::names, !options.unlisted.empty(), "unlisted",
                  "scores, ranks or long");
    refuse_unless(format == Format::scores || format == Format::long_table,
                  !options.lower_is_better.empty(), "lower_is_better", "scores or long");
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
        "For scores or ranks with a row a ranking, also set `items_in` to columns; for names "
        "with a column a ranking, set `rankings_in` to columns");
}

} // namespace kcf
