// What ends a problem, or the program, with a message.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace cli {

enum class Exit { success = 0, bad_input = 1, bad_usage = 2, interrupted = 130 };

class Failure : public std::runtime_error {
public:
    Failure(Exit exit, const std::string &message) : std::runtime_error(message), exit_(exit) {}
    Exit exit() const { return exit_; }

private:
    Exit exit_;
};

// The exception that is being handled.
Failure current_failure();

// For when not even a message can be made.
[[noreturn]] void exit_without_memory();

// A line or more for standard error.
std::string message_of(std::string_view text);

} // namespace cli
