// Labels that may be something else: a list's lines, a title, an empty choice, or a tie.
#include "formats/doubt/doubt.hpp"
#include "formats/guess/guess.hpp"
#include "support/text.hpp"

namespace kcf {
namespace {

// A label that the text has in quotes is meant as it stands.
void question_label(const Intake &intake, std::string_view text, std::string_view label,
                    const std::string &cause, int line = 0) {
    if (!contains(text, '"' + std::string(label) + '"')) {
        throw intake.error(line, quoted(label) + cause);
    }
}

// Whether the label at this end of a ranking is an item that the ranking lacks, with more text on
// its outer side, behind a mark: "(5) Oak", "Ann - Oak", "Oak (5)".
bool has_extra_text(const Labels &labels, RankingView ranking, bool at_start) {
    const std::string_view label = labels[at_start ? ranking.items[0] : ranking.items.back()];
    const char *marks = at_start ? ")]:-" : "([:,*";
    for (std::size_t at = 0; (at = label.find_first_of(marks, at + 1)) != std::string_view::npos;) {
        const std::optional<Item> item =
            labels.find(trimmed(at_start ? label.substr(at + 1) : label.substr(0, at)));
        if (item && !holds(ranking.items, *item)) {
            return true;
        }
    }
    return false;
}

// The last label without a number after it, as in "a > b 10", if no other label has one.
std::string_view stem_before_count(const Labels &labels, RankingView ranking) {
    const auto stem = [&](Item item) {
        const std::size_t space = labels[item].find_last_of(" \t");
        return space != std::string_view::npos && is_number(labels[item].substr(space + 1))
                   ? trimmed(labels[item].substr(0, space))
                   : "";
    };
    return count_in(ranking.items, [&](Item item) { return !stem(item).empty(); }) == 1
               ? stem(ranking.items.back())
               : "";
}

void question_end(const Intake &intake, std::string_view text, bool at_start) {
    const Profile &profile = intake.profile();
    const int first = intake.first_ranking();
    const int count = std::min(profile.ranking_count() - first, sampled_rows);

    std::set<Item> suspects;
    std::map<std::string_view, std::set<Item>> by_stem;
    for (int index = first; index < first + count && !at_start; ++index) {
        if (const RankingView ranking = profile.ranking(index); ranking.size() > 1) {
            by_stem[stem_before_count(profile.labels(), ranking)].insert(ranking.items.back());
        }
    }
    const auto ends_in_count = [&](RankingView ranking) {
        const std::string_view stem = at_start ? "" : stem_before_count(profile.labels(), ranking);
        const std::optional<Item> item = profile.labels().find(stem);
        return !stem.empty() && (item ? !holds(ranking.items, *item) : by_stem[stem].size() > 1);
    };
    int lines = 0;
    for (int index = first; index < first + count; ++index) {
        const RankingView ranking = profile.ranking(index);
        if (ranking.size() > 1 &&
            (has_extra_text(profile.labels(), ranking, at_start) || ends_in_count(ranking))) {
            suspects.insert(at_start ? ranking.items[0] : ranking.items.back());
            ++lines;
        }
    }
    if (2 * lines > count && suspects.size() > 1) {
        question_label(intake, text, profile.labels()[*suspects.begin()],
                       " is a label with other text; write a count first, as in 5: a > b, a "
                       "remark after #, or such a label in quotes");
    }
}

} // namespace

void question_line_ends(const Intake &intake, std::string_view text) {
    question_end(intake, text, true);
    question_end(intake, text, false);
    const Profile &profile = intake.profile();
    const int first = intake.first_ranking();
    const Span<Item> items = profile.ranking(first).items;
    const std::string_view label = items.empty() ? "" : profile.labels()[items[0]];
    const bool arrow =
        contains(label, "\xe2\x89\xbb") || contains(label, "\xe2\x86\x92"); // succeeds, to
    if (items.size() == 1 ? arrow : ends_with(label, " -")) {
        question_label(intake, text, label,
                       " holds an arrow; write a plain > between labels, or such a label in quotes",
                       profile.info(first).line);
    }
}

// A list is also a valid file of orders, each of one item. Lists come several at a time, so a
// second such source is refused. So is a title a valid ranking, of an item that no other holds.
void question_lone_labels(Intake &intake) {
    const Profile &profile = intake.profile();
    const int first = intake.first_ranking();
    int end = first;
    for (; end < profile.ranking_count() && profile.ranking(end).size() == 1 &&
           profile.info(end).weight == 1;
         ++end) {
    }
    const bool all_lone = end == profile.ranking_count();
    const std::string advice = "if the lines together are one ranking, set `input` to list";
    if (all_lone && end > first + 1 && intake.options().format == Format::recognise &&
        !intake.options().keep) {
        if (first > 0) {
            throw intake.error(0,
                               "every line holds one label; " + advice + ", and if not, to orders");
        }
        intake.note(0, "every line is read as a ranking of one item; " + advice);
    } else if (!all_lone && end == first + 1 &&
               profile.support(false)[profile.ranking(first).items[0]] == 1) {
        intake.note(profile.info(first).line,
                    quoted(profile.labels()[profile.ranking(first).items[0]]) +
                        " is read as a ranking of one item; if it is a title, put # before it");
    }
}

void question_marker_labels(const Intake &intake) {
    std::vector<std::string> markers;
    for (Item item = intake.first_label();
         item < intake.labels().size() && intake.options().na.empty(); ++item) {
        const std::string_view label = intake.labels()[item];
        if (label.size() < 8 && vocabulary::is(label, vocabulary::no_choice)) {
            markers.emplace_back(label);
        }
    }
    if (!markers.empty()) {
        throw intake.error(0, quoted_list(markers) + " may mark an empty choice; if so, add it to "
                                                     "`na`; if it is an item, set `na` to -");
    }
}

void question_joined_labels(const Intake &intake, std::string_view text) {
    const Labels &labels = intake.labels();
    const auto is_item = [&](std::string_view label) { return labels.find(label).has_value(); };
    for (Item item = intake.first_label();
         item < labels.size() && intake.options().tie_mark.empty(); ++item) {
        const std::string_view label = labels[item];
        const auto prefix = is_digit(label[0]) ? prefix_of(label) : std::nullopt;
        if (prefix && prefix->mark == '*' && !is_digit(prefix->rest[0]) && is_item(prefix->rest)) {
            question_label(intake, text, label,
                           " is a count before another label; give counts a column of their own "
                           "and name it in `weights`, or set `tie_mark` to none if it is one item");
        }
        const std::string_view mark =
            label.substr(std::min(label.find_first_of("|;=/,~"), label.size()), 1);
        const CellTexts parts = mark.empty() ? CellTexts() : pieces_of(label, mark);
        if (parts.size() > 1 && all_in(parts, is_item)) {
            question_label(intake, text, label,
                           " is made of other labels; set `tie_mark` to " + quoted(mark) +
                               " if they are tied, or to none if it is one item");
        }
    }
}

} // namespace kcf
