// The commands, and the text of --help.
#pragma once

#include "arguments.hpp"

#include <cstdint>
#include <iosfwd>

namespace cli {

struct CommandRow {
    Command command;
    std::string_view name;
    const char *help;
};

const CommandRow &command_named(const std::string &name);

// Whether the command looks for a consensus.
bool solves(Command command);

void print_overview(std::ostream &out);

// Where the description of an option starts, and that description broken into lines to fit.
constexpr std::size_t help_column = 30;
std::string wrapped(std::string_view text);

// The heading under which a command's help shows a library option. Options of the solver are
// accepted but hidden where nothing is solved, so that one set of flags serves every command.
std::optional<std::string> heading_of(std::string_view group, std::string_view name,
                                      Command command);

// For the library's option of this index.
std::string help_of(int32_t index);

} // namespace cli
