// Runs the command on its one problem, or on each file, and prints in the order of the files.
#pragma once

#include "arguments.hpp"
#include "failure.hpp"

namespace cli {

Exit run(const Arguments &arguments);

// A line or more for standard error.
std::string message_of(std::string_view text);

} // namespace cli
