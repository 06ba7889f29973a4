// The orders, brackets, PrefLib and list readers, and their recognition.
#include "reading.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, std::size_t size) {
    check_reading(data, size, [](const cli::Context &context, std::string_view text) {
        cli::read_text(context, text, "fuzz");
    });
    return 0;
}
