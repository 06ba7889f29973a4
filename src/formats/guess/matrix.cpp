// Where a matrix has its labels, and which column belongs to which row.
#include "formats/guess/guess.hpp"
#include "support/text.hpp"

namespace kcf {
namespace {

bool is_label(std::string_view cell, const Gaps &gaps) {
    return !gaps.is_gap(cell) && !is_number(cell) && !margin_of(cell);
}

// A column headed by a row's label is that row's. Other headings, such as numbers or short forms,
// leave the columns in the rows' order, which those that do match must then agree with.
void match_columns(const Table &table, Layout &layout) {
    std::map<std::string_view, int> column_of;
    for (const int column : layout.data) {
        column_of.emplace(table.heading(column), column);
    }
    Columns matched;
    for (const std::string &item : layout.items) {
        const auto found = column_of.find(item);
        matched.push_back(found == column_of.end() ? -1 : found->second);
    }
    if (!holds(matched, -1)) {
        layout.data = matched;
        return;
    }
    for (int row = 0; row < count_of(matched); ++row) {
        if (matched[row] >= 0 && matched[row] != layout.data[row]) {
            const auto lost = std::find(matched.begin(), matched.end(), -1) - matched.begin();
            throw table.error(static_cast<int>(lost), -1,
                              "no column is headed " + quoted(layout.items[lost]) +
                                  ", and the columns are not in the order of the rows");
        }
    }
    if (table.has_header() && !layout.labels.empty()) {
        table.intake().note(0, "the headings differ from the rows' labels, so the columns are "
                               "taken to be in the order of the rows");
    }
}

} // namespace

// Lines of one cell above the matrix are a title, or its size as benchmark collections write it.
Head guess_matrix_head(const Sheet &sheet, const Gaps &gaps) {
    int first = 0;
    for (; first + 1 < sheet.row_count() && sheet.length(first) > 0 && sheet.extent(first) == 1 &&
           sheet.width() > 2 && (sheet.length(first) == 1 || is_label(sheet.cell(first, 0), gaps));
         ++first) {
    }
    first += first == 0 && sheet.row_count() == 3 && sheet.length(0) == 1 && sheet.cell(0, 0) == "2"
                 ? 1
                 : 0;
    const int indent =
        first + 1 < sheet.row_count() && sheet.length(first) + 1 == sheet.length(first + 1) ? 1 : 0;
    CellTexts across;
    CellTexts down;
    for (int at = 1; at < sheet.width() && first + at < sheet.row_count(); ++at) {
        across.push_back(sheet.cell(first, at - indent));
        down.push_back(sheet.cell(first + at, 0));
    }
    const auto labels_in = [&](const CellTexts &cells) {
        return 2 * count_in(cells, [&](std::string_view cell) { return is_label(cell, gaps); }) >
               count_of(cells);
    };
    const std::string_view corner = sheet.cell(first, 0);
    const bool same_ids =
        std::set(across.begin(), across.end()) == std::set(down.begin(), down.end()) &&
        distinct_in(down) == count_of(down) && down.size() > 1 &&
        (indent == 1 || (!is_number(corner) && corner != sheet.cell(first + 1, 1)) ||
         (corner.empty() && count_up(down)));
    const auto labels_of_row = [&](int row) {
        return count_in(sheet.cells(row), [&](auto cell) { return is_label(cell, gaps); });
    };
    const bool headed =
        (!down.empty() && labels_of_row(first) > std::max(1, labels_of_row(first + 1))) ||
        labels_in(across) || same_ids ||
        (labels_in(down) && ((count_up(across) && across[0] == "1") || corner.empty()) &&
         !is_label(across[0], gaps));
    return {first, first + (headed ? 1 : 0), headed ? indent : 0};
}

void guess_matrix(Table &table, Layout &layout) {
    const InputOptions &options = table.options();
    const int size = table.row_count();
    const Columns chosen = table.select("columns", options.columns);
    const CellTexts cells = table.sample(0);
    const auto has_words = [&](int column) {
        return !holds(chosen, column) && table.numbers(column) == nullptr &&
               2 * count_in(table.sample(column), [&](std::string_view cell) {
                   return is_label(cell, table.gaps());
               }) > std::min(size, sampled_rows);
    };
    const bool has_ids = table.has_header() && table.width() == size + 1 &&
                         distinct_in(cells) == std::min(size, sampled_rows) &&
                         (table.heading(0).empty() || all_in(cells, [&](std::string_view cell) {
                              return !table.find("label", {std::string(cell), true}).empty();
                          }));
    for (const int column : {table.width() - 1, std::min(1, table.width() - 1), 0}) {
        layout.labels = has_words(column) || (column == 0 && has_ids && !holds(chosen, 0))
                            ? Columns{column}
                            : layout.labels;
    }
    layout.labels = table.given_label().value_or(layout.labels);
    for (const int column :
         chosen.empty()
             ? all_items(table.has_header() ? table.width()
                                            : std::clamp(size, table.width(),
                                                         std::max(table.width(), table.length(0))))
             : chosen) {
        layout.data.insert(layout.data.end(), holds(layout.labels, column) ? 0 : 1, column);
    }
    if (count_of(layout.data) != size) {
        throw table.intake().error(
            0, "a matrix is square, but this has " + counted(size, "row") + " and " +
                   counted(count_of(layout.data), "column") +
                   " of data; leave out totals and the like with `columns` and `footer`");
    }
    table.require_cells(layout.data);
    std::string storage;
    for (int row = 0; row < size; ++row) {
        layout.items.push_back(
            layout.labels.empty()
                ? (table.has_header() ? table.name(layout.data[row]) : std::to_string(row + 1))
                : std::string(table.label(row, layout.labels, storage)));
    }
    match_columns(table, layout);
    for (int at = 0; at < std::min(size, 100) && table.numbers(layout.data[at]) == nullptr; ++at) {
        if (count_in(table.sample(layout.data[at]), [](std::string_view cell) {
                return !is_number(cell) && margin_of(split_at(cell, ",").before);
            }) > 0) {
            layout.outcomes.kind = Outcomes::Kind::result;
        }
    }
    if (!options.weights.empty()) {
        throw Error(Fault::option, "`weights` does not apply to a matrix, whose cells are weights");
    }
}

} // namespace kcf
