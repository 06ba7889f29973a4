#include "formats/read.hpp"

#include "formats/doubt/doubt.hpp"
#include "formats/guess/guess.hpp"
#include "formats/look_alikes.hpp"
#include "formats/option_use.hpp"
#include "formats/table/read_table.hpp"
#include "formats/table/split.hpp"
#include "formats/text/text_readers.hpp"
#include "support/text.hpp"

namespace kcf {
namespace {

void check_encoding(std::string_view text, const Intake &intake) {
    // Most files are ASCII without a NUL, which this loop shows at the speed of memory.
    unsigned char beyond_ascii = 0;
    for (const char byte : text) {
        beyond_ascii |= static_cast<unsigned char>(byte | (byte - 1)) & 0x80U;
    }
    const std::size_t bad = beyond_ascii == 0 ? std::string_view::npos : find_invalid_utf8(text);
    if (bad == std::string_view::npos) {
        return;
    }
    if (starts_with(text, "PK\x03\x04") || starts_with(text, "\xd0\xcf\x11\xe0")) {
        throw intake.error(0, "it is a workbook or an archive, not text; save the sheet as CSV");
    }
    Lines lines(text.substr(0, bad + 1));
    while (lines.next()) {
    }
    throw intake.error(lines.number(), not_utf8(text.substr(bad, 1)));
}

// Returns how the text was read, in words.
std::string read_lines(Format format, Lines &lines, Intake &intake) {
    switch (format) {
    case Format::brackets:
        read_brackets(lines, intake);
        return "as brackets, a ranking a line, best first";
    case Format::preflib:
        read_preflib(lines, intake);
        return "as PrefLib votes, best first, each weighted by its count";
    case Format::list:
        read_list(lines, guess_list_style(lines, intake), intake);
        return "as a list, a label a line, best first";
    default:
        const OrdersStyle style = guess_orders_style(lines);
        read_orders(lines, style, intake);
        return describe(style);
    }
}

// A reader's error gives the cause, and the line is where it stopped. The profile checks each new
// label, so the whole text's encoding is looked at only to explain a failure.
template <class Read>
void with_line(std::string_view text, const Intake &intake, const Read &read) {
    Lines lines(text);
    try {
        read(lines);
    } catch (const Error &error) {
        check_encoding(text, intake);
        throw intake.error(lines.number(), error.what(), error.fault());
    }
    if (intake.profile().ranking_count() == intake.first_ranking()) {
        throw intake.error(0, lines.number() == 0 ? "it is empty" : "it holds no ranking");
    }
}

void read_as_lines(std::string_view text, Intake &intake) {
    const InputOptions &options = intake.options();
    const bool recognised = options.format == Format::recognise;
    const auto format = recognised ? guess_format(text, intake.source()) : options.format;
    if (!format) {
        check_encoding(text, intake);
        throw layout_needed(intake);
    }
    check_option_use(*format, options);
    intake.weigh_by(intake.values_of_weights());
    std::string how;
    with_line(text, intake, [&](Lines &lines) { how = read_lines(*format, lines, intake); });
    if (format == Format::orders) {
        question_lone_labels(intake);
        question_joined_labels(intake, text);
        question_line_ends(intake, text);
    }
    if (format != Format::preflib) {
        note_look_alike_items(intake);
    }
    intake.commit(how);
}

Layout layout_of(Table &table) {
    question_last_row(table);
    Layout layout = start_layout(table);
    switch (layout.format) {
    case Format::matrix:
        guess_matrix(table, layout);
        question_totals(table, layout);
        return layout;
    case Format::pairs:
        guess_pairs(table, layout);
        break;
    case Format::names:
        guess_names(table, layout);
        break;
    case Format::long_table:
    case Format::trec:
        guess_long(table, layout);
        break;
    default:
        guess_grid(table, layout);
    }
    complete_layout(table, layout);
    question_totals(table, layout);
    question_columns(table, layout);
    question_directions(table, layout);
    return layout;
}

template <class MakeSheet>
void read_as_table(Intake &intake, const MakeSheet &make_sheet) {
    const InputOptions &options = intake.options();
    if (!is_table(options.format)) {
        throw layout_needed(intake);
    }
    check_option_use(options.format, options);
    const Sheet sheet = make_sheet();
    if (sheet.row_count() == 0 || sheet.width() == 0) {
        throw intake.error(0, "it is empty");
    }
    Table table(sheet, guess_head(sheet, intake), intake);
    const Layout layout = layout_of(table);
    read_table(table, layout);
    if (options.format == Format::names) {
        question_marker_labels(intake);
        question_joined_labels(intake, "");
    }
    note_look_alike_items(intake);
    intake.commit(describe(table, layout));
}

} // namespace

void read_text(const Destination &destination, std::string_view text, std::string_view source,
               const InputOptions &options) {
    Intake intake(destination, source, options);
    if (!is_table(options.format)) {
        return read_as_lines(text, intake);
    }
    read_as_table(intake, [&] {
        check_encoding(text, intake);
        return split_table(text, intake);
    });
}

void read_cells(const Destination &destination, const CellGrid &cells, std::string_view source,
                const InputOptions &options) {
    Intake intake(destination, source, options);
    read_as_table(intake, [&] { return Sheet(cells, intake); });
}

void read_columns(const Destination &destination, const ColumnSet &columns, std::string_view source,
                  const InputOptions &options) {
    Intake intake(destination, source, options);
    intake.count_in_rows();
    read_as_table(intake, [&] { return Sheet(columns, intake); });
}

Profile parse_orders(std::string_view text, std::string_view source) {
    Profile profile;
    Problems problems;
    InputLog log;
    const InputOptions options;
    {
        Intake intake({profile, problems, log}, source, options);
        with_line(text, intake, [&](Lines &lines) { read_orders(lines, {}, intake); });
        intake.commit("");
    }
    return profile;
}

} // namespace kcf
