#include "formats/table/head.hpp"

#include "formats/option_use.hpp"
#include "formats/table/headings.hpp"
#include "formats/words.hpp"
#include "support/text.hpp"

#include <cmath>
#include <set>
#include <unordered_map>

namespace kcf {
namespace {

constexpr int most_title_rows = 30;

Error ambiguous(const Sheet &sheet, int row, const Intake &intake) {
    return intake.error(sheet.line(row), "this row may be a header or data; set `header` to yes, "
                                         "no or the header's line");
}

// In a table of numbers, the header is the row that has words where the others have numbers.
class NumericHead {
public:
    NumericHead(const Sheet &sheet, const Gaps &gaps)
        : sheet_(sheet), gaps_(gaps), rows_(std::min(sheet.row_count(), sampled_rows)) {
        for (int column = 0; column < sheet.width(); ++column) {
            Tally tally;
            for (int row = 0; row < rows_; ++row) {
                count(tally, row, column);
                tally.words = tally.numbers == 0 ? 0 : tally.words;
            }
            if (tally.numbers > 0 && tally.numbers >= tally.words) {
                numeric_.push_back(column);
            }
        }
    }

    bool has_numbers() const { return !numeric_.empty(); }

    int first_after_title() const {
        int row = 0;
        while (row + 1 < rows_ && sheet_.width() > 1 && sheet_.extent(row) == 1 &&
               !is_number(sheet_.cell(row, 0)) && !gaps_.is_gap(sheet_.cell(row, 0))) {
            ++row;
        }
        return row;
    }

    Head find(Intake &intake) const {
        const int start = first_after_title();
        int header = -1;
        for (int row = start; row < std::min(rows_, most_title_rows); ++row) {
            const Tally tally = tally_of(row);
            if (tally.words > tally.numbers) {
                if (header < 0 || outranks(row, header)) {
                    header = row;
                }
            } else if (sheet_.extent(row) > numeric_.back()) {
                break;
            }
        }
        if (header < 0) {
            return {start, start + (has_numeric_header(start, intake) ? 1 : 0)};
        }
        return {header, header + (continues_header(header + 1) ? 2 : 1)};
    }

private:
    struct Tally {
        int numbers = 0;
        int words = 0;
    };

    void count(Tally &tally, int row, int column) const {
        const std::string_view text = sheet_.cell(row, column);
        if (!gaps_.is_gap(text)) {
            ++(is_number(text) ? tally.numbers : tally.words);
        }
    }

    Tally tally_of(int row) const {
        Tally tally;
        for (const int column : numeric_) {
            count(tally, row, column);
        }
        return tally;
    }

    // Details of an export, above the header, are narrower or set off by an empty row.
    bool outranks(int row, int earlier) const {
        return (sheet_.extent(row) > sheet_.extent(earlier) &&
                sheet_.extent(earlier) <= numeric_.back()) ||
               (sheet_.follows_gap(row) && sheet_.extent(row) >= sheet_.extent(earlier) &&
                tally_of(row).words == count_of(numeric_));
    }

    // Units below the names, or names below the names of groups.
    bool continues_header(int row) const {
        if (row + 1 >= rows_ || tally_of(row).numbers > 0) {
            return false;
        }
        const bool has_words = tally_of(row).words > 0;
        if (sheet_.cell(row, 0).empty()) {
            return has_words || numeric_.front() > 0;
        }
        for (int column = 1; column < sheet_.extent(row); ++column) {
            if (sheet_.cell(row - 1, column).empty()) {
                return has_words;
            }
        }
        return false;
    }

    // Such as country,2019,2020.
    bool has_numeric_header(int row, Intake &intake) const {
        if (intake.options().format == Format::long_table || row + 1 >= rows_) {
            return false;
        }
        const std::string_view corner = sheet_.cell(row, 0);
        const bool labelled = numeric_.front() > 0;
        if ((labelled && corner.empty()) || names_items(corner) || names_rankings(corner) ||
            names_ids(corner)) {
            return true;
        }
        std::vector<std::string_view> cells;
        std::vector<std::string_view> others;
        for (const int column : numeric_) {
            cells.push_back(sheet_.cell(row, column));
            for (int below = row + 1; below < rows_; ++below) {
                others.push_back(sheet_.cell(below, column));
            }
        }
        // One item's row is less likely to read 1, 2, 3 than a header of numbered judges is.
        const bool numbered = labelled && ranking_axis(intake.options()) == Axis::columns &&
                              cells.size() > 2 && count_up(cells);
        if (numbered || look_like_ids(cells, others)) {
            throw ambiguous(sheet_, row, intake);
        }
        if (labelled) {
            intake.note(sheet_.line(row), "this row is taken as data, since it holds numbers; if "
                                          "it is the header, set `header` to yes");
        }
        return false;
    }

    const Sheet &sheet_;
    const Gaps &gaps_;
    int rows_;
    std::vector<int> numeric_;
};

// In a table of labels, the header is a row whose cells stand nowhere else.
class LabelHead {
public:
    LabelHead(const Sheet &sheet, const Gaps &gaps)
        : sheet_(sheet), gaps_(gaps), rows_(std::min(sheet.row_count(), most_title_rows)) {
        for (int row = 0; row < sheet.row_count(); ++row) {
            for (int column = 0; column < sheet.extent(row); ++column) {
                const std::string_view text = sheet.cell(row, column);
                const auto use = row < rows_ ? uses_.emplace(text, Use{0, column, false}).first
                                             : uses_.find(text);
                if (use != uses_.end()) {
                    ++use->second.count;
                    use->second.moves = use->second.moves || use->second.column != column;
                }
            }
        }
    }

