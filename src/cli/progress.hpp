// The progress line, drawn only when standard error is a terminal. Any thread may call.
#pragma once

#include <chrono>
#include <mutex>
#include <string>

namespace cli {

class Progress {
public:
    // With several problems the line counts them; with one it shows the score and the bound.
    explicit Progress(std::size_t problem_count);

    void show_bounds(double score, double lower_bound, double seconds);
    void count_finished();

    // Writes to the two streams, with the line out of the way.
    void print(const std::string &output, const std::string &messages);

private:
    void draw(const std::string &line);
    void draw_count();

    std::mutex mutex_;
    std::size_t problem_count_;
    std::size_t finished_ = 0;
    bool on_terminal_;
    bool drawn_ = false;
    std::chrono::steady_clock::time_point next_draw_;
};

} // namespace cli
