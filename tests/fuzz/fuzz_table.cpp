// CSV splitting, and the scores, ranks, names and long layouts.
#include "reading.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, std::size_t size) {
    check_reading(data, size, [](const cli::Context &context, std::string_view text) {
        cli::read_table(context, text, "fuzz", std::nullopt);
    });
    return 0;
}
