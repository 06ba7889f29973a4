// Finds where a table starts: past any title, at its header if it has one.
#include "formats/guess/evidence.hpp"
#include "formats/guess/guess.hpp"
#include "formats/guess/vocabulary.hpp"
#include "formats/option_use.hpp"

namespace kcf {
namespace {

constexpr int most_title_rows = 30;

bool is_usual_heading(std::string_view text) {
    using namespace vocabulary;
    return is(text, items) || is(text, rankings) || is_id(text);
}

// Qualtrics writes codes, questions, and ids of its own.
int header_height(const Sheet &sheet, int row) {
    return row + 2 < sheet.row_count() && starts_with(sheet.cell(row + 2, 0), "{\"ImportId\"") ? 3
                                                                                               : 1;
}

class HeadFinder {
public:
    // A column is numeric if, from its first number on, it has no more words than numbers.
    HeadFinder(const Sheet &sheet, Intake &intake)
        : sheet_(sheet), intake_(intake), format_(intake.options().format), gaps_(intake.options()),
          rows_(std::min(sheet.row_count(), sampled_rows)) {
        std::vector<std::pair<int, int>> tallies(sheet.width());
        for (int row = 0; row < rows_; ++row) {
            for (int column = 0; column < sheet.extent(row); ++column) {
                auto &[numbers, words] = tallies[column];
                words += numbers > 0 && is_word(sheet.cell(row, column)) ? 1 : 0;
                numbers += is_number(sheet.cell(row, column)) ? 1 : 0;
            }
        }
        for (int column = 0; column < sheet.width(); ++column) {
            numeric_.insert(numeric_.end(),
                            tallies[column].first >= std::max(1, tallies[column].second) ? 1 : 0,
                            column);
        }
    }

    Head find() const {
        using Kind = HeaderChoice::Kind;
        const HeaderChoice &choice = intake_.options().header;
        for (int row = 0; choice.kind == Kind::on_line; ++row) {
            if (row == sheet_.row_count()) {
                throw intake_.error(choice.line,
                                    "`header` names this line, but no row starts on it");
            }
            if (sheet_.line(row) == choice.line) {
                return header_at(row);
            }
        }
        const bool of_labels =
            format_ == Format::names || format_ == Format::pairs || numeric_.empty();
        if (choice.kind == Kind::none && of_labels) {
            return {};
        }
        if (format_ == Format::matrix && choice.kind == Kind::recognise) {
            return guess_matrix_head(sheet_, gaps_);
        }
        const int start = after_title(of_labels);
        if (choice.kind != Kind::recognise) {
            return choice.kind == Kind::none ? Head{start, start} : header_at(start);
        }
        return of_labels ? above_labels(start) : above_numbers(start);
    }

private:
    bool is_word(std::string_view text) const { return !is_number(text) && !gaps_.is_gap(text); }
    int words_in(int row) const {
        return count_in(numeric_, [&](int column) { return is_word(sheet_.cell(row, column)); });
    }
    int numbers_in(int row) const {
        return count_in(numeric_, [&](int column) { return is_number(sheet_.cell(row, column)); });
    }

    Error ambiguous(int row) const {
        return intake_.error(
            sheet_.line(row),
            "this row may be a header or data; set `header` to yes, no or the header's line");
    }

    // A title is narrower than what follows. Among labels it must also be set off from it.
    int after_title(bool of_labels) const {
        int start = 0;
        int widest = 0;
        for (int row = 1; row < std::min(rows_, most_title_rows) && widest < sheet_.width();
             ++row) {
            if (of_labels ? !is_unique(row - 1, rows_) || has_usual_words(row - 1)
                          : sheet_.extent(row - 1) > 1 || !is_word(sheet_.cell(row - 1, 0))) {
                break;
            }
            widest = std::max(widest, sheet_.extent(row - 1));
            const bool set_off =
                sheet_.follows_gap(row) ||
                (of_labels ? has_usual_words(row) : sheet_.width() > 2 || words_in(row) > 0);
            start = sheet_.extent(row) > widest && set_off ? row : start;
        }
        return start;
    }

