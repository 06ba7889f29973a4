// A context's options, and the one table that names, checks and describes them.
#pragma once

#include "api/option_value.hpp"
#include "api/scheme_choice.hpp"
#include "formats/input_options.hpp"
#include "solve/solve.hpp"

namespace kcf {

// A member whose row has a default value gets it from there, in default_options().
struct Options {
    SchemeChoice scheme;
    SolveOptions solve;
    InputOptions input;

    std::string require; // a chain a line
    double time_limit = 0;
    int threads = 0; // 0 is all cores
    VectorPath vector_path = VectorPath::baseline;
    double progress_interval = 0;
    bool weights_are_counts = false;

    int median_limit = 0;

    bool leave_one_out = false;
    int resamples = 0;
    double level = 0;
};

const Options &default_options();

// The rows of the input group, which stand beside the readers.
Span<OptionRow> input_option_rows();

// nullptr outside the table.
const OptionRow *option_row(int index);

// Throws for an unknown name.
const OptionRow &find_option(std::string_view name);

// Without `text`, restores the default. A failure leaves the options as they were.
void set_option(Options &options, const OptionRow &row, std::optional<std::string_view> text);

std::string_view method_name(Method method);

} // namespace kcf
