// Whole files, in and out. The path - is standard input.
#pragma once

#include <string>

namespace cli {

// What messages call the file.
std::string source_name(const std::string &path);

// As UTF-8, converted from `encoding` unless that is empty, and without a byte-order mark.
std::string read_file(const std::string &path, const std::string &encoding);

void write_file(const std::string &path, const std::string &content);

// What to do about a file that is not UTF-8.
constexpr const char *encoding_advice =
    "; name its encoding with --encoding, such as windows-1252, macintosh or utf-16";

} // namespace cli
