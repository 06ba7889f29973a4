// Runs the command on its one problem or its many, and prints in their order.
#pragma once

#include "arguments.hpp"
#include "failure.hpp"

namespace cli {

Exit run(Arguments arguments);

} // namespace cli
