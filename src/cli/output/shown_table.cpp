#include "output/shown_table.hpp"

#include "output/rows.hpp"
#include "text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

namespace cli {
namespace {

// A million ballots do not belong on a terminal; CSV and JSON hold them all.
constexpr int most_rankings_shown = 100;

void append_short(std::string &out, double value) {
    if (value == std::trunc(value)) {
        append_number(out, value);
    } else {
        out += short_number(value);
    }
}

void append_span(std::string &out, double from, double to) {
    append_short(out, from);
    if (to != from) {
        out += '-';
        append_short(out, to);
    }
}

bool shows_rankings(const Result &result) {
    return result.has("shown") &&
           Field(result, result.text("shown").data()).shape() == Shape::ranking;
}

std::vector<int> rows_of(const Problem &problem, bool by_ranking) {
    if (by_ranking) {
        return first_rankings(std::min(problem.context.ranking_count(), most_rankings_shown));
    }
    return problem.result.has("shown") ? shown_items(problem) : std::vector<int>();
}

} // namespace

Column::Column(const Result &result, const char *field, const std::vector<int> &rows)
    : values_(Field(result, field).gathered(rows)) {
    if (values_.name() == "rank") {
        style_ = Style::rank;
        const std::vector<bool> tied = tied_items(result);
        for (const int item : rows) {
            tied_.push_back(tied[item]);
        }
    } else if (values_.name() == "top_share") {
        style_ = Style::share;
    } else if (starts_with(field, "agreements")) {
        style_ = Style::correlation;
    }
}

void Column::append_cell(std::string &out, int row) const {
    const int64_t index = static_cast<int64_t>(row) * values_.width();
    const double value = values_.number(index);
    if (std::isnan(value)) {
        return;
    }
    if (values_.width() == 2 || upper_) {
        append_span(out, value, upper_ ? upper_->number(row) : values_.number(index + 1));
    } else if (values_.type() == Type::flag) {
        out += value == 1 ? "yes" : "no";
    } else if (style_ == Style::rank) {
        append_number(out, value);
        out += tied_[row] ? '=' : ' ';
    } else if (style_ == Style::share) {
        out.append(whole_percent(value)) += '%';
    } else if (style_ == Style::correlation) {
        std::array<char, 32> text{};
        std::snprintf(text.data(), text.size(), "%.2f", value);
        out += text.data();
    } else {
        append_short(out, value);
    }
}

ShownTable::ShownTable(const Problem &problem)
    : problem_(problem), by_ranking_(shows_rankings(problem.result)),
      rows_(rows_of(problem, by_ranking_)),
      labels_(Field(problem.result, "label").gathered(by_ranking_ ? std::vector<int>() : rows_)) {
    const Result &result = problem.result;
    for (int64_t at = 0; at < result.length("shown"); ++at) {
        Column column(result, result.text("shown", at).data(), rows_);
        if (column.field() == "rank_high" && !columns_.empty()) {
            columns_.back().end_with(column);
        } else {
            columns_.push_back(std::move(column));
        }
    }
}

std::string ShownTable::name(int row) const {
    return by_ranking_ ? problem_.context.ranking_name(row) : std::string(labels_.text(row));
}

std::string ShownTable::caption() const {
    const int all = by_ranking_ ? problem_.context.ranking_count() : problem_.result.item_count();
    if (columns_.empty() || row_count() == all) {
        return "";
    }
    if (by_ranking_) {
        return "--output csv lists all " + counted(all, "ranking") + ".";
    }
    const double *ranks = problem_.result.numbers("rank");
    const auto best = std::count_if(rows_.begin(), rows_.end(), [&](int item) {
        return ranks[item] <= problem_.arguments.top;
    });
    const auto others = static_cast<double>(row_count() - best);
    return "The best " + std::to_string(best) + " of " + counted(all, "item") +
           (others > 0 ? ", and " + counted(others, "contender") + "." : ".");
}

} // namespace cli
