#include "formats/look_alikes.hpp"
#include "formats/option_use.hpp"
#include "formats/read.hpp"
#include "formats/text/text_readers.hpp"
#include "support/text.hpp"

namespace kcf {
namespace {

// The profile checks each new label, so a whole text is looked at only to explain a failure.
void check_encoding(std::string_view text, const Intake &intake) {
    const std::size_t bad = find_invalid_utf8(text);
    if (bad == std::string_view::npos) {
        return;
    }
    Lines lines(text.substr(0, bad + 1));
    while (lines.next()) {
    }
    throw intake.error(lines.number(), "the text is not UTF-8 at " + quoted(text.substr(bad, 1)));
}

void read_lines(Format format, Lines &lines, Intake &intake) {
    switch (format) {
    case Format::brackets:
        return read_brackets(lines, intake);
    case Format::preflib:
        return read_preflib(lines, intake);
    case Format::list:
        return read_list(lines, intake);
    default:
        return read_orders(lines, intake);
    }
}

// A list is also a valid file of orders, each of one item. Lists come several at a time, so a
// second such source is refused; one alone is read as orders, and the note says so.
void check_not_a_list(Intake &intake) {
    const int first_ranking = intake.first_ranking();
    const Profile &profile = intake.profile();
    for (int index = first_ranking; index < profile.ranking_count(); ++index) {
        if (profile.ranking(index).size() != 1 || profile.info(index).weight != 1) {
            return;
        }
    }
    if (profile.ranking_count() - first_ranking < 2) {
        return;
    }
    const std::string advice = "if the lines together are one ranking, set `input` to list";
    if (first_ranking > 0) {
        throw intake.error(0, "every line holds one label; " + advice + ", and if not, to orders");
    }
    intake.note(0, "every line is read as a ranking of one item; " + advice);
}

// A title above orders is a valid ranking of one item, which no other ranking holds.
void note_possible_title(Intake &intake) {
    const Profile &profile = intake.profile();
    const int first = intake.first_ranking();
    if (profile.ranking(first).size() != 1 || first + 1 == profile.ranking_count() ||
        profile.ranking(first + 1).size() == 1) {
        return;
    }
    const Item item = profile.ranking(first).items[0];
    for (int index = first + 1; index < profile.ranking_count(); ++index) {
        const Span<Item> items = profile.ranking(index).items;
        if (std::find(items.begin(), items.end(), item) != items.end()) {
            return;
        }
    }
    intake.note(profile.info(first).line,
                quoted(profile.labels()[item]) +
                    " is read as a ranking of one item; if it is a title, put # before it");
}

} // namespace

Profile parse_orders(std::string_view text, std::string_view source) {
    Profile profile;
    InputOptions options;
    options.format = Format::orders;
    read_text(profile, text, source, options);
    return profile;
}

std::vector<std::string> read_text(Profile &profile, std::string_view text, std::string_view source,
                                   const InputOptions &options) {
    Profile::Transaction transaction(profile);
    Intake intake(profile, source, options);
    if (is_table(options.format)) {
        throw intake.error(0, "`input` names a layout of cells, which kcf_read_cells() reads",
                           Fault::option);
    }
    const bool recognised = options.format == Format::recognise;
    const auto format = recognised ? recognise_format(text, source) : options.format;
    if (!format) {
        check_encoding(text, intake);
        throw layout_needed(intake);
    }
    check_option_use(*format, options);

    Lines lines(text);
    try {
        read_lines(*format, lines, intake);
    } catch (const Error &error) {
        check_encoding(text, intake);
        throw intake.error(lines.number(), error.what(), error.fault());
    }
    if (profile.ranking_count() == intake.first_ranking()) {
        throw intake.error(0, lines.number() == 0 ? "it is empty" : "it holds no ranking");
    }
    if (recognised && format == Format::orders) {
        check_not_a_list(intake);
    }
    if (format == Format::orders) {
        note_possible_title(intake);
    }
    if (format != Format::preflib) {
        note_look_alike_items(intake);
    }
    transaction.commit();
    return intake.take_notes();
}

} // namespace kcf
