// A result in each of the forms of --output.
#pragma once

#include "problem.hpp"

#include <functional>

namespace cli {

// Output on its way. A long one leaves in pieces, so that it never has to fit in memory.
struct Sink {
    std::string header; // of a CSV table, which several problems share
    std::string text;
    std::function<void()> drain;

    void drain_if_full() const {
        constexpr std::size_t piece = 1U << 20U;
        if (text.size() >= piece) {
            drain();
        }
    }
};

// These may add to the problem's notes.
void write_text(Problem &problem, Sink &sink);
void write_markdown(Problem &problem, Sink &sink);
void write_csv(Problem &problem, Sink &sink);
void write_json(Problem &problem, Sink &sink); // one object on one line
void write_trec(Problem &problem, Sink &sink);

} // namespace cli