    // R gives the column of row names no heading. But a decimal comma between commas also adds a
    // cell to each row.
    Head header_at(int row) const {
        const int width = sheet_.width();
        bool indented = row + 1 < rows_ && sheet_.length(row) + 1 == width &&
                        (!is_usual_heading(sheet_.cell(row, 0)) || width == 2 ||
                         is_whole(sheet_.cell(row + 1, 0)));
        int split_numbers = 0;
        for (int below = row + 1; below < rows_ && indented; ++below) {
            indented = sheet_.length(below) == width;
            for (int column = 1; column + 1 < width; ++column) {
                split_numbers +=
                    is_whole(sheet_.cell(below, column)) && is_whole(sheet_.cell(below, column + 1))
                        ? 1
                        : 0;
            }
        }
        const bool by_commas = sheet_.separator() == ',' || sheet_.separator() == 0;
        return {row, row + header_height(sheet_, row),
                indented && (!by_commas || split_numbers < rows_ - row - 1) ? 1 : 0};
    }

    // The header is the row that has words where the others have numbers. Details of an export,
    // above it, are narrower or set off by an empty row.
    Head above_numbers(int start) const {
        int header =
            sheet_.extent(start) == 1 && sheet_.width() == 2 && is_word(sheet_.cell(start, 0))
                ? start
                : -1;
        for (int row = start; row < std::min(rows_, most_title_rows); ++row) {
            const int extent = sheet_.extent(row);
            if (words_in(row) <= numbers_in(row) && extent > numeric_.back()) {
                break;
            }
            const bool outranks =
                header < 0 ||
                (extent > sheet_.extent(header) && sheet_.extent(header) <= numeric_.back()) ||
                (sheet_.follows_gap(row) && words_in(row) == count_of(numeric_));
            header = words_in(row) > numbers_in(row) && outranks ? row : header;
        }
        if (header < 0) {
            return {start, start + (has_numeric_header(start) ? 1 : 0)};
        }
        Head head = header_at(header);
        head.body += head.body == header + 1 && continues_header(header + 1) ? 1 : 0;
        return head;
    }

    // Units below the names, or names below the names of groups.
    bool continues_header(int row) const {
        if (row + 1 >= rows_ || numbers_in(row) > 0) {
            return false;
        }
        const auto under_blank = [&](int column) {
            return column > 0 && column < sheet_.length(row - 1) &&
                   sheet_.cell(row - 1, column).empty();
        };
        return sheet_.cell(row, 0).empty()
                   ? words_in(row) > 0 || numeric_.front() > 0
                   : words_in(row) > 0 && count_in(all_items(sheet_.extent(row)), under_blank) > 0;
    }

    // Such as country,2019,2020. One item's row is less likely to read 1, 2, 3 than a header is.
    bool has_numeric_header(int row) const {
        const bool labelled = numeric_.front() > 0;
        if (format_ == Format::long_table || format_ == Format::trec || row + 1 >= rows_) {
            return false;
        }
        if ((labelled && sheet_.cell(row, 0).empty()) || is_usual_heading(sheet_.cell(row, 0))) {
            return true;
        }
        CellTexts cells;
        CellTexts others;
        for (const int column : numeric_) {
            for (int at = row; at < rows_; ++at) {
                (at == row ? cells : others).push_back(sheet_.cell(at, column));
            }
        }
        if ((labelled && ranking_axis(intake_.options()) == Axis::columns && cells.size() > 2 &&
             count_up(cells)) ||
            look_like_ids(cells, others)) {
            throw ambiguous(row);
        }
        return false;
    }

