// From the command line's files and options to a context that is ready to compute.
#pragma once

#include "arguments.hpp"
#include "library.hpp"

namespace cli {

// A context with the command line's options, and no rankings.
Context configured_context(const Arguments &arguments);

// Reads the files, then applies weights, scopes and the filter. Returns notes for the user.
std::vector<std::string> load(const Context &context, const Arguments &arguments,
                              const std::vector<std::string> &files);

// Adds the rankings in a text, by the context's option `input`.
void read_text(const Context &context, std::string_view text, const std::string &source);
void read_table(const Context &context, std::string_view text, const std::string &source,
                std::optional<char> separator);

std::vector<const char *> labels_of(const Context &context);

} // namespace cli
