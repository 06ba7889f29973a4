// Prints the problems' reports in order, whichever thread finishes first.
#pragma once

#include "output/output.hpp"
#include "progress.hpp"

#include <condition_variable>

namespace cli {

// All that one problem has to say.
struct Report {
    Sink sink;
    std::string remarks; // notes, and how the input was read
    std::string errors;
    Exit exit = Exit::success;
};

class Printer {
public:
    // The remarks of more than `most_remarks` problems are only counted.
    Printer(std::size_t count, std::size_t most_remarks, Progress &progress);

    // Prints the output so far, once the reports before this one are out.
    void drain(std::size_t index, Sink &sink);

    // Does not wait: the report is held until its turn.
    void add(std::size_t index, Report report);

    Exit finish();

private:
    void print(Sink &sink, const std::string &messages);

    std::mutex mutex_;
    std::condition_variable advanced_;
    std::vector<std::optional<Report>> reports_;
    Progress &progress_;
    std::size_t most_remarks_;
    std::size_t remarks_ = 0;
    std::size_t printed_ = 0;
    bool header_printed_ = false;
    Exit exit_ = Exit::success;
};

} // namespace cli
