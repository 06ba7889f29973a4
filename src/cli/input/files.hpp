// Whole files, in and out. The path - is standard input.
#pragma once

#include <string>

namespace cli {

// What messages call the file.
std::string source_name(const std::string &path);

// Unpacked if it is gzipped, converted to UTF-8 from `encoding` unless that is empty, and without a
// byte-order mark.
std::string read_file(const std::string &path, const std::string &encoding);

void write_file(const std::string &path, const std::string &content);

} // namespace cli
