// What the command line asks for.
#pragma once

#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace cli {

enum class Command { solve, score, partition, medians, scheme, explain, stability };
enum class Output { text, markdown, json, csv, trec };

constexpr int every_item = std::numeric_limits<int>::max();

struct SideFile {
    std::string path; // empty if there is none
    std::string content;
};

struct Arguments {
    Command command = Command::solve;
    std::vector<std::string> files;
    bool each = false;

    // The library's options that were given, by the library's names.
    std::map<std::string, std::string> options;

    std::string encoding;
    int min_rankings = 0;
    std::vector<std::string> scopes; // RANKING=FILE

    std::string require_file;
    SideFile start;

    Output output = Output::text;
    int top = every_item;
    std::string plot;
    std::string title;
    std::string proof;
    bool verbose = false;

    SideFile ranking;              // score
    std::vector<std::string> pair; // explain
    std::string other_scheme;      // scheme

    // Empty if it was not given.
    std::string option(const std::string &name) const {
        const auto found = options.find(name);
        return found == options.end() ? "" : found->second;
    }
};

// Nothing if the command line asked for help or the version, which is then printed.
std::optional<Arguments> parse_arguments(int argc, const char *const *argv);

} // namespace cli
