#include "argument_checks.hpp"

#include "failure.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <fstream>

namespace cli {
namespace {

std::string extension_of(const std::string &path) {
    std::string extension = path.substr(std::min(path.rfind('.'), path.size()));
    for (char &letter : extension) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return extension;
}

// A forgotten name must not turn an input file into the plot or the proof.
void check_targets(const Arguments &arguments) {
    if (!arguments.plot.empty() && extension_of(arguments.plot) != ".svg") {
        refuse("--plot", "the name of an .svg file", arguments.plot);
    }
    if (!arguments.title.empty() && arguments.plot.empty()) {
        throw Failure(Exit::bad_usage, "--title is the title of a plot, so it needs --plot");
    }
    std::error_code absent;
    const std::filesystem::path proof = std::filesystem::u8path(arguments.proof);
    std::string first_word;
    if (extension_of(arguments.proof) != ".vipr" &&
        std::filesystem::is_regular_file(proof, absent) && std::ifstream(proof) >> first_word &&
        first_word != "VER" && first_word != "%") {
        throw Failure(Exit::bad_usage, "--proof would overwrite " + arguments.proof +
                                           ", which is no proof; give the name of a .vipr file");
    }
}

void check_combination(const Arguments &arguments) {
    const bool by = !arguments.option("by").empty() || arguments.option("input") == "trec";
    if (arguments.each && by) {
        throw Failure(Exit::bad_usage, "--each does not go with --by or with TREC runs");
    }
    if ((arguments.each || by) && !(arguments.plot.empty() && arguments.proof.empty())) {
        throw Failure(Exit::bad_usage, "--plot and --proof are for one problem, so they do not go "
                                       "with --each, --by or TREC runs");
    }
    if (arguments.output == Output::trec && arguments.command != Command::solve) {
        throw Failure(Exit::bad_usage, "--output trec is for kcf solve");
    }
    std::vector<std::string> inputs = arguments.files;
    inputs.insert(inputs.end(),
                  {arguments.ranking.path, arguments.start.path, arguments.require_file});
    if (std::count(inputs.begin(), inputs.end(), "-") > 1) {
        throw Failure(Exit::bad_usage, "standard input (-) can be read only once");
    }
}

} // namespace

void refuse(const std::string &flag, const char *wanted, const std::string &value) {
    throw Failure(Exit::bad_usage, flag + " takes " + wanted + ", not \"" + value + "\"");
}

void check_arguments(const Arguments &arguments) {
    check_combination(arguments);
    check_targets(arguments);
}

} // namespace cli
