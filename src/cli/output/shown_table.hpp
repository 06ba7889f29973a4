// The table that people read, as text, Markdown or beside a plot: the fields that the result's
// `shown` names, for its items or its input rankings.
#pragma once

#include "output/field.hpp"
#include "problem.hpp"

namespace cli {

class Column {
public:
    Column(const Result &result, const char *field, const std::vector<int> &rows);

    std::string_view field() const { return values_.name(); }
    std::string_view heading() const { return upper_ ? "Interval" : values_.heading(); }

    // Makes this column the lower end of an interval.
    void end_with(const Column &upper) { upper_ = upper.values_; }

    // In ASCII, and nothing if it is unknown. Rows count from 0.
    void append_cell(std::string &out, int row) const;

private:
    enum class Style { plain, rank, share, correlation };

    Field values_;
    std::optional<Field> upper_;
    Style style_ = Style::plain;
    std::vector<bool> tied_;
};

class ShownTable {
public:
    explicit ShownTable(const Problem &problem);

    const std::vector<Column> &columns() const { return columns_; }
    int row_count() const { return static_cast<int>(rows_.size()); }

    const char *name_heading() const { return by_ranking_ ? "Ranking" : "Item"; }
    std::string name(int row) const;

    // Says what the rows leave out; empty if nothing.
    std::string caption() const;

private:
    const Problem &problem_;
    bool by_ranking_;
    std::vector<int> rows_; // ids of items or of rankings
    Field labels_;
    std::vector<Column> columns_;
};

} // namespace cli
