#include "output/shown_table.hpp"

#include "output/rows.hpp"
#include "text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <numeric>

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

} // namespace

Column::Column(const Result &result, const char *field) : values_(result, field) {
    if (values_.name() == "rank") {
        style_ = Style::rank;
        tied_ = tied_items(result);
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

ShownTable::ShownTable(const Problem &problem) : problem_(problem) {
    const Result &result = problem.result;
    for (int64_t at = 0; at < result.length("shown"); ++at) {
        Column column(result, result.text("shown", at).data());
        if (column.field() == "rank_high" && !columns.empty()) {
            columns.back().end_with(column);
        } else {
            columns.push_back(std::move(column));
        }
    }
    by_ranking_ = !columns.empty() && columns.front().is_by_ranking();
    if (by_ranking_) {
        rows.resize(std::min(problem.context.ranking_count(), most_rankings_shown));
        std::iota(rows.begin(), rows.end(), 0);
    } else if (!columns.empty()) {
        rows = shown_items(problem);
    }
}

std::string ShownTable::name(int row) const {
    return by_ranking_ ? problem_.context.ranking_name(row) : problem_.result.label(row);
}

std::string ShownTable::caption() const {
    const int all = by_ranking_ ? problem_.context.ranking_count() : problem_.result.item_count();
    if (columns.empty() || static_cast<int>(rows.size()) == all) {
        return "";
    }
    if (by_ranking_) {
        return "--output csv lists all " + counted(all, "ranking") + ".";
    }
    const double *ranks = problem_.result.numbers("rank");
    const auto best = std::count_if(
        rows.begin(), rows.end(), [&](int item) { return ranks[item] <= problem_.arguments.top; });
    const auto others = static_cast<double>(rows.size()) - static_cast<double>(best);
    return "The best " + std::to_string(best) + " of " + counted(all, "item") +
           (others > 0 ? ", and " + counted(others, "contender") + "." : ".");
}

} // namespace cli
