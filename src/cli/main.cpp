// The kcf program. It reaches the library through kcf.h alone; docs/command-line.md is its manual.
#include "platform.hpp"
#include "run.hpp"

#include <cstdio>
#include <cstdlib>

namespace cli {
namespace {

// With less than this, the C++ runtime has no room even to throw std::bad_alloc.
bool has_room_to_start() {
    constexpr std::size_t least_bytes = 256U << 10U;
    void *volatile memory = std::malloc(least_bytes);
    const bool found = memory != nullptr;
    std::free(memory);
    return found;
}

Exit run_command_line(int argc, char **argv) {
    try {
        std::optional<Arguments> arguments = parse_arguments(argc, argv);
        const Exit exit = arguments ? run(std::move(*arguments)) : Exit::success;
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
            throw Failure(Exit::bad_input, "the output could not be written");
        }
        return exit;
    } catch (...) {
        const Failure failure = current_failure();
        std::fputs(message_of(failure.what()).c_str(), stderr);
        return failure.exit();
    }
}

} // namespace
} // namespace cli

int main(int argc, char **argv) {
    cli::prepare_streams();
    try {
        if (cli::has_room_to_start()) {
            return static_cast<int>(cli::run_command_line(argc, argv));
        }
    } catch (const std::bad_alloc &) {
        // Not even the message could be made.
    }
    cli::exit_without_memory();
}
