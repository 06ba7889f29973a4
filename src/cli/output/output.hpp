// A result as text for people, and as tidy CSV.
#pragma once

#include "problem.hpp"

namespace cli {

std::string text_output(const Problem &problem);

// The score with its proof or gap, in one sentence.
std::string score_sentence(const Result &result);

// Such as "1000 bootstrap resamples".
std::string resampling_phrase(const Result &result);

// The header stands apart, since --each prints it once.
struct CsvOutput {
    std::string header;
    std::string rows;
};
CsvOutput csv_output(const Problem &problem);

} // namespace cli
