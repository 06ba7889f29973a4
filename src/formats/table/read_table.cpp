// The layouts whose cells make rankings: scores, ranks, names, long and trec.
#include "formats/table/read_table.hpp"

#include "formats/option_use.hpp"
#include "support/text.hpp"

#include <cmath>

namespace kcf {
namespace {

class RankingReader {
public:
    RankingReader(const Table &table, const Layout &layout)
        : table_(table), layout_(layout), intake_(table.intake()),
          in_order_(std::is_sorted(layout.data.begin(), layout.data.end())) {}

    void read() {
        for (int at = 0; at < count_of(layout_.items); ++at) {
            items_.push_back(
                table_.at(-1, layout_.data[at], [&] { return intake_.item(layout_.items[at]); }));
            check_repeat(items_.back(), -1, layout_.data[at]);
        }
        for (ranking_ = 0; ranking_ < layout_.ranking_count(); ++ranking_) {
            enter_problem(table_, layout_, layout_.rows_of(ranking_)[0]);
            if (layout_.format == Format::names) {
                add_names();
            } else {
                add_values();
            }
            close();
        }
    }

private:
    struct Seen {
        int ranking = -2;
        int row = 0;
        int column = 0;
    };

    void add_names() {
        double place = 0;
        for (const int row : layout_.rows_of(ranking_)) {
            for (const int column : layout_.columns_of(ranking_)) {
                if (in_order_ && column >= table_.extent(row)) {
                    break;
                }
                const std::string_view cell = table_.cell(row, column);
                if (layout_.packing == 0) {
                    add_name(cell, row, column, place++);
                    continue;
                }
                for (const std::string_view piece : pieces_of(cell, {&layout_.packing, 1})) {
                    add_name(piece, row, column, place++);
                }
            }
        }
    }

    void add_name(std::string_view text, int row, int column, double place) {
        if (table_.gaps().is_missing(text)) {
            return;
        }
        for_each_tied(text, table_.options(), [&](std::string_view label) {
            const Item item = table_.at(row, column, [&] { return intake_.item(label); });
            check_repeat(item, row, column);
            intake_.push(item, place);
        });
    }

    void add_values() {
        const Span<int> rows = layout_.rows_of(ranking_);
        const Span<int> columns = layout_.columns_of(ranking_);
        const bool along_row = layout_.axis == Axis::rows;
        if (!along_row && ranking_ % layout_.rankings_in_group() == 0) {
            label_rows(rows);
        }
        in_percent_.reset();
        for (int at = 0; at < count_of(items_); ++at) {
            if (columns.empty()) {
                intake_.push(items_[at], at);
            } else {
                add_value(items_[at], rows[along_row ? 0 : at], columns[along_row ? at : 0]);
            }
        }
    }

    void label_rows(Span<int> rows) {
        items_.clear();
        const int column = layout_.labels.empty() ? -1 : layout_.labels.front();
        for (const int row : rows) {
            if (column < 0) {
                storage_ = std::to_string(items_.size() + 1);
            }
            const std::string_view label =
                column < 0 ? storage_ : table_.label(row, layout_.labels, storage_);
            if (label.empty()) {
                throw table_.error(row, column,
                                   "the label is blank; add NA to `na` to leave such rows out, or "
                                   "set `label` to columns that name every row");
            }
            items_.push_back(table_.at(row, column, [&] { return intake_.item(label); }));
            check_repeat(items_.back(), row, column);
        }
    }

    void add_value(Item item, int row, int column) {
        const double value = layout_.numbers.at(row, column);
        if (std::isnan(value)) {
            intake_.leave_out(item, !table_.options().unlisted.empty() &&
                                        table_.gaps().is_unlisted(table_.cell(row, column)));
            return;
        }
        // Beside 85%, 0.9 may be 90% or 0.9%. Only 0 is the same either way.
        if (layout_.numbers.has_percent() && value != 0) {
            const std::string_view text = table_.cell(row, column);
            if (in_percent_.value_or(ends_with(text, "%")) != ends_with(text, "%")) {
                throw table_.error(row, column,
                                   "at " + quoted(text) +
                                       ", one ranking mixes percentages with plain numbers");
            }
            in_percent_ = ends_with(text, "%");
        }
        intake_.push(item, value);
    }

