// Splitting CSV and Markdown, and the scores, ranks, names, long and trec layouts.
#include "reading.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, std::size_t size) {
    check_reading(data, size, "scores");
    return 0;
}
