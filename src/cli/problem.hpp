// One problem, from its input to its result.
#pragma once

#include "arguments.hpp"
#include "library.hpp"

#include <chrono>

namespace cli {

class Progress;

struct Problem {
    const Arguments &arguments;
    std::vector<std::string> files;
    std::optional<std::string> by; // its name among the problems that the files hold
    Context context;
    std::vector<std::string> notes;

    Result result = Result();
    Result comparison = Result(); // of `kcf scheme --compare`
    std::chrono::steady_clock::time_point started{};

    bool is_one_of_several() const { return arguments.each || by.has_value(); }
    std::string name() const { return by.value_or(files.empty() ? "" : files.front()); }

    // Since the computation began.
    double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    }
};

Problem read_problem(const Arguments &arguments, const std::vector<std::string> &files);

// One of the problems that `whole` holds. Several threads may ask at once.
Problem part_of(const Problem &whole, int index);

// Fills in the result, and adds its notes.
void compute(Problem &problem, int threads, Progress &progress);

} // namespace cli