    Head find(Intake &intake) const {
        const int row = first_after_title();
        if (has_header_words(row)) {
            return {row, row + 1};
        }
        const bool down = intake.options().format == Format::names &&
                          ranking_axis(intake.options()) == Axis::columns;
        const bool alone = row + 1 == sheet_.row_count();
        if (!is_unique(row) || (alone && !down)) {
            return {row, row};
        }
        if (alone || sheet_.extent(row) < sheet_.width() || (!down && repeats_nothing_below(row))) {
            throw ambiguous(sheet_, row, intake);
        }
        intake.note(sheet_.line(row), "this row is taken as the header, since its cells stand "
                                      "nowhere else; if it is data, set `header` to no");
        return {row, row + 1};
    }

private:
    struct Use {
        int count;
        int column;
        bool moves; // it stands in another column too
    };

    // A title is narrower than the row after it, which follows a gap or is a header.
    int first_after_title() const {
        int first = 0;
        int widest = 0;
        for (int row = 1; row < rows_ && !has_header_words(row - 1); ++row) {
            widest = std::max(widest, sheet_.extent(row - 1));
            if (!is_unique(row - 1) || widest == sheet_.width()) {
                break;
            }
            const bool starts_table = sheet_.follows_gap(row) || has_header_words(row) ||
                                      (is_unique(row) && !repeats_nothing_below(row));
            first = sheet_.extent(row) > widest && starts_table ? row : first;
        }
        return first;
    }

    bool has_header_words(int row) const {
        int words = 0;
        for (int column = 0; column < sheet_.extent(row); ++column) {
            const std::string_view text = sheet_.cell(row, column);
            const bool usual = names_a_choice(text) || names_rankings(text) || names_items(text);
            // An item may be called Choice A, but then other rows rank it elsewhere.
            words += usual && !uses_.at(text).moves ? 1 : 0;
        }
        return 2 * words > sheet_.width() || (words > 1 && is_unique(row));
    }

    bool is_unique(int row) const {
        int labels = 0;
        for (int column = 0; column < sheet_.extent(row); ++column) {
            const std::string_view text = sheet_.cell(row, column);
            if (!gaps_.is_gap(text)) {
                labels += 1;
                if (uses_.at(text).count > 1) {
                    return false;
                }
            }
        }
        return labels > 0;
    }

    // Then standing nowhere else says nothing of a row.
    bool repeats_nothing_below(int row) const { return row + 1 >= rows_ || is_unique(row + 1); }

    const Sheet &sheet_;
    const Gaps &gaps_;
    int rows_;
    std::unordered_map<std::string_view, Use> uses_; // of the cells in the first rows
};

Head head_on_line(const Sheet &sheet, int line, const Intake &intake) {
    for (int row = 0; row < sheet.row_count(); ++row) {
        if (sheet.line(row) == line) {
            return {row, row + 1};
        }
    }
    throw intake.error(line, "`header` names this line, but no row starts on it");
}

} // namespace

Head find_head(const Sheet &sheet, const Gaps &gaps, Intake &intake) {
    using Kind = HeaderChoice::Kind;
    const InputOptions &options = intake.options();
    if (options.header.kind == Kind::on_line) {
        return head_on_line(sheet, options.header.line, intake);
    }
    const NumericHead numeric(sheet, gaps);
    if (options.header.kind == Kind::first_row) {
        return {numeric.first_after_title(), numeric.first_after_title() + 1};
    }
    if (options.format == Format::names) {
        return options.header.kind == Kind::none ? Head() : LabelHead(sheet, gaps).find(intake);
    }
    const int start = numeric.first_after_title();
    if (options.header.kind == Kind::none) {
        return {start, start};
    }
    if (numeric.has_numbers()) {
        return numeric.find(intake);
    }
    return options.format == Format::long_table ? LabelHead(sheet, gaps).find(intake)
                                                : Head{start, start + 1};
}

bool count_up(const std::vector<std::string_view> &cells) {
    long long next = !cells.empty() && cells.front() == "0" ? 0 : 1;
    return cells.size() > 1 && std::all_of(cells.begin(), cells.end(), [&](std::string_view cell) {
               return parse_whole(cell) == next++;
           });
}

bool look_like_ids(const std::vector<std::string_view> &cells,
                   const std::vector<std::string_view> &others) {
    std::set<long long> ids;
    for (const std::string_view cell : cells) {
        const std::optional<long long> id = parse_whole(cell);
        if (!id || !ids.insert(*id).second) {
            return false;
        }
    }
    double largest = 0;
    int numbers = 0;
    int fractions = 0;
    for (const std::string_view other : others) {
        if (const auto number = read_number(other, contains(other, ",") ? DecimalMark::comma
                                                                        : DecimalMark::point)) {
            largest = std::max(largest, std::abs(number->value));
            numbers += 1;
            fractions += number->value == std::floor(number->value) ? 0 : 1;
        }
    }
    return ids.size() > 1 && numbers > 0 &&
           (static_cast<double>(*ids.rbegin()) > 10 * largest || 2 * fractions > numbers);
}

} // namespace kcf
