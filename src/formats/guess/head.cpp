// Finds where a table starts: past any title, at its header if it has one.
#include "formats/guess/guess.hpp"
#include "formats/option_use.hpp"

namespace kcf {
namespace {

using namespace vocabulary;
using Kind = HeaderChoice::Kind;

constexpr int most_title_rows = 30;

bool is_usual_heading(std::string_view text) {
    return is(text, items) || identifies(text, rankings);
}

// Qualtrics writes codes, questions, and ids of its own.
int header_height(const Sheet &sheet, int row) {
    const std::string_view third = row + 2 < sheet.row_count() ? sheet.cell(row + 2, 0) : "";
    return starts_with(third, "{\"ImportId\"") ? 3 : 1;
}

class HeadFinder {
public:
    // A column is numeric if, from its first number on, it has no more words than numbers.
    HeadFinder(const Sheet &sheet, Intake &intake) : sheet_(sheet), intake_(intake) {
        std::vector<int> numbers(sheet.width());
        std::vector<int> words(sheet.width());
        for (int row = 0; row < rows_; ++row) {
            for (int column = 0; column < sheet.extent(row); ++column) {
                words[column] += numbers[column] > 0 && is_word(sheet.cell(row, column)) ? 1 : 0;
                numbers[column] += is_number(sheet.cell(row, column)) ? 1 : 0;
            }
        }
        numeric_ = those_in(all_items(sheet.width()), [&](int column) {
            return numbers[column] >= std::max(1, words[column]);
        });
    }

    Head find(const HeaderChoice &choice) const {
        for (int row = 0; choice.kind == Kind::on_line; ++row) {
            if (row == sheet_.row_count()) {
                throw intake_.error(choice.line,
                                    "`header` names this line, but no row starts on it");
            }
            if (sheet_.line(row) == choice.line) {
                return header_at(row);
            }
        }
        if (format_ == Format::matrix && choice.kind == Kind::recognise) {
            return guess_matrix_head(sheet_, gaps_);
        }
        const bool of_labels =
            format_ == Format::names || format_ == Format::pairs || numeric_.empty();
        const int start = choice.kind == Kind::none && of_labels ? 0 : after_title(of_labels);
        if (choice.kind == Kind::recognise && !of_labels) {
            return above_numbers(start);
        }
        const bool headed =
            choice.kind == Kind::recognise ? heads_labels(start) : choice.kind == Kind::first_row;
        return headed ? header_at(start) : Head{start, start};
    }

private:
    bool is_word(std::string_view text) const { return !is_number(text) && !gaps_.is_gap(text); }
    CellTexts numeric_cells(int row) const { return sheet_.cells(row, row + 1, numeric_); }
    int words_in(int row) const {
        return count_in(numeric_, [&](int column) { return is_word(sheet_.cell(row, column)); });
    }
    int numbers_in(int row) const { return count_in(numeric_cells(row), is_number); }
    bool is_worded(int row) const { return words_in(row) > numbers_in(row); }
    bool is_lone_word(int row) const {
        return sheet_.extent(row) == 1 && is_word(sheet_.cell(row, 0));
    }

    Error ambiguous(int row) const {
        return intake_.error(sheet_.line(row), "this row may be a header or data; set `header` to "
                                               "yes, no or the header's line");
    }

    // A title is narrower than what follows. Among labels it must also be set off from it.
    int after_title(bool of_labels) const {
        int start = 0;
        int widest = 0;
        for (int row = 1; row < std::min(rows_, most_title_rows) && widest < width_; ++row) {
            if (of_labels ? !is_unique(row - 1) || has_usual_words(row - 1)
                          : !is_lone_word(row - 1)) {
                break;
            }
            widest = std::max(widest, sheet_.extent(row - 1));
            const bool set_off =
                sheet_.follows_gap(row) ||
                (of_labels ? has_usual_words(row) : width_ > 2 || words_in(row) > 0);
            start = sheet_.extent(row) > widest && set_off ? row : start;
        }
        return start;
    }

    // R gives the column of row names no heading. But a decimal comma between commas also adds a
    // cell to each row.
    Head header_at(int row) const {
        bool indented = row + 1 < rows_ && sheet_.length(row) + 1 == width_ &&
                        (!is_usual_heading(sheet_.cell(row, 0)) || width_ == 2 ||
                         is_whole(sheet_.cell(row + 1, 0)));
        int split_numbers = 0;
        for (int below = row + 1; below < rows_ && indented; ++below) {
            indented = sheet_.length(below) == width_;
            const CellTexts cells = sheet_.cells(below);
            for (int at = 2; at < count_of(cells); ++at) {
                split_numbers += is_whole(cells[at - 1]) && is_whole(cells[at]) ? 1 : 0;
            }
        }
        const bool by_commas = sheet_.separator() == ',' || sheet_.separator() == 0;
        indented = indented && (!by_commas || split_numbers < rows_ - row - 1);
        return {row, row + header_height(sheet_, row), indented ? 1 : 0};
    }

