#include "failure.hpp"

#include "text.hpp"

#include <cstdio>
#include <cstdlib>

namespace cli {

Failure current_failure() {
    try {
        throw;
    } catch (const Failure &failure) {
        return failure;
    } catch (const std::bad_alloc &) {
        return {Exit::bad_input, "out of memory"};
    } catch (const std::exception &error) {
        return {Exit::bad_input, error.what()};
    }
}

void exit_without_memory() {
    std::fputs("kcf: out of memory\n", stderr);
    std::_Exit(static_cast<int>(Exit::bad_input));
}

std::string message_of(std::string_view text) {
    std::string message = "kcf: ";
    while (!text.empty()) {
        message += printable(take_until(text, '\n')) + '\n';
    }
    return message;
}

} // namespace cli
