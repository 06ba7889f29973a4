// Bad usage that shows before any input is read.
#pragma once

#include "arguments.hpp"

namespace cli {

[[noreturn]] void refuse(const std::string &flag, const char *wanted, const std::string &value);

// Refuses options that do not go together, and output files that would destroy something.
void check_arguments(const Arguments &arguments);

} // namespace cli
