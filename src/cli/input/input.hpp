// From the command line's files and options to a context that is ready to compute.
#pragma once

#include "arguments.hpp"
#include "library.hpp"

namespace cli {

// A context with the command line's options, and no rankings.
Context configured_context(const Arguments &arguments);

// Reads the files and, unless they hold several problems, adjusts the profile. Both calls return
// notes for the user.
std::vector<std::string> load(const Context &context, const Arguments &arguments,
                              const std::vector<std::string> &files);

// Applies the scopes and --min-rankings to one problem.
std::vector<std::string> adjust(const Context &context, const Arguments &arguments);

// Adds the rankings in a text, by the context's option `input`.
void read_text(const Context &context, std::string_view text, const std::string &source);

std::vector<const char *> labels_of(const Context &context);

} // namespace cli
