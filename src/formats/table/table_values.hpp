// The numbers in a table's cells, as scores and as weights.
#pragma once

#include "formats/table/table.hpp"

namespace kcf {

class NumberReader {
public:
    // Settles the decimal mark by the cells of these columns that can be read one way only.
    NumberReader(const Table &table, const Columns &columns);

    // The cell is not a gap. Throws if it is no number, or could be two.
    CellNumber number(int row, int column) const;

    // Throws for a gap.
    double weight(int row, int column) const;

private:
    const Table &table_;
    DecimalMark mark_;
};

// Gathers the cells of one ranking after another.
class ScoredRanking {
public:
    ScoredRanking(const Table &table, const NumberReader &numbers)
        : table_(table), numbers_(numbers) {}

    void add(Item item, int row, int column);

    // `row` is the ranking's own, or -1 for a column.
    void close(std::string_view name, int row, bool lower_is_better, double weight);

private:
    const Table &table_;
    const NumberReader &numbers_;
    std::vector<Entry> scores_;
    std::vector<Item> unlisted_;
    std::optional<bool> in_percent_;
};

// The weights of rankings that are columns, from the option `weights`: NAME=WEIGHT pairs, or a
// number for each. Nothing if it is neither, and so may be the label of a row.
std::optional<std::vector<double>> listed_weights(const Table &table, const Columns &rankings);

// Which of these rankings the option `lower_is_better` names.
std::vector<bool> lower_by_name(const Table &table, const std::vector<std::string> &names);

} // namespace kcf