    // The header is a row whose cells stand nowhere else, where that says something of a row.
    Head above_labels(int row) const {
        const bool alone = row + 1 == sheet_.row_count();
        const bool down =
            format_ == Format::scores || format_ == Format::ranks ||
            (format_ == Format::names && ranking_axis(intake_.options()) == Axis::columns);
        if (has_usual_words(row) ||
            (!alone &&
             (is_spelt_by_outcomes(row) || (lacks_digits(row) && is_unique(row, rows_)))) ||
            header_at(row).indent + header_at(row).body > row + 1) {
            return header_at(row);
        }
        if ((alone && !down) || (!alone && is_numbered_alike(row)) ||
            !is_unique(row, sheet_.row_count())) {
            return {row, row};
        }
        if ((alone && format_ == Format::names) || sheet_.extent(row) < sheet_.width() ||
            (!down && is_unique(row + 1, rows_))) {
            throw ambiguous(row);
        }
        intake_.note(sheet_.line(row), "this row is taken as the header, since its cells stand "
                                       "nowhere else; if it is data, set `header` to no");
        return header_at(row);
    }

    // Such as left,right,side above rows that end in left or right.
    bool is_spelt_by_outcomes(int row) const {
        const int last = sheet_.width() - 1;
        const auto spells = [&](int below) {
            return below > row && (sheet_.cell(below, last) == sheet_.cell(row, 0) ||
                                   sheet_.cell(below, last) == sheet_.cell(row, 1));
        };
        return last > 1 && repeats(row, rows_) == std::set{last} &&
               (format_ == Format::pairs ||
                2 * count_in(all_items(rows_), spells) >= std::max(rows_ - row, 3));
    }

    // Words above numbers, or in pairs above labels such as v1.
    bool lacks_digits(int row) const {
        const auto digits_in = [&](int at) {
            return count_in(all_items(sheet_.width()),
                            [&](int column) { return has_digit(sheet_.cell(at, column)); });
        };
        return words_in(row) > numbers_in(row) ||
               (format_ == Format::pairs && digits_in(row) == 0 &&
                digits_in(row + 1) == sheet_.width());
    }

    // Such as v1,v7 above v2,v30.
    bool is_numbered_alike(int row) const {
        const auto stem = [](std::string_view text) {
            return text.substr(0, text.find_first_of("0123456789"));
        };
        return all_in(all_items(sheet_.extent(row)), [&](int column) {
            return has_digit(sheet_.cell(row, column)) &&
                   stem(sheet_.cell(row, column)) == stem(sheet_.cell(row + 1, 0));
        });
    }

    // An item may be called Choice A, but then other rows hold it too. One column may, since
    // an outcome can spell a heading.
    bool has_usual_words(int row) const {
        const int words = count_in(all_items(sheet_.extent(row)), [&](int column) {
            const std::string_view text = sheet_.cell(row, column);
            return is_usual_heading(text) || vocabulary::is_choice(text) ||
                   vocabulary::mentions(text, vocabulary::sides);
        });
        return (2 * words > sheet_.width() || words > 1) &&
               repeats(row, rows_).size() <= (sheet_.width() > 2 ? 1U : 0U);
    }

    bool is_unique(int row, int end) const { return repeats(row, end).empty(); }

    // Up to two of the columns that hold the row's cells again, and -1 if one is the cell's own.
    std::set<int> repeats(int row, int end) const {
        std::set<std::string_view> own;
        for (int column = 0; column < sheet_.extent(row); ++column) {
            own.insert(gaps_.is_gap(sheet_.cell(row, column)) ? "" : sheet_.cell(row, column));
        }
        own.erase("");
        std::set<int> columns;
        for (int other = 0; other < end && columns.size() < 2; ++other) {
            for (int column = 0; column < sheet_.extent(other) && other != row; ++column) {
                if (const std::string_view text = sheet_.cell(other, column); own.count(text) > 0) {
                    columns.insert({column, text == sheet_.cell(row, column) ? -1 : column});
                }
            }
        }
        return own.empty() ? std::set{-1} : columns;
    }

    const Sheet &sheet_;
    Intake &intake_;
    Format format_;
    Gaps gaps_;
    int rows_;
    Columns numeric_;
};

} // namespace

Head guess_head(const Sheet &sheet, Intake &intake) {
    const std::optional<int> known = sheet.header_rows();
    return known ? Head{0, *known * header_height(sheet, 0)} : HeadFinder(sheet, intake).find();
}

} // namespace kcf
