// One problem, from its files to its result.
#pragma once

#include "arguments.hpp"
#include "library.hpp"

namespace cli {

class Progress;

struct Problem {
    const Arguments &arguments;
    std::vector<std::string> files;
    Context context;
    Result result;
    Result comparison; // of `kcf scheme --compare`
    std::vector<std::string> notes;

    std::string name() const { return files.empty() ? "" : files.front(); }
};

Problem compute(const Arguments &arguments, std::vector<std::string> files, int threads,
                Progress &progress);

} // namespace cli
