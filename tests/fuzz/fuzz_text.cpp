// The orders, brackets, PrefLib and list readers, and their recognition.
#include "reading.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, std::size_t size) {
    check_reading(data, size, "auto");
    return 0;
}
