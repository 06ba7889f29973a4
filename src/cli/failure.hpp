// What ends a problem, or the program, with a message.
#pragma once

#include <stdexcept>
#include <string>

namespace cli {

enum class Exit { success = 0, bad_input = 1, bad_usage = 2, interrupted = 130 };

class Failure : public std::runtime_error {
public:
    Failure(Exit exit, const std::string &message) : std::runtime_error(message), exit_(exit) {}
    Exit exit() const { return exit_; }

private:
    Exit exit_;
};

} // namespace cli