    // The header is the row that has words where the others have numbers. Details of an export,
    // above it, are narrower or set off by an empty row.
    Head above_numbers(int start) const {
        const auto is_narrow = [&](int row) { return sheet_.extent(row) <= numeric_.back(); };
        int header = width_ == 2 && is_lone_word(start) ? start : -1;
        for (int row = start;
             row < std::min(rows_, most_title_rows) && (is_worded(row) || is_narrow(row)); ++row) {
            const bool outranks =
                header < 0 || (is_narrow(header) && sheet_.extent(row) > sheet_.extent(header)) ||
                (sheet_.follows_gap(row) && words_in(row) == count_of(numeric_));
            header = is_worded(row) && outranks ? row : header;
        }
        if (header < 0) {
            return {start, start + (is_numeric_header(start) ? 1 : 0)};
        }
        Head head = header_at(header);
        head.body += head.body == header + 1 && continues_header(header + 1) ? 1 : 0;
        return head;
    }

    // Units below the names, or names below the names of groups.
    bool continues_header(int row) const {
        const auto is_blank_above = [&](int column) {
            return column > 0 && column < sheet_.length(row - 1) &&
                   sheet_.cell(row - 1, column).empty();
        };
        if (row + 1 >= rows_ || numbers_in(row) > 0) {
            return false;
        }
        return sheet_.cell(row, 0).empty()
                   ? words_in(row) > 0 || numeric_.front() > 0
                   : words_in(row) > 0 &&
                         count_in(all_items(sheet_.extent(row)), is_blank_above) > 0;
    }

    // Such as country,2019,2020. One item's row is less likely to read 1, 2, 3 than a header is.
    bool is_numeric_header(int row) const {
        const bool labelled = numeric_.front() > 0;
        if (format_ == Format::long_table || format_ == Format::trec || row + 1 >= rows_) {
            return false;
        }
        if ((labelled && sheet_.cell(row, 0).empty()) || is_usual_heading(sheet_.cell(row, 0))) {
            return true;
        }
        const CellTexts cells = numeric_cells(row);
        if ((labelled && in_columns_ && cells.size() > 2 && count_up(cells)) ||
            look_like_ids(cells, sheet_.cells(row + 1, rows_, numeric_))) {
            throw ambiguous(row);
        }
        return false;
    }

    // The header is a row whose cells stand nowhere else, where that says something of a row.
    bool heads_labels(int row) const {
        const bool alone = row + 1 == sheet_.row_count();
        const bool down = format_ == Format::scores || format_ == Format::ranks ||
                          (format_ == Format::names && in_columns_);
        const Head head = header_at(row);
        if (has_usual_words(row) || is_spelt_by_outcomes(row) ||
            head.indent + head.body > row + 1 || (!alone && lacks_digits(row) && is_unique(row))) {
            return true;
        }
        if ((alone ? !down : is_numbered_alike(row)) || !repeats(row, sheet_.row_count()).empty()) {
            return false;
        }
        if ((alone && format_ == Format::names) || sheet_.extent(row) < width_ ||
            (!down && is_unique(row + 1))) {
            throw ambiguous(row);
        }
        intake_.note(sheet_.line(row), "this row is taken as the header, since its cells stand "
                                       "nowhere else; if it is data, set `header` to no");
        return true;
    }

    // Such as left,right,side above rows that end in left or right.
    bool is_spelt_by_outcomes(int row) const {
        const auto spells = [&](std::string_view outcome) {
            return outcome == sheet_.cell(row, 0) || outcome == sheet_.cell(row, 1);
        };
        return width_ > 2 && repeats(row, rows_) == std::set{width_ - 1} &&
               (format_ == Format::pairs ||
                2 * count_in(sheet_.cells(row + 1, rows_, {width_ - 1}), spells) >=
                    std::max(rows_ - row, 3));
    }

    // Words above numbers, or in pairs above labels such as v1.
    bool lacks_digits(int row) const {
        return is_worded(row) ||
               (format_ == Format::pairs && count_in(sheet_.cells(row), has_digit) == 0 &&
                count_in(sheet_.cells(row + 1), has_digit) == width_);
    }

    // Such as v1,v7 above v2,v30.
    bool is_numbered_alike(int row) const {
        const auto stem = [](auto text) {
            return text.substr(0, text.find_first_of("0123456789"));
        };
        return all_in(sheet_.cells(row), [&](std::string_view text) {
            return has_digit(text) && stem(text) == stem(sheet_.cell(row + 1, 0));
        });
    }

    // An item may be called Choice A, but then other rows hold it too. One column may, since
    // an outcome can spell a heading.
    bool has_usual_words(int row) const {
        const int words = count_in(sheet_.cells(row), [](std::string_view text) {
            return is_usual_heading(text) || is_choice(text) || mentions(text, sides);
        });
        return (2 * words > width_ || words > 1) &&
               count_of(repeats(row, rows_)) <= (width_ > 2 ? 1 : 0);
    }

    bool is_unique(int row) const { return repeats(row, rows_).empty(); }

    // Up to two of the columns that hold the row's cells again, and -1 if one is the cell's own.
    std::set<int> repeats(int row, int end) const {
        const CellTexts cells =
            those_in(sheet_.cells(row), [&](auto text) { return !gaps_.is_gap(text); });
        const std::set own(cells.begin(), cells.end());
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
    Format format_ = intake_.options().format;
    bool in_columns_ = ranking_axis(intake_.options()) == Axis::columns;
    Gaps gaps_{intake_.options()};
    int rows_ = std::min(sheet_.row_count(), sampled_rows);
    int width_ = sheet_.width();
    Columns numeric_;
};

} // namespace

Head guess_head(const Sheet &sheet, Intake &intake) {
    const std::optional<int> known = sheet.header_rows();
    return known ? Head{0, *known * header_height(sheet, 0)}
                 : HeadFinder(sheet, intake).find(intake.options().header);
}

} // namespace kcf
