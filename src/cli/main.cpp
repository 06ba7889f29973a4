// The kcf program. It reaches the library through kcf.h alone; docs/command-line.md is its manual.
#include "run.hpp"

#include <cstdio>

int main(int argc, char **argv) {
    using namespace cli;
    try {
        const std::optional<Arguments> arguments = parse_arguments(argc, argv);
        const Exit exit = arguments ? run(*arguments) : Exit::success;
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
            throw Failure(Exit::bad_input, "the output could not be written");
        }
        return static_cast<int>(exit);
    } catch (const Failure &failure) {
        std::fputs(message_of(failure.what()).c_str(), stderr);
        return static_cast<int>(failure.exit());
    } catch (const std::exception &error) {
        std::fputs(message_of(error.what()).c_str(), stderr);
        return static_cast<int>(Exit::bad_input);
    }
}
