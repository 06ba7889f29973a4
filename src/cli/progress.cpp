#include "progress.hpp"

#include "platform.hpp"
#include "text.hpp"

#include <cmath>
#include <cstdio>

namespace cli {
namespace {

using Clock = std::chrono::steady_clock;

// A quick run shows no line at all.
constexpr std::chrono::milliseconds first_delay{300};
constexpr std::chrono::milliseconds redraw_delay{100};

constexpr const char *clear_line = "\r\x1b[K";

} // namespace

Progress::Progress(std::size_t problem_count)
    : problem_count_(problem_count), on_terminal_(can_draw_progress()),
      next_draw_(Clock::now() + first_delay) {}

void Progress::show_bounds(double score, double lower_bound, double seconds) {
    if (!on_terminal_) {
        return;
    }
    const std::lock_guard lock(mutex_);
    if (problem_count_ > 1) {
        return draw_count();
    }
    std::string line = exact_number(std::floor(seconds)) + " s";
    if (!std::isnan(score)) {
        line += "  score " + short_number(score);
    }
    if (score > 0 && !std::isnan(lower_bound)) {
        line += "  bound " + short_number(lower_bound) + "  gap " +
                percent((score - lower_bound) / score, 2);
    }
    draw(line);
}

void Progress::count_finished() {
    const std::lock_guard lock(mutex_);
    ++finished_;
    if (on_terminal_ && finished_ < problem_count_) {
        draw_count();
    }
}

void Progress::print(const std::string &output, const std::string &messages) {
    const std::lock_guard lock(mutex_);
    if (drawn_) {
        std::fputs(clear_line, stderr);
        drawn_ = false;
    }
    std::fwrite(output.data(), 1, output.size(), stdout);
    std::fflush(stdout);
    std::fputs(messages.c_str(), stderr);
}

void Progress::draw_count() {
    draw(std::to_string(finished_) + " of " + std::to_string(problem_count_) + " done");
}

void Progress::draw(const std::string &line) {
    if (Clock::now() >= next_draw_) {
        std::fprintf(stderr, "%s%s  (Ctrl-C stops)", clear_line, line.c_str());
        drawn_ = true;
        next_draw_ = Clock::now() + redraw_delay;
    }
}

} // namespace cli
