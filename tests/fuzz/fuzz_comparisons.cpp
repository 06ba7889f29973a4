// The pairs and matrix layouts.
#include "reading.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, std::size_t size) {
    check_reading(data, size, "pairs");
    return 0;
}
