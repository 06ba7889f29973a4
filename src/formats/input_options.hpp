// How input is read. docs/formats.md explains each option.
#pragma once

#include "model/profile.hpp"

#include <optional>
#include <string>

namespace kcf {

// The order is that of the choices of the option `input`.
enum class Format {
    recognise,
    orders,
    brackets,
    preflib,
    list,
    scores,
    ranks,
    names,
    long_table,
    pairs,
    matrix,
    trec
};

enum class Axis { rows, columns };
enum class DecimalMark { recognise, point, comma };

// Which row of a table is its header.
struct HeaderChoice {
    enum class Kind { recognise, none, first_row, on_line };
    Kind kind = Kind::recognise;
    int line = 0;
};

struct InputOptions {
    Format format = Format::recognise;
    Duplicates duplicates = Duplicates::error;
    std::optional<int> digits;
    std::optional<int> keep;
    std::optional<double> cutoff;
    std::string tie_mark; // "none" is no mark, and no question about one

    // The rest is for tables. Texts are lists with commas, and empty when not given.
    std::string columns;
    std::string label;
    std::string weights;
    std::string lower_is_better;
    std::string higher_is_better;
    std::string ranking_label;
    std::string by;
    std::string outcomes;
    std::string draw;
    std::string na;
    std::string unlisted;
    std::optional<Axis> items_in;
    std::optional<Axis> rankings_in;
    char separator = 0; // 0 is to recognise it
    HeaderChoice header;
    std::optional<int> footer;
    DecimalMark decimal = DecimalMark::recognise;
};

} // namespace kcf