    void check_repeat(Item item, int row, int column) {
        if (item >= count_of(seen_)) {
            seen_.resize(intake_.labels().size());
        }
        if (seen_[item].ranking == ranking_ && table_.options().duplicates == Duplicates::error) {
            throw table_.error(row, column,
                               repeat_cause(quoted(intake_.labels()[item]), row, seen_[item]));
        }
        seen_[item] = {ranking_, row, column};
    }

    std::string repeat_cause(const std::string &label, int row, const Seen &earlier) {
        const std::string keep_best = "set `duplicates` to first to keep its best place";
        if (layout_.format == Format::names) {
            return label + " is repeated in its ranking; " + keep_best +
                   ", or add it to `na` if it is no item";
        }
        if (row < 0) {
            return "the label " + label + " is already in column " +
                   std::to_string(earlier.column + 1) + "; choose among them with `columns`, or " +
                   keep_best;
        }
        const std::string line = intake_.line_name(table_.line(earlier.row));
        const int other = column_that_differs(row, earlier.row);
        const std::string differs = other < 0 ? "" : "if " + table_.mention({other}) + " tells ";
        if (layout_.names.empty()) {
            return "the label " + label + " is already in " + line + "; " +
                   (other < 0 ? keep_best + ", or set `label` to columns that tell the rows apart"
                              : differs +
                                    "the items apart, add it to `label`; if it tells problems "
                                    "apart, name it in `by`; else " +
                                    keep_best);
        }
        return "the ranking " + quoted(layout_.name_of(table_, ranking_, storage_)) +
               " already has " + label + " on " + line + "; " +
               (other < 0 || layout_.format == Format::trec
                    ? ""
                    : differs + "rankings apart, name it in `ranking_label`; if it tells problems "
                                "apart, in `by`; else ") +
               keep_best;
    }

    // The first that has no role yet, and is more likely a key than a measurement.
    int column_that_differs(int row, int other_row) const {
        const Columns taken = layout_.taken();
        for (int column = 0; column < table_.width(); ++column) {
            const std::string_view text = table_.cell(row, column);
            if (!holds(taken, column) && !holds(layout_.data, column) &&
                text != table_.cell(other_row, column) && (parse_whole(text) || !is_number(text)) &&
                !(table_.has_header() && table_.heading(column).empty())) {
                return column;
            }
        }
        return -1;
    }

    double weight() const {
        const Span<int> rows = layout_.rows_of(ranking_);
        if (layout_.weight_row >= 0) {
            return layout_.numbers.weight(table_, layout_.weight_row, layout_.column_of(ranking_));
        }
        if (layout_.weight_column < 0) {
            return layout_.column_weights.empty()
                       ? 1
                       : layout_.column_weights[ranking_ % layout_.data.size()];
        }
        const double first = layout_.numbers.weight(table_, rows[0], layout_.weight_column);
        for (const int row : rows) {
            if (layout_.numbers.weight(table_, row, layout_.weight_column) != first) {
                throw table_.error(row, layout_.weight_column,
                                   "this ranking has the weight " + format_number(first) + " on " +
                                       intake_.line_name(table_.line(rows[0])));
            }
        }
        return first;
    }

    void close() {
        const bool has_line = layout_.axis == Axis::rows || !layout_.names.empty();
        const RankingHead head{has_line ? table_.line(layout_.rows_of(ranking_)[0]) : 0, weight(),
                               layout_.name_of(table_, ranking_, storage_),
                               layout_.column_of(ranking_)};
        try {
            if (layout_.lower.empty()) {
                intake_.close(head);
            } else {
                intake_.close_scored(head, layout_.lower[ranking_]);
            }
        } catch (const Error &error) {
            throw intake_.error(head.line, error.what(), error.fault());
        }
    }

    const Table &table_;
    const Layout &layout_;
    Intake &intake_;
    bool in_order_;
    int ranking_ = -1;
    std::vector<Item> items_; // of the ranking's cells
    std::vector<Seen> seen_;  // by item
    std::optional<bool> in_percent_;
    std::string storage_;
};

} // namespace

void enter_problem(const Table &table, const Layout &layout, int row) {
    if (!layout.by.empty()) {
        std::string storage;
        table.at(row, layout.by.front(),
                 [&] { table.intake().enter_problem(table.label(row, layout.by, storage)); });
    }
}

void read_table(const Table &table, const Layout &layout) {
    if (layout.format == Format::pairs) {
        read_pairs(table, layout);
    } else if (layout.format == Format::matrix) {
        read_matrix(table, layout);
    } else {
        RankingReader(table, layout).read();
    }
}

} // namespace kcf
